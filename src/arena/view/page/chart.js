/* exported Chart */

/** Each player's score over the game, with its deaths and faults marked. */
class Chart {
  /** @param {HTMLCanvasElement} canvas @param {Replay} replay @param {(turn: number) => void} jump */
  constructor(canvas, replay, jump) {
    this.canvas = canvas;
    this.replay = replay;
    const follow = (/** @type {PointerEvent} */ event) => {
      const turn = this.turnAt(event.offsetX);
      canvas.title = `Turn ${turn + 1}: ${replay.turns[turn].scores.join(" – ")}`;
      if (event.buttons === 1) jump(turn);
    };
    canvas.addEventListener("pointerdown", follow);
    canvas.addEventListener("pointermove", follow);
    canvas.addEventListener("click", (event) => jump(this.turnAt(event.offsetX)));
  }

  /** @param {number} x */
  turnAt(x) {
    const count = this.replay.turns.length;
    return Math.max(0, Math.min(count - 1, Math.floor((x / this.canvas.clientWidth) * count)));
  }

  /** @param {number} current */
  draw(current) {
    const { canvas, replay: { turns, players } } = this;
    const [width, height, margin] = [canvas.clientWidth, canvas.clientHeight, 12];
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(devicePixelRatio, devicePixelRatio);
    const top = Math.max(1, ...turns.flatMap((turn) => turn.scores));
    const x = (/** @type {number} */ turn) => ((turn + 0.5) / turns.length) * width;
    const y = (/** @type {number} */ score) => height - margin - (score / top) * (height - 2 * margin);
    Object.assign(context, { font: "11px system-ui, sans-serif", textBaseline: "middle", fillStyle: "#98a2c8" });
    context.fillText(`Score, 0 to ${top} · ✕ a death or fault · click to jump`, 8, margin);
    context.fillRect(x(current) - 1, 0, 2, height);
    Object.assign(context, { font: "bold 14px system-ui, sans-serif", textAlign: "center", lineWidth: 2 });
    players.forEach((_, player) => {
      context.strokeStyle = context.fillStyle = COLOURS[player];
      context.setLineDash([[], [7, 3], [2, 3], [9, 3, 2, 3]][player]);
      context.beginPath();
      turns.forEach((turn, index) => context.lineTo(x(index), y(turn.scores[player])));
      context.stroke();
      turns.forEach(({ events, scores }, index) => {
        if (events.some((event) => event.grave && event.player === player)) context.fillText("✕", x(index), y(scores[player]));
      });
      context.fillText(MARKS[player], x(current), y(turns[current].scores[player]));
    });
  }
}
