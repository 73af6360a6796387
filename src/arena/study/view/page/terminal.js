/* exported coloured */

/** @typedef {number[]} Rgb */
/** @typedef {{ink?: Rgb, paper?: Rgb, isBold?: boolean, isInverse?: boolean}} Pen */

/** A terminal's control sequence: its numbers and its final letter, or a title or a link. */
// eslint-disable-next-line no-control-regex
const CONTROL_SEQUENCE = /\x1b(?:\[([0-?]*)[ -/]*([@-~])|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([0-B])/g;
/** The eight colours of a terminal. */
const TERMINAL_COLOURS = ["#2a3150", "#ff6b6b", "#69db7c", "#ffd43b", "#74a9ff", "#e599f7", "#66d9e8", "#e9ecf8"].map(rgbOf);
/** The contrast that the web's accessibility guidelines ask of text. */
const LEAST_CONTRAST = 4.5;

/** @param {string} hex @returns {Rgb} */
function rgbOf(hex) {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** One of a terminal's 256 colours. @param {number} index @returns {Rgb} */
function paletteColour(index) {
  if (index < 16) return TERMINAL_COLOURS[index % 8];
  if (index >= 232) return Array(3).fill(Math.min(255, 8 + 10 * (index - 232)));
  return [36, 6, 1].map((unit) => 51 * (Math.floor((index - 16) / unit) % 6));
}

/** The pen after a sequence that ends in `m`. @param {Pen} old @param {number[]} codes */
function changedPen(old, codes) {
  let pen = { ...old };
  const next = () => Math.min(255, codes.shift() || 0);
  while (codes.length > 0) {
    const code = next();
    const [tens, unit] = [Math.floor(code / 10), code % 10];
    const part = tens === 4 || tens === 10 ? "paper" : "ink";
    if (code === 0) pen = {};
    if (code === 1 || code === 22) pen.isBold = code === 1;
    if (code === 7 || code === 27) pen.isInverse = code === 7;
    if (![3, 4, 9, 10].includes(tens)) continue;
    if (unit !== 8) pen[part] = TERMINAL_COLOURS[unit];
    else pen[part] = next() === 5 ? paletteColour(next()) : [next(), next(), next()];
  }
  return pen;
}

/** As those guidelines define it, from 1 to 21. @param {Rgb[]} colours Two of them. */
function contrast(...colours) {
  const linear = (/** @type {number} */ part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const lights = colours.map((colour) => {
    const [red, green, blue] = colour.map((channel) => linear(channel / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...lights) / Math.min(...lights);
}

/** An ink, made as much darker or lighter as it takes to read it. @param {Rgb} ink @param {Rgb} paper */
function readable(ink, paper) {
  const extreme = contrast([0, 0, 0], paper) > contrast([255, 255, 255], paper) ? 0 : 255;
  for (let part = 0; part < 1; part += 1 / 8) {
    const mixed = ink.map((channel) => Math.round(channel + part * (extreme - channel)));
    if (contrast(mixed, paper) >= LEAST_CONTRAST) return mixed;
  }
  return [extreme, extreme, extreme];
}

/** @param {Pen} pen */
function styleOf(pen) {
  const colours = [pen.ink ?? rgbOf(INK.light), pen.paper ?? rgbOf(INK.night)];
  const [ink, paper] = pen.isInverse ? colours.reverse() : colours;
  const backgroundColor = pen.paper || pen.isInverse ? `rgb(${paper})` : "";
  return { color: `rgb(${readable(ink, paper)})`, backgroundColor, fontWeight: pen.isBold ? "bold" : "" };
}

/** A text in its colours, without any control sequence. @param {string} text */
function coloured(text) {
  /** @type {Pen} */
  let pen = {};
  // Splitting keeps the sequence's two groups between the pieces of text.
  const parts = text.split(CONTROL_SEQUENCE);
  const spans = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [piece, numbers, letter] = parts.slice(at, at + 3);
    if (piece) {
      const span = make("span", "", piece);
      Object.assign(span.style, styleOf(pen));
      spans.push(span);
    }
    if (letter === "m") pen = changedPen(pen, numbers.split(/;|:+/).map(Number));
  }
  return spans;
}
