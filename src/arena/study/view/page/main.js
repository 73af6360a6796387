/** The time of one turn at normal speed. */
const TURN_MILLIS = 450;

/** @type {Replay} */
const replay = JSON.parse(byId("replay").textContent ?? "");
const board = makeBoard(replay);
const scene = sceneOf(location.hash, replay, board);
const lastTurn = replay.turns.length - 1;

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const address = new Address(scene);
const stage = new Stage(replay, board, scene, pick, (isOver) => keepAddress(!isOver));
const logs = new Logs(replay);
const turningPoints = new TurningPoints(replay, followPoint);
const scoreChart = new ScoreChart("chart", replay, goTo);
const chanceChart = new ChanceChart("chances", replay, goTo);

/** The pending animation frame; null when paused. @type {number | null} */
let animation = null;
/** Whether a plan or a link is being pressed. Playback waits, or it would move or replace that before the click. */
let isPressing = false;

/** As far as the viewer knows. @param {number} turn */
function stepsOf(turn) {
  return board.shown({ ...scene, turn }).steps;
}

/** In a player's view, the only mind is its own. */
function allowedMinds() {
  return scene.viewer === null ? [...replay.players.keys()] : [scene.viewer];
}

/** @param {{name: string}} layer @param {number} index */
function layerSwitch({ name }, index) {
  const checked = !scene.hiddenLayers.has(name);
  const box = Object.assign(make("input", ""), { id: `layer-${index}`, type: "checkbox", checked });
  box.addEventListener("change", () => {
    if (!scene.hiddenLayers.delete(name)) scene.hiddenLayers.add(name);
    change({});
  });
  return make("label", "", box, name);
}

function showOptions() {
  /** @param {string} nobody @param {number[]} players @returns {[string, number | null][]} */
  const labels = (nobody, players) => {
    return [null, ...players].map((player) => [player === null ? nobody : `${MARKS[player]} ${player}`, player]);
  };
  const viewers = labels("Truth", [...replay.players.keys()]);
  byId("viewers").replaceChildren(...toggles("view", viewers, scene.viewer, (viewer) => change({ viewer })));
  byId("minds").replaceChildren(...toggles("belief", labels("Off", allowedMinds()), scene.mind, showMind));
  const insights = insightsOf(replay, scene);
  const layers = board.layers.filter(({ isIn }) => !isIn || insights.some(isIn));
  byId("layers").replaceChildren(...layers.map(layerSwitch));
}

function showThoughts() {
  const card = byId("mind");
  // In a playback it only grows, so that what stands under it keeps still.
  card.style.minHeight = animation === null ? "" : `${card.offsetHeight}px`;
  card.hidden = scene.mind === null;
  byId("pac").hidden = scene.pac === null;
  if (scene.mind !== null) showPlans(replay, scene, choosePlan);
  if (scene.pac !== null) showChoices(replay, scene);
}

function showTurn() {
  const { turn, phase, viewer } = scene;
  const { events, answers } = board.shown(scene);
  const step = Math.floor(phase);
  const moment = step === 0 ? "before the moves" : `after step ${step} of ${stepsOf(turn)}`;
  // A player is not told how the game will end, or when.
  const span = viewer === null ? lastTurn + 1 : (board.turnLimit ?? 0);
  Object.assign(slider, { max: span, value: turn + 1 });
  byId("turn").textContent = `Turn ${turn + 1}${viewer === null ? ` / ${span}` : ""}`;
  byId("result").textContent = viewer === null ? replay.result : `As player ${viewer} saw it`;
  byId("phase").textContent = animation === null ? moment : "";
  byId("play").textContent = animation === null ? "Play" : "Pause";
  byId("events-title").textContent = viewer === null ? "In this turn" : `New in player ${viewer}'s input`;
  byId("events").replaceChildren(...eventList(events));
  byId("players").replaceChildren(...replay.players.map((_, player) => playerCard(replay, board, scene, player)));
  for (const id of ["chances", "review"]) byId(id).hidden = viewer !== null;
  logs.show(answers);
  showThoughts();
  scoreChart.draw(scene, board.backdrop, span);
  chanceChart.draw(scene);
  stage.draw();
}

/** Takes out of the scene what its viewer could not know: steps, and another's mind. */
function keepToViewer() {
  if (scene.viewer !== null && animation === null) scene.phase = 0;
  if (scene.mind !== null && !allowedMinds().includes(scene.mind)) {
    Object.assign(scene, { mind: scene.viewer, plan: 0, pac: null });
  }
  if (scene.mind === null) scene.pac = null;
}

/** @param {Partial<Scene>} changes */
function change(changes) {
  Object.assign(scene, changes);
  keepToViewer();
  keepingFocus(() => {
    if ("viewer" in changes || "mind" in changes) showOptions();
    showTurn();
  });
  keepAddress(false);
}

/** Writes the scene into the address and the links. @param {boolean} isRushing */
function keepAddress(isRushing) {
  turningPoints.show(scene);
  address.follow(isRushing || animation !== null);
}

/** @param {number} plan */
function choosePlan(plan) {
  if (animation !== null) goTo(scene.turn);
  change({ plan });
}

/** @param {number | null} mind */
function showMind(mind) {
  change({ mind, plan: 0, pac: null });
}

/** Shows the choices of the pac at a place, or none. @param {number} place */
function pick(place) {
  const pac = board.pacAt(place, scene);
  if (!pac || !allowedMinds().includes(pac.player)) return change({ pac: null });
  change({ mind: pac.player, pac: pac.id, plan: pac.player === scene.mind ? scene.plan : 0 });
}

function pause() {
  if (animation !== null) cancelAnimationFrame(animation);
  animation = null;
}

/** Pauses at a turn; one past the end is the final position. @param {number} wanted @param {number} [phase] */
function goTo(wanted, phase = 0) {
  pause();
  const turn = Math.max(0, Math.min(lastTurn, wanted));
  change({ turn, phase: wanted > lastTurn ? stepsOf(turn) : phase, plan: turn === scene.turn ? scene.plan : 0 });
}

/** Goes one step on or back, through both steps of a boosted turn. @param {1 | -1} way */
function step(way) {
  const phase = Math.round(scene.phase) + way;
  if (scene.viewer !== null) goTo(scene.turn + way);
  else if (phase > stepsOf(scene.turn)) goTo(scene.turn + 1);
  else if (phase >= 0) goTo(scene.turn, phase);
  else goTo(scene.turn - 1, scene.turn > 0 ? stepsOf(scene.turn - 1) : 0);
}

function togglePlay() {
  if (animation !== null) return goTo(scene.turn);
  if (scene.turn === lastTurn && (scene.phase > 0 || scene.viewer !== null)) goTo(0);
  let time = scene.turn + scene.phase / stepsOf(scene.turn);
  let before = performance.now();
  const frame = () => {
    const now = performance.now();
    // A tab that was hidden goes on from where it was.
    if (!isPressing) time += (Math.min(now - before, TURN_MILLIS) * Number(speed.value)) / TURN_MILLIS;
    before = now;
    const turn = Math.floor(time);
    if (turn > lastTurn) return goTo(turn);
    animation = requestAnimationFrame(frame);
    const phase = (time - turn) * stepsOf(turn);
    if (turn !== scene.turn || Math.floor(phase) !== Math.floor(scene.phase)) return change({ turn, phase, plan: 0 });
    scene.phase = phase;
    stage.draw();
  };
  animation = requestAnimationFrame(frame);
  change({});
}

/** @param {1 | -1} way */
function zoom(way) {
  const zoom = ZOOMS[ZOOMS.indexOf(scene.zoom) + way];
  if (zoom) change({ zoom, centre: zoom > 1 ? stage.focus() : null });
}

/** The next of nobody and these players. @param {number | null} player @param {number[]} players */
function nextOf(player, players) {
  return players.find((other) => other > (player ?? -1)) ?? null;
}

function followAddress() {
  pause();
  change(sceneOf(location.hash, replay, board));
}

/** @param {string} pointAddress */
function followPoint(pointAddress) {
  address.push(pointAddress);
  followAddress();
  scrollTo(0, 0);
  byId("frame").scrollIntoView({ block: "nearest" });
}

bindKeys({
  " ": togglePlay,
  ArrowLeft: () => goTo(scene.turn - 1),
  ArrowRight: () => goTo(scene.turn + 1),
  ArrowUp: () => step(-1),
  ArrowDown: () => step(1),
  Home: () => goTo(0),
  End: () => goTo(lastTurn + 1),
  Escape: () => change({ pac: null }),
  "+": () => zoom(1),
  "-": () => zoom(-1),
  v: () => change({ viewer: board.hasFog ? nextOf(scene.viewer, [...replay.players.keys()]) : null }),
  b: () => showMind(nextOf(scene.mind, allowedMinds())),
  p: () => change({ mind: scene.mind ?? allowedMinds()[0], pac: nextOf(scene.pac, board.pacIds) }),
});
slider.addEventListener("input", () => goTo(Number(slider.value) - 1));
for (const id of ["plans", "points"]) byId(id).addEventListener("pointerdown", ({ button }) => (isPressing = button === 0));
for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, () => (isPressing = false));
addEventListener("hashchange", followAddress);
addEventListener("resize", () => keepingFocus(showTurn));

document.title = replay.title;
document.body.style.setProperty("--aspect", `${replay.width / replay.height}`);
byId("title").textContent = replay.title;
if (replay.index) Object.assign(byId("index"), { href: replay.index, hidden: false });
byId("legend").textContent = board.legend;
byId("view-option").hidden = !board.hasFog;
byId("mind-label").textContent = board.hasFog ? "Belief as" : "Plans as";
followAddress();
