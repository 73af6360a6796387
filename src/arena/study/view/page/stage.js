/* exported Stage, ZOOMS */

const ZOOMS = [1, 1.5, 2, 3, 4];
/** The room between a cell's middle and its tip, in pixels. */
const TIP_GAP = 18;

/** The board on the screen: its zoom, and the tip about the cell that is pointed at or tapped. */
class Stage {
  /** @param {Replay} replay @param {Board} board @param {Scene} scene @param {(place: number) => void} pick */
  constructor(replay, board, scene, pick) {
    const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
    this.painter = new Painter(canvas, replay.width, replay.height);
    this.board = board;
    this.scene = scene;
    this.zoom = 1;
    /** @type {number | null} */
    this.place = null;
    canvas.addEventListener("pointermove", (event) => this.pointAt(this.placeOf(event)));
    // A finger leaves as soon as it is lifted, and its tip must stay.
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.pointAt(null));
    canvas.addEventListener("click", (event) => {
      this.place = this.placeOf(event);
      pick(this.place);
    });
    addEventListener("pointerdown", (event) => event.target === canvas || (byId("tip").hidden = true));
    byId("stage").addEventListener("scroll", () => this.showTip());
  }

  /** @param {MouseEvent} event */
  placeOf({ clientX, clientY }) {
    const { canvas, width, height } = this.painter;
    const box = canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - box.x) / box.width) * width);
    const y = Math.floor(((clientY - box.y) / box.height) * height);
    return Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x));
  }

  /** @param {number | null} place */
  pointAt(place) {
    if (place === this.place) return;
    this.place = place;
    this.draw();
  }

  /** Where a place's middle is in the window. @param {number} place @returns {Point} */
  onScreen(place) {
    const box = this.painter.canvas.getBoundingClientRect();
    const [{ x, y }, cell] = [this.painter.point(place), box.width / this.painter.width];
    return { x: box.x + (x + 0.5) * cell, y: box.y + (y + 0.5) * cell };
  }

  draw() {
    if (this.zoom !== this.scene.zoom) this.changeZoom();
    this.painter.clear();
    this.board.draw(this.painter, this.scene);
    if (this.place !== null) this.painter.square(this.painter.point(this.place), 0.5, 0.1, { stroke: INK.light });
    this.showTip();
  }

  /** Zooms on the cell that is pointed at, or else on the middle of what is shown. */
  changeZoom() {
    const stage = byId("stage");
    const box = stage.getBoundingClientRect();
    const middle = new MouseEvent("", { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 });
    const centre = this.place ?? this.placeOf(middle);
    this.zoom = this.scene.zoom;
    stage.style.setProperty("--zoom", `${this.zoom}`);
    stage.classList.toggle("zoomed", this.zoom > 1);
    const { x, y } = this.onScreen(centre);
    stage.scrollBy(x - box.x - stage.clientWidth / 2, y - box.y - stage.clientHeight / 2);
  }

  showTip() {
    const tip = byId("tip");
    tip.hidden = this.place === null;
    if (this.place === null) return;
    const cell = this.painter.point(this.place);
    const lines = this.board.describe(this.place, this.scene).map((line) => make("div", "", line));
    tip.replaceChildren(make("b", "", `(${cell.x}, ${cell.y})`), ...lines);
    const [frame, at] = [byId("frame").getBoundingClientRect(), this.onScreen(this.place)];
    const [x, y] = [at.x - frame.x, at.y - frame.y];
    const left = Math.max(0, Math.min(frame.width - tip.offsetWidth, x - tip.offsetWidth / 2));
    const top = y < frame.height / 2 ? y + TIP_GAP : y - TIP_GAP - tip.offsetHeight;
    Object.assign(tip.style, { left: `${left}px`, top: `${top}px` });
  }
}
