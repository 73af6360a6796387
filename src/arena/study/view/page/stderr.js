/* exported showStderr */

/** A terminal's control sequence: its numbers and its final letter, or a title or a link. */
// eslint-disable-next-line no-control-regex
const CONTROL_SEQUENCE = /\x1b(?:\[([0-?]*)[ -/]*([@-~])|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([0-B])/g;
/** The eight colours of a terminal, light enough to read on the night. */
const TERMINAL_COLOURS = ["#6b7394", "#ff6b6b", "#69db7c", "#ffd43b", "#74a9ff", "#e599f7", "#66d9e8", "#e9ecf8"];

/** @typedef {{color?: string, backgroundColor?: string, fontWeight?: string}} Pen */

/** One of a terminal's 256 colours. @param {number} index */
function paletteColour(index) {
  if (index < 16) return TERMINAL_COLOURS[index % 8];
  if (index >= 232) return `rgb(${Array(3).fill(8 + 10 * (index - 232))})`;
  return `rgb(${[36, 6, 1].map((unit) => 51 * (Math.floor((index - 16) / unit) % 6))})`;
}

/** The pen after a sequence that ends in `m`. @param {Pen} old @param {number[]} codes */
function changedPen(old, codes) {
  let pen = { ...old };
  while (codes.length > 0) {
    const code = Number(codes.shift());
    const [tens, unit] = [Math.floor(code / 10), code % 10];
    const part = tens === 4 || tens === 10 ? "backgroundColor" : "color";
    if (code === 0) pen = {};
    if (code === 1 || code === 22) pen.fontWeight = code === 1 ? "bold" : "";
    if (![3, 4, 9, 10].includes(tens)) continue;
    if (unit !== 8) pen[part] = TERMINAL_COLOURS[unit] ?? "";
    else if (codes.shift() === 5) pen[part] = paletteColour(Number(codes.shift()));
    else pen[part] = `rgb(${codes.splice(0, 3)})`;
  }
  return pen;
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
    const span = make("span", "", piece);
    Object.assign(span.style, pen);
    if (piece) spans.push(span);
    if (letter === "m") pen = changedPen(pen, numbers.split(";").map(Number));
  }
  return spans;
}

/** Each player's stderr, opened at its end, where a traceback is. @param {(Answer | null)[]} answers */
function showStderr(answers) {
  const logs = answers.flatMap((answer, player) => {
    if (!answer?.stderr) return [];
    const log = make("pre", "stderr");
    for (const span of coloured(answer.stderr)) log.append(span);
    Object.assign(log, { id: `stderr-${player}`, tabIndex: 0 });
    return [make("section", "card", make("h3", "", `${MARKS[player]} Player ${player}'s stderr`), log)];
  });
  byId("logs").replaceChildren(...logs);
  for (const log of byId("logs").querySelectorAll("pre")) log.scrollTop = log.scrollHeight;
}
