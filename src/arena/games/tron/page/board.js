/** @typedef {Map<number, {player: number, from: number}>} Trails Who laid each trail cell, coming from where. */

/** @implements {Board} */
class TronBoard {
  /** @param {TronReplay} replay */
  constructor(replay) {
    this.replay = replay;
    this.hasFog = false;
    /** @type {number[]} */
    this.pacIds = [];
    this.layers = [{ name: "moves" }, { name: "territory" }, PLAN_LAYER];
    this.legend =
      "small shapes: territory, the cells that a drone reaches first · white beam: a helper bot's shot · " +
      "star: the cell that it clears · cross: crash · dim trail: its drone is out · the board wraps both ways";
    this.backdrop = { name: "territory", values: replay.turns.map((_, turn) => this.territorySizes(turn)) };
  }

  /** The trails and the living drones' places, before a scene's turn or, at its end, after. @param {{turn: number, phase: number}} scene */
  position({ turn, phase }) {
    const { turns } = this.replay;
    /** @type {Trails} */
    const trails = new Map(turns[0].drones.map(({ player, at }) => [at, { player, from: at }]));
    let heads = new Map(turns[0].drones.map(({ player, at }) => [player, at]));
    for (const { cleared, drones } of turns.slice(0, turn + Math.floor(phase))) {
      for (const place of cleared) trails.delete(place);
      heads = new Map();
      for (const { player, at, to, survives } of drones) {
        if (!survives || to === null) continue;
        trails.set(to, { player, from: at });
        heads.set(player, to);
      }
    }
    return { trails, heads };
  }

  /** @param {number} place */
  neighbours(place) {
    const { width, height } = this.replay;
    const [row, size] = [place - (place % width), width * height];
    return [row + ((place + 1) % width), row + ((place + width - 1) % width), (place + width) % size, (place + size - width) % size];
  }

  /** Who reaches each free cell first; null for a tie. @param {{trails: Trails, heads: Map<number, number>}} position */
  territory({ trails, heads }) {
    /** @type {Map<number, number | null>} */
    const owners = new Map();
    /** @type {Map<number, number | null>} */
    let front = new Map([...heads].map(([player, place]) => [place, player]));
    while (front.size > 0) {
      const previous = front;
      front = new Map();
      for (const [place, owner] of previous) {
        for (const next of this.neighbours(place).filter((next) => !trails.has(next) && !owners.has(next))) {
          front.set(next, front.has(next) && front.get(next) !== owner ? null : owner);
        }
      }
      for (const [place, owner] of front) owners.set(place, owner);
    }
    return owners;
  }

  /** By player, at the start of a turn. @param {number} turn */
  territorySizes(turn) {
    const owners = [...this.territory(this.position({ turn, phase: 0 })).values()];
    return this.replay.players.map((_, player) => owners.filter((owner) => owner === player).length);
  }

  /** @param {Painter} paint @param {Scene} scene */
  draw(paint, scene) {
    const position = this.position(scene);
    const { drones } = this.replay.turns[scene.turn];
    const owners = scene.hiddenLayers.has("territory") ? new Map() : this.territory(position);
    for (let place = 0; place < paint.width * paint.height; place++) {
      const [at, owner] = [paint.point(place), owners.get(place) ?? null];
      paint.square(at, 0.47, 0.1, { fill: INK.grid, alpha: 0.7 });
      if (owner === null) continue;
      paint.square(at, 0.47, 0.1, { fill: COLOURS[owner], alpha: 0.13 });
      paint.mark(owner, at, 0.09, { fill: COLOURS[owner], alpha: 0.5 });
    }
    this.replay.players.forEach((_, player) => this.drawTrail(paint, position.trails, player, position.heads.has(player)));
    drawPlan(paint, this.replay, scene);
    for (const drone of drones) this.drawShot(paint, drone.shot);
    for (const drone of drones) this.drawDrone(paint, drone, scene);
  }

  /** @param {Painter} paint @param {Trails} trails @param {number} player @param {boolean} alive */
  drawTrail(paint, trails, player, alive) {
    const own = [...trails].filter(([, trail]) => trail.player === player);
    // A map keeps the order in which its cells were laid, so a gap that was filled later is not bridged.
    const links = own.flatMap(([place, { from }], index) => (own[index - 1]?.[0] === from ? [[from, place]] : []));
    const colour = COLOURS[player];
    paint.links(links, { stroke: colour, width: 0.42, alpha: alive ? 0.95 : 0.4, glow: alive ? colour : undefined });
    const linked = new Set(links.flat());
    for (const [place] of own) {
      if (!linked.has(place)) paint.disc(paint.point(place), 0.21, { fill: colour, alpha: alive ? 0.95 : 0.4 });
      paint.mark(player, paint.point(place), 0.09, { fill: INK.night, alpha: 0.6 });
    }
  }

  /** @param {Painter} paint @param {number[]} shot */
  drawShot(paint, shot) {
    const target = shot.at(-1);
    if (target === undefined) return;
    paint.route(shot, { stroke: INK.light, width: 0.1, glow: INK.light });
    paint.burst(paint.point(target), 0.55, { fill: INK.light, stroke: INK.night, glow: INK.light });
  }

  /** @param {Painter} paint @param {Drone} drone @param {Scene} scene */
  drawDrone(paint, { player, at, to, survives }, { phase, hiddenLayers }) {
    const colour = COLOURS[player];
    const head = paint.between(at, to ?? at, survives ? phase : 0.4 * phase);
    if (phase === 0 && to !== null && !hiddenLayers.has("moves")) paint.route([at, to], { stroke: colour, width: 0.13 });
    for (let part = 0; survives && part < phase; part += 0.1) paint.disc(paint.between(at, to ?? at, part), 0.21, { fill: colour });
    paint.mark(player, head, 0.45, { fill: colour, stroke: INK.night, glow: colour });
    paint.label(head, `${player}`, 0.5, colour);
    if (survives) return;
    paint.cross(paint.point(to ?? at), 0.28, { stroke: INK.night, width: 0.3 });
    paint.cross(paint.point(to ?? at), 0.28, { stroke: colour, width: 0.14 });
  }

  /** @param {number} place @param {Scene} scene */
  describe(place, scene) {
    const position = this.position(scene);
    const [player, owner] = [position.trails.get(place)?.player, this.territory(position).get(place)];
    if (player !== undefined) return [`player ${player}'s ${position.heads.get(player) === place ? "drone" : "trail"}`];
    if (owner === undefined) return ["free, out of reach"];
    return [owner === null ? "free, contested" : `free, in player ${owner}'s territory`];
  }

  /** @param {Scene} scene */
  shown(scene) {
    return this.replay.turns[scene.turn];
  }

  pacAt() {
    return undefined;
  }

  /** @param {number} player @param {Scene} scene */
  roster(player, scene) {
    const { width, turns } = this.replay;
    const position = this.position(scene);
    const place = position.heads.get(player);
    const drone = turns[scene.turn].drones.find((drone) => drone.player === player);
    if (place === undefined || !drone) {
      const last = turns.findLastIndex((turn) => turn.drones.some((drone) => drone.player === player));
      const cause = turns[last].events.find((event) => event.grave && event.player === player);
      return [[`out in turn ${last + 1}`], [cause?.text ?? ""]];
    }
    const helpers = drone.helpers - Number(scene.phase >= 1 && drone.shot.length > 0);
    const territory = [...this.territory(position).values()].filter((owner) => owner === player).length;
    const at = `${place % width}, ${Math.floor(place / width)}`;
    return [["at", "helper bots", "territory"], [at, `${helpers}`, `${territory}`]];
  }
}

globalThis.makeBoard = (replay) => new TronBoard(/** @type {TronReplay} */ (replay));
