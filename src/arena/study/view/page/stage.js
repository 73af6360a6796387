/* exported Stage, ZOOMS */

const ZOOMS = [1, 1.5, 2, 3, 4];
/** The room between a cell's middle and its tip, in pixels. */
const TIP_GAP = 18;

/** The board on the screen: its zoom, and the tip about the cell that is pointed at or tapped. */
class Stage {
  /** @param {Replay} replay @param {Board} board @param {Scene} scene
   * @param {(place: number) => void} pick @param {(isOver: boolean) => void} panned Told when the scene's centre moves. */
  constructor(replay, board, scene, pick, panned) {
    const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
    this.painter = new Painter(canvas, replay.width, replay.height);
    this.board = board;
    this.scene = scene;
    this.window = byId("stage");
    /** The zoom, centre and size that the window was last scrolled for, and where it came to stand. */
    this.placed = { view: "", left: 0, top: 0 };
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
    this.window.addEventListener("scroll", () => {
      this.showTip();
      if (this.followPan()) panned(false);
    });
    this.window.addEventListener("scrollend", () => panned(true));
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
    this.showTip();
  }

  /** Where a place's middle is in the window. @param {number} place @returns {Point} */
  onScreen(place) {
    const box = this.painter.canvas.getBoundingClientRect();
    const [{ x, y }, cell] = [this.painter.point(place), box.width / this.painter.width];
    return { x: box.x + (x + 0.5) * cell, y: box.y + (y + 0.5) * cell };
  }

  draw() {
    if (this.placed.view !== this.view()) this.scrollToCentre();
    this.painter.clear();
    this.board.draw(this.painter, this.scene);
    this.showTip();
  }

  /** What a new zoom keeps in the middle: the cell that is pointed at, or else what is there now. */
  focus() {
    return this.place === null ? this.scene.centre : this.painter.point(this.place);
  }

  view() {
    return JSON.stringify([this.scene.zoom, this.scene.centre, this.window.offsetWidth]);
  }

  notePlace() {
    this.placed = { view: this.view(), left: this.window.scrollLeft, top: this.window.scrollTop };
  }

  scrollToCentre() {
    const { window, painter, scene } = this;
    window.style.setProperty("--zoom", `${scene.zoom}`);
    window.classList.toggle("zoomed", scene.zoom > 1);
    const { x, y } = scene.centre ?? { x: (painter.width - 1) / 2, y: (painter.height - 1) / 2 };
    const cell = painter.canvas.clientWidth / painter.width;
    const [left, top] = [(x + 0.5) * cell - window.clientWidth / 2, (y + 0.5) * cell - window.clientHeight / 2];
    window.scrollTo(Math.round(left), Math.round(top));
    this.notePlace();
  }

  /** Moves the scene's centre to where the reader has scrolled, and says whether they have. */
  followPan() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.window;
    if (scrollLeft === this.placed.left && scrollTop === this.placed.top) return false;
    const cell = this.painter.canvas.clientWidth / this.painter.width;
    const inCells = (/** @type {number} */ pixels) => Number((pixels / cell - 0.5).toFixed(3));
    this.scene.centre = { x: inCells(scrollLeft + clientWidth / 2), y: inCells(scrollTop + clientHeight / 2) };
    this.notePlace();
    return true;
  }

  showTip() {
    const tip = byId("tip");
    tip.hidden = byId("cursor").hidden = this.place === null;
    if (this.place === null) return;
    const [cell, size] = [this.painter.point(this.place), this.painter.canvas.clientWidth / this.painter.width];
    Object.assign(byId("cursor").style, { left: `${cell.x * size}px`, top: `${cell.y * size}px`, width: `${size}px` });
    const lines = this.board.describe(this.place, this.scene).map((line) => make("div", "", line));
    tip.replaceChildren(make("b", "", `(${cell.x}, ${cell.y})`), ...lines);
    const [frame, at] = [byId("frame").getBoundingClientRect(), this.onScreen(this.place)];
    const [x, y] = [at.x - frame.x, at.y - frame.y];
    const left = Math.max(0, Math.min(frame.width - tip.offsetWidth, x - tip.offsetWidth / 2));
    const top = y < frame.height / 2 ? y + TIP_GAP : y - TIP_GAP - tip.offsetHeight;
    Object.assign(tip.style, { left: `${left}px`, top: `${top}px` });
  }
}
