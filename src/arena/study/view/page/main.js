/** The time of one turn at normal speed. */
const TURN_MILLIS = 450;
/** Browsers refuse to change the address as often as a held key would. */
const ADDRESS_MILLIS = 350;

/** @type {PacmanReplay | TronReplay} */
const replay = JSON.parse(byId("replay").textContent ?? "");
/** @type {Board} */
const board = replay.game === "pacman" ? new PacmanBoard(replay) : new TronBoard(replay);
/** @type {Scene} */
const scene = { turn: 0, phase: 0, viewer: null, mind: null, plan: 0, hiddenLayers: new Set() };
const lastTurn = replay.turns.length - 1;

const canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const painter = new Painter(canvas, replay.width, replay.height);
const chart = new Chart(/** @type {HTMLCanvasElement} */ (byId("chart")), replay, board.backdrop, goTo);

/** The pending animation frame; null when paused. @type {number | null} */
let animation = null;
/** Where the pointer is over the board. @type {Point | null} */
let pointer = null;
let addressTimer = 0;

/** @param {number} turn */
function stepsOf(turn) {
  return replay.turns[turn].steps;
}

function drawBoard() {
  painter.clear();
  board.draw(painter, scene);
  const tip = byId("tip");
  tip.hidden = !pointer;
  if (!pointer) return;
  const x = Math.min(replay.width - 1, Math.floor((pointer.x / canvas.clientWidth) * replay.width));
  const y = Math.min(replay.height - 1, Math.floor((pointer.y / canvas.clientHeight) * replay.height));
  painter.square({ x, y }, 0.5, 0.1, { stroke: INK.light });
  tip.replaceChildren(make("b", "", `(${x}, ${y})`), ...board.describe(y * replay.width + x, scene).map((line) => make("div", "", line)));
  const left = x < replay.width / 2 ? pointer.x + 18 : pointer.x - 18 - tip.offsetWidth;
  Object.assign(tip.style, { left: `${left}px`, top: `${pointer.y + 12}px` });
}

function showOptions() {
  /** @type {[string, number | null][]} */
  const players = replay.players.map((_, player) => [`${MARKS[player]} ${player}`, player]);
  byId("viewers").replaceChildren(...choices([["Truth", null], ...players], scene.viewer, (viewer) => change({ viewer })));
  byId("minds").replaceChildren(...choices([["Off", null], ...players], scene.mind, (mind) => change({ mind, plan: 0 })));
  const layers = board.layers.filter((layer) => !layer.ofMind || scene.mind !== null).map(({ name }) => {
    const box = Object.assign(make("input", ""), { type: "checkbox", checked: !scene.hiddenLayers.has(name) });
    box.addEventListener("change", () => {
      if (!scene.hiddenLayers.delete(name)) scene.hiddenLayers.add(name);
      drawBoard();
    });
    return make("label", "", box, name);
  });
  byId("layers").replaceChildren(...layers);
}

function showTurn() {
  const { turn, phase } = scene;
  slider.value = `${turn + 1}`;
  byId("turn").textContent = `Turn ${turn + 1} / ${lastTurn + 1}`;
  byId("phase").textContent = animation !== null ? "" : phase === 0 ? "before the moves" : `after step ${phase} of ${stepsOf(turn)}`;
  byId("play").textContent = animation === null ? "Play" : "Pause";
  byId("players").replaceChildren(...replay.players.map((_, player) => playerCard(replay, board, scene, player)));
  byId("events").replaceChildren(...eventList(replay.turns[turn].events));
  byId("mind").hidden = scene.mind === null;
  byId("reconstruction").textContent = replay.reconstruction[scene.mind ?? 0];
  byId("plans").replaceChildren(...planList(insightOf(replay, scene), scene.plan, (plan) => change({ plan })));
  chart.draw(turn);
  drawBoard();
}

/** Puts the scene in the address, so that it can be shared. */
function writeAddress() {
  const fields = Object.entries({ turn: scene.turn + 1, view: scene.viewer, belief: scene.mind });
  const written = fields.filter(([, value]) => value !== null).map((field) => field.join("="));
  history.replaceState(null, "", `#${written.join("&")}`);
}

/** @param {Partial<Scene>} changes */
function change(changes) {
  Object.assign(scene, changes);
  if ("viewer" in changes || "mind" in changes) showOptions();
  showTurn();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_MILLIS);
}

/** Pauses at a turn; one past the end is the final position. @param {number} wanted @param {number} [phase] */
function goTo(wanted, phase = 0) {
  if (animation !== null) cancelAnimationFrame(animation);
  animation = null;
  const turn = Math.max(0, Math.min(lastTurn, wanted));
  change({ turn, phase: wanted > lastTurn ? stepsOf(turn) : phase, plan: 0 });
}

/** Goes one step on or back, through both steps of a boosted turn. @param {1 | -1} way */
function step(way) {
  const phase = Math.round(scene.phase) + way;
  if (phase > stepsOf(scene.turn)) goTo(scene.turn + 1);
  else if (phase >= 0) goTo(scene.turn, phase);
  else goTo(scene.turn - 1, scene.turn > 0 ? stepsOf(scene.turn - 1) : 0);
}

function togglePlay() {
  if (animation !== null) return goTo(scene.turn);
  if (scene.turn === lastTurn && scene.phase > 0) goTo(0);
  let time = scene.turn + scene.phase / stepsOf(scene.turn);
  let before = performance.now();
  const frame = () => {
    const now = performance.now();
    // A tab that was hidden goes on from where it was.
    time += (Math.min(now - before, TURN_MILLIS) * Number(speed.value)) / TURN_MILLIS;
    before = now;
    const [turn, shown] = [Math.floor(time), scene.turn];
    if (turn > lastTurn) return goTo(turn);
    animation = requestAnimationFrame(frame);
    Object.assign(scene, { turn, phase: (time - turn) * stepsOf(turn), plan: 0 });
    return turn === shown ? drawBoard() : showTurn();
  };
  animation = requestAnimationFrame(frame);
  showTurn();
}

function followAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const player = (/** @type {string} */ name) => [...replay.players.keys()].find((id) => `${id}` === fields.get(name)) ?? null;
  Object.assign(scene, { viewer: board.hasFog ? player("view") : null, mind: player("belief") });
  showOptions();
  goTo((Number.parseInt(fields.get("turn") ?? "", 10) || 1) - 1);
  clearTimeout(addressTimer);
}

/** The next of nobody, player 0, player 1 and so on. @param {number | null} player */
function nextPlayer(player) {
  const next = (player ?? -1) + 1;
  return next < replay.players.length ? next : null;
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": togglePlay,
  ArrowLeft: () => goTo(scene.turn - 1),
  ArrowRight: () => goTo(scene.turn + 1),
  ArrowUp: () => step(-1),
  ArrowDown: () => step(1),
  Home: () => goTo(0),
  End: () => goTo(lastTurn + 1),
  v: () => change({ viewer: board.hasFog ? nextPlayer(scene.viewer) : null }),
  b: () => change({ mind: nextPlayer(scene.mind), plan: 0 }),
};

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  KEYS[event.key]();
});
for (const button of document.querySelectorAll("button")) button.addEventListener("click", KEYS[button.value]);
slider.addEventListener("input", () => goTo(Number(slider.value) - 1));
for (const type of /** @type {const} */ (["pointermove", "pointerleave"])) {
  canvas.addEventListener(type, (event) => {
    pointer = type === "pointermove" ? { x: Math.max(0, event.offsetX), y: Math.max(0, event.offsetY) } : null;
    drawBoard();
  });
}
addEventListener("hashchange", followAddress);
addEventListener("resize", showTurn);

document.title = replay.title;
document.body.style.setProperty("--aspect", `${replay.width / replay.height}`);
for (const id of /** @type {const} */ (["title", "result"])) byId(id).textContent = replay[id];
byId("legend").textContent = board.legend;
byId("view-option").hidden = !board.hasFog;
byId("mind-label").textContent = board.hasFog ? "Belief as" : "Plans as";
slider.max = `${lastTurn + 1}`;
followAddress();
