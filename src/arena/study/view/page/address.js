/* exported addressOf, sceneOf, Address */

/** Browsers refuse to change the address as often as a held key or a playback would. */
const ADDRESS_MILLIS = 350;

/** Such as `#turn=37&step=1&view=0`. What is at its default is left out. @param {Scene} scene */
function addressOf(scene) {
  const fields = {
    turn: scene.turn + 1,
    step: Math.floor(scene.phase) || null,
    view: scene.viewer,
    belief: scene.mind,
    plan: scene.plan > 0 ? scene.plan + 1 : null,
    pac: scene.pac,
    hide: [...scene.hiddenLayers].map(encodeURIComponent).sort().join() || null,
    zoom: scene.zoom > 1 ? scene.zoom : null,
    at: scene.zoom > 1 && scene.centre ? `${scene.centre.x},${scene.centre.y}` : null,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return `#${given.map((field) => field.join("=")).join("&")}`;
}

/** The scene of an address, in which anything may be wrong or missing.
 * @param {string} address @param {Replay} replay @param {Board} board @returns {Scene} */
function sceneOf(address, replay, board) {
  const fields = new URLSearchParams(address.slice(1));
  /** @param {string} name @param {number} greatest */
  const count = (name, greatest) => {
    return Math.max(0, Math.min(greatest, Number.parseInt(fields.get(name) ?? "", 10) || 0));
  };
  /** @param {string} name @param {Iterable<number>} allowed */
  const oneOf = (name, allowed) => [...allowed].find((value) => `${value}` === fields.get(name)) ?? null;
  const turn = Math.max(1, count("turn", replay.turns.length)) - 1;
  const { steps, insights } = replay.turns[turn];
  const isPastTheEnd = count("turn", Infinity) > replay.turns.length;
  const mind = oneOf("belief", replay.players.keys());
  const plans = mind === null ? 0 : (insights[mind]?.plans.length ?? 0);
  const hidden = fields.get("hide")?.split(",") ?? [];
  const [x, y] = (fields.get("at") ?? "").split(",").map(Number.parseFloat);
  return {
    turn,
    phase: isPastTheEnd ? steps : count("step", steps),
    viewer: board.hasFog ? oneOf("view", replay.players.keys()) : null,
    mind,
    plan: Math.max(1, count("plan", plans)) - 1,
    pac: oneOf("pac", board.pacIds),
    hiddenLayers: new Set(board.layers.map(({ name }) => name).filter((name) => hidden.includes(name))),
    zoom: oneOf("zoom", ZOOMS) ?? 1,
    centre: x >= 0 && x < replay.width && y >= 0 && y < replay.height ? { x, y } : null,
  };
}

/** Keeps the address in step with a scene. */
class Address {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.timer = 0;
    /** Whether a key or a button is being held down. */
    this.isHeld = false;
    const hold = (/** @type {boolean} */ isHeld) => (this.isHeld = isHeld);
    addEventListener("keydown", (event) => hold(event.repeat), true);
    addEventListener("pointermove", (event) => hold(event.buttons > 0), true);
    for (const type of ["keyup", "pointerup"]) addEventListener(type, () => hold(false), true);
  }

  /** At once, so that a reload loses nothing; but only now and then while changes rush by.
   * @param {boolean} isRushing */
  follow(isRushing) {
    if (isRushing || this.isHeld) this.timer ||= setTimeout(() => this.write(), ADDRESS_MILLIS);
    else this.write();
  }

  write() {
    clearTimeout(this.timer);
    this.timer = 0;
    history.replaceState(null, "", addressOf(this.scene));
  }

  /** Moves on as a link does, so that Back returns to the scene. @param {string} address */
  push(address) {
    this.write();
    if (address !== location.hash) history.pushState(null, "", address);
  }
}
