/* exported Painter, COLOURS, MARKS, INK */

// Amber and blue stay apart in every common colour blindness; shapes and numbers repeat what they say.
const COLOURS = ["#ffb627", "#4cc3ff", "#f4f1ea", "#c77dff"];
const MARKS = ["●", "■", "▲", "◆"];
const INK = {
  night: "#080b16",
  wall: "#18204a",
  edge: "#3a4aa8",
  lit: "#39425c",
  grid: "#151b33",
  faint: "#98a2c8",
  light: "#f4f1ea",
  odds: "#b79cff",
};

/** The least size of a label, and the greatest width of a picture, in pixels. */
const LEAST_TEXT = 10;
const MAX_PICTURE = 4096;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{fill?: string, stroke?: string, width?: number, alpha?: number, dash?: number[], glow?: string}} Style */

/** Draws on a grid that wraps, in units of one cell; whole numbers are the cells' centres. */
class Painter {
  /** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
  constructor(canvas, width, height) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.width = width;
    this.height = height;
    this.scale = 1;
  }

  /** Starts a picture at the canvas's present size on the screen, at least twice as fine, for smooth edges. */
  clear() {
    const pixels = Math.min(MAX_PICTURE, this.canvas.clientWidth * Math.max(2, devicePixelRatio));
    this.scale = Math.max(1, Math.ceil(pixels / this.width));
    const [width, height] = [this.scale * this.width, this.scale * this.height];
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.context.setTransform(this.scale, 0, 0, this.scale, this.scale / 2, this.scale / 2);
    this.context.clearRect(-1, -1, this.width + 1, this.height + 1);
    this.context.lineCap = this.context.lineJoin = "round";
  }

  /** @param {number} place @returns {Point} */
  point(place) {
    return { x: place % this.width, y: Math.floor(place / this.width) };
  }

  /** The short way from one place to another. @param {number} from @param {number} to @returns {Point} */
  offset(from, to) {
    const [a, b] = [this.point(from), this.point(to)];
    const shortest = (/** @type {number} */ gap, /** @type {number} */ size) => gap - size * Math.round(gap / size);
    return { x: shortest(b.x - a.x, this.width), y: shortest(b.y - a.y, this.height) };
  }

  /** @param {number} from @param {number} to @param {number} part @returns {Point} */
  between(from, to, part) {
    const [start, way] = [this.point(from), this.offset(from, to)];
    const wrap = (/** @type {number} */ at, /** @type {number} */ size) => ((at + 0.5 + size) % size) - 0.5;
    return { x: wrap(start.x + way.x * part, this.width), y: wrap(start.y + way.y * part, this.height) };
  }

  /** @param {Style} style @param {(path: CanvasRenderingContext2D) => void} trace */
  shape(style, trace) {
    const context = this.context;
    context.save();
    context.globalAlpha = style.alpha ?? 1;
    if (style.glow) Object.assign(context, { shadowColor: style.glow, shadowBlur: this.scale * 0.5 });
    context.beginPath();
    trace(context);
    if (style.fill) {
      context.fillStyle = style.fill;
      context.fill();
    }
    if (style.stroke) {
      Object.assign(context, { strokeStyle: style.stroke, lineWidth: style.width ?? 0.06 });
      context.setLineDash(style.dash ?? []);
      context.stroke();
    }
    context.restore();
  }

  /** @param {Point} at @param {number} radius @param {Style} style */
  disc({ x, y }, radius, style) {
    this.shape(style, (path) => path.arc(x, y, radius, 0, 2 * Math.PI));
  }

  /** @param {Point} at @param {number} radius @param {number} rounding @param {Style} style */
  square({ x, y }, radius, rounding, style) {
    this.shape(style, (path) => path.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, rounding));
  }

  /** Corners at the given radii, evenly round a point from the top. @param {Point} at @param {number[]} radii @param {Style} style */
  polygon({ x, y }, radii, style) {
    this.shape(style, (path) => {
      radii.forEach((radius, corner) => {
        const angle = (2 * Math.PI * corner) / radii.length;
        path.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
      });
      path.closePath();
    });
  }

  /** A player's own shape, as in `MARKS`. @param {number} player @param {Point} at @param {number} radius @param {Style} style */
  mark(player, at, radius, style) {
    if (player === 0) this.disc(at, radius, style);
    else if (player === 1) this.square(at, radius * 0.92, radius * 0.3, style);
    else this.polygon(at, Array(player + 1).fill(radius * 1.25), style);
  }

  /** @param {Point} at @param {number} radius @param {Style} style */
  burst(at, radius, style) {
    this.polygon(at, Array.from({ length: 16 }, (_, corner) => (corner % 2 ? radius / 2 : radius)), style);
  }

  /** @param {Point} at @param {number} radius @param {Style} style */
  cross({ x, y }, radius, style) {
    this.shape(style, (path) => {
      for (const side of [-radius, radius]) {
        path.moveTo(x - radius, y - side);
        path.lineTo(x + radius, y + side);
      }
    });
  }

  /** Joins pairs of neighbours; one across an edge is drawn on both sides. @param {number[][]} links @param {Style} style */
  links(links, style) {
    this.shape(style, (path) => {
      for (const [from, to] of links) {
        const [a, b, way] = [this.point(from), this.point(to), this.offset(from, to)];
        path.moveTo(a.x, a.y);
        path.lineTo(a.x + way.x, a.y + way.y);
        if (a.x + way.x === b.x && a.y + way.y === b.y) continue;
        path.moveTo(b.x - way.x, b.y - way.y);
        path.lineTo(b.x, b.y);
      }
    });
  }

  /** @param {number} from @param {number} to @param {Style} style */
  arrowhead(from, to, style) {
    const [{ x, y }, way] = [this.point(to), this.offset(from, to)];
    this.shape(style, (path) => {
      path.moveTo(x + way.x * 0.2, y + way.y * 0.2);
      for (const side of [-0.2, 0.2]) path.lineTo(x - way.x * 0.14 + way.y * side, y - way.y * 0.14 + way.x * side);
      path.closePath();
    });
  }

  /** A line through neighbouring places, with an arrowhead. @param {number[]} places @param {Style} style */
  route(places, style) {
    const links = places.slice(1).map((to, index) => [places[index], to]).filter(([from, to]) => from !== to);
    const last = links.at(-1);
    this.links(links, style);
    if (last) this.arrowhead(last[0], last[1], { fill: style.stroke, alpha: style.alpha });
  }

  /** The least size of text that can be read, in cells. */
  leastText() {
    return (LEAST_TEXT * this.width) / this.canvas.clientWidth;
  }

  /** How far from a label another must stand so as not to cover it, in cells. */
  lineHeight() {
    return 1.2 * this.leastText();
  }

  /** Dark on a piece of this colour; in that colour where it must outgrow the piece.
   * @param {Point} at @param {string} text @param {number} size @param {string} colour */
  label(at, text, size, colour) {
    if (this.leastText() < 1.4 * size) this.text(at, text, size, INK.night);
    else this.text(at, text, size, colour, INK.night);
  }

  /** @param {Point} at @param {string} text @param {number} size @param {string} colour @param {string} [outline] */
  text({ x, y }, text, size, colour, outline) {
    // Browsers lay out very small fonts badly, so text is drawn in pixels.
    const { context, scale } = this;
    context.save();
    context.resetTransform();
    const pixels = Math.max(size, this.leastText()) * scale;
    const font = `bold ${pixels}px system-ui, sans-serif`;
    Object.assign(context, { font, textAlign: "center", textBaseline: "middle", fillStyle: colour });
    const [left, top] = [(x + 0.5) * scale, (y + 0.53) * scale];
    if (outline) {
      Object.assign(context, { strokeStyle: outline, lineWidth: 0.4 * pixels });
      context.strokeText(text, left, top);
    }
    context.fillText(text, left, top);
    context.restore();
  }
}
