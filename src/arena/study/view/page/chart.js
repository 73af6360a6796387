/* exported ScoreChart, ChanceChart */

/** The players' lines differ in more than colour. */
const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];
/** The room above and below a chart's lines, in pixels. */
const CHART_MARGIN = 14;

/** A canvas with the game's turns from left to right. A click or a drag jumps to one. */
class Chart {
  /** @param {string} id @param {Replay} replay @param {(turn: number) => void} jump */
  constructor(id, replay, jump) {
    this.canvas = /** @type {HTMLCanvasElement} */ (byId(id));
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.replay = replay;
    /** How many turns the width stands for. */
    this.span = replay.turns.length;
    this.canvas.addEventListener("click", (event) => jump(this.turnAt(event.offsetX)));
    this.canvas.addEventListener("pointermove", (event) => {
      const turn = this.turnAt(event.offsetX);
      this.canvas.title = `Turn ${turn + 1}`;
      if (event.buttons === 1) jump(turn);
    });
  }

  /** @param {number} x */
  turnAt(x) {
    return Math.max(0, Math.min(this.span - 1, Math.floor((x / this.canvas.clientWidth) * this.span)));
  }

  /** @param {number} turn @param {number} part Of the full height. @returns {Point} */
  point(turn, part) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const x = Math.min(1, (turn + 0.5) / this.span) * width;
    return { x, y: height - CHART_MARGIN - part * (height - 2 * CHART_MARGIN) };
  }

  /** Starts a picture, with its caption and a line at the current turn. @param {string} caption @param {number} turn */
  clear(caption, turn) {
    const { canvas, context } = this;
    [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { font: "11px system-ui, sans-serif", textBaseline: "top", fillStyle: INK.faint });
    context.fillText(caption, 24, 2);
    context.fillRect(this.point(turn, 0).x - 0.5, 0, 1, canvas.clientHeight);
    Object.assign(context, { font: "bold 15px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  }

  /** @param {Point[]} points */
  trace(points) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
  }

  /** Shades what lies between two curves, each a part of the height by turn.
   * @param {number[]} lows @param {number[]} highs @param {number} player @param {number} alpha */
  shade(lows, highs, player, alpha) {
    const [floor, ceiling] = [lows, highs].map((parts) => parts.map((part, turn) => this.point(turn, part)));
    this.trace([...floor, ...ceiling.reverse()]);
    Object.assign(this.context, { fillStyle: COLOURS[player], globalAlpha: alpha });
    this.context.fill();
    this.context.globalAlpha = 1;
  }
}

/** Each player's score over the game, with its deaths and faults marked. */
class ScoreChart extends Chart {
  /** @param {Scene} scene @param {Board["backdrop"]} backdrop @param {number} span */
  draw(scene, backdrop, span) {
    const { replay, context } = this;
    this.span = span;
    const isTruth = scene.viewer === null;
    const shaded = backdrop ? ` · shaded: ${backdrop.name}` : "";
    this.clear(isTruth ? `Score${shaded} · ✕ a death or fault` : "Score so far", scene.turn);
    // A player's view ends with the scores in its input.
    const turns = isTruth ? replay.turns : replay.turns.slice(0, scene.turn);
    for (const player of replay.players.keys()) {
      const area = backdrop && partsOfGreatest(backdrop.values, player);
      if (area) this.shade(area.map(() => 0), area, player, 0.2);
      const scores = partsOfGreatest(turns.map((turn) => turn.scores), player);
      const points = scores.map((part, turn) => this.point(turn, part));
      Object.assign(context, { strokeStyle: COLOURS[player], fillStyle: COLOURS[player], lineWidth: 2 });
      context.setLineDash(DASHES[player]);
      this.trace(points);
      context.stroke();
      points.forEach(({ x, y }, turn) => {
        const isGrave = turns[turn].events.some((event) => event.grave && event.player === player);
        if (isTruth && isGrave) context.fillText("✕", x, y);
        if (turn === scene.turn) context.fillText(MARKS[player], x, y);
      });
    }
  }
}

/** A player's values, on a scale that fits everyone's. @param {number[][]} rows @param {number} player */
function partsOfGreatest(rows, player) {
  const greatest = Math.max(1, ...rows.flat());
  return rows.map((row) => row[player] / greatest);
}

/** The players' chances of first place, stacked, with a mark at each turning point. */
class ChanceChart extends Chart {
  /** @param {Scene} scene */
  draw(scene) {
    const { replay, context } = this;
    this.clear("Win chance · a shape marks where that player's fell", scene.turn);
    const below = (/** @type {number} */ player) => {
      return replay.chances.map((row) => row.slice(0, player).reduce((sum, chance) => sum + chance, 0));
    };
    for (const player of replay.players.keys()) this.shade(below(player), below(player + 1), player, 0.4);
    for (const { turn, last_turn: last, player } of replay.turningPoints) {
      const edge = below(Math.max(1, player)).map((part, index) => this.point(index, part));
      Object.assign(context, { strokeStyle: INK.light, fillStyle: COLOURS[player], lineWidth: 2 });
      this.trace(edge.slice(turn - 1, last + 1));
      context.stroke();
      context.fillText(MARKS[player], edge[turn - 1].x, edge[turn - 1].y);
    }
  }
}
