/* exported Chart */

/** The players' lines differ in more than colour. */
const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];
/** The room above and below the chart's lines, in pixels. */
const CHART_MARGIN = 12;

/** Each player's score over the game, with its deaths and faults marked. */
class Chart {
  /**
   * @param {HTMLCanvasElement} canvas @param {Replay} replay
   * @param {Board["backdrop"]} backdrop @param {(turn: number) => void} jump
   */
  constructor(canvas, replay, backdrop, jump) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.replay = replay;
    this.backdrop = backdrop;
    canvas.addEventListener("click", (event) => jump(this.turnAt(event.offsetX)));
    canvas.addEventListener("pointermove", (event) => {
      const turn = this.turnAt(event.offsetX);
      canvas.title = `Turn ${turn + 1}: ${replay.turns[turn].scores.join(" – ")}`;
      if (event.buttons === 1) jump(turn);
    });
  }

  /** @param {number} x */
  turnAt(x) {
    const count = this.replay.turns.length;
    return Math.max(0, Math.min(count - 1, Math.floor((x / this.canvas.clientWidth) * count)));
  }

  /** Where a player's values lie, on a scale that fits everyone's. @param {number[][]} values @param {number} player */
  points(values, player) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const top = Math.max(1, ...values.flat());
    return values.map((row, turn) => ({
      x: ((turn + 0.5) / values.length) * width,
      y: height - CHART_MARGIN - (row[player] / top) * (height - 2 * CHART_MARGIN),
    }));
  }

  /** @param {number} current */
  draw(current) {
    const { canvas, context, replay, backdrop } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    context.scale(devicePixelRatio, devicePixelRatio);
    if (backdrop) replay.players.forEach((_, player) => this.shade(this.points(backdrop.values, player), player));
    Object.assign(context, { font: "11px system-ui, sans-serif", textBaseline: "middle", fillStyle: INK.faint });
    const shaded = backdrop ? ` · shaded: ${backdrop.name}` : "";
    context.fillText(`Score${shaded} · ✕ a death or fault · click to jump`, 8, CHART_MARGIN);
    context.fillRect(((current + 0.5) / replay.turns.length) * width - 0.5, 0, 1, height);
    Object.assign(context, { font: "bold 15px system-ui, sans-serif", textAlign: "center", lineWidth: 2 });
    replay.players.forEach((_, player) => this.drawScore(player, current));
  }

  /** @param {Point[]} points @param {number} player */
  shade(points, player) {
    const { context } = this;
    const floor = this.canvas.clientHeight - CHART_MARGIN;
    context.beginPath();
    context.moveTo(points[0].x, floor);
    for (const { x, y } of points) context.lineTo(x, y);
    context.lineTo(points[points.length - 1].x, floor);
    Object.assign(context, { fillStyle: COLOURS[player], globalAlpha: 0.2 });
    context.fill();
    context.globalAlpha = 1;
  }

  /** @param {number} player @param {number} current */
  drawScore(player, current) {
    const { context, replay } = this;
    const points = this.points(replay.turns.map((turn) => turn.scores), player);
    context.strokeStyle = context.fillStyle = COLOURS[player];
    context.setLineDash(DASHES[player]);
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.stroke();
    points.forEach(({ x, y }, turn) => {
      if (replay.turns[turn].events.some((event) => event.grave && event.player === player)) context.fillText("✕", x, y);
      if (turn === current) context.fillText(MARKS[player], x, y);
    });
  }
}
