/** @implements {Board} */
class PacmanBoard {
  /** @param {PacmanReplay} replay */
  constructor(replay) {
    this.replay = replay;
    for (const insight of replay.turns.flatMap((turn) => turn.insights)) {
      if (insight?.belief) expandRuns(insight.belief);
    }
    this.maze = new Maze(replay.rows);
    this.hasFog = replay.fog;
    this.pacIds = replay.turns[0].pacs.filter((pac) => pac.player === 0).map((pac) => pac.id);
    this.turnLimit = replay.turnLimit;
    this.layers = [{ name: "moves" }, ...BELIEF_LAYERS, PLAN_LAYER];
    this.legend = replay.fog
      ? "R, P, S: rock, paper, scissors · white arc: cooldown · »3: turns of speed · arrows: this turn's steps · " +
        "star: bump · cross: death · small arc: believed pellet odds · haze and R2?: a believed enemy · dotted line: plan · " +
        "click a pac for its choices"
      : "solid arrow: this turn's move · star: bump · dotted line: plan · click a pac for its choices";
  }

  /** @param {Scene} scene */
  shown({ turn, viewer }) {
    return viewer === null ? this.replay.turns[turn] : turnAsSent(this.replay, this.maze, turn, viewer);
  }

  /** What the board holds in a scene. A player is told of no step. @param {Scene} scene */
  visible(scene) {
    const { turn, viewer } = scene;
    const { pacs, eaten } = this.shown(scene);
    const step = viewer === null ? Math.round(scene.phase) : 0;
    const past = this.replay.turns.slice(0, turn).flatMap((past) => past.eaten);
    const gone = new Set([...past, ...eaten.slice(0, step)].flat());
    const eyes = pacs.filter((pac) => pac.player === viewer).map((pac) => pac.path[0]);
    const lit = viewer === null ? null : this.maze.sight(eyes);
    return {
      lit,
      step,
      pacs,
      pellets: this.replay.pellets.filter((place) => !gone.has(place) && (lit?.has(place) ?? true)),
      supers: this.replay.supers.filter((place) => !gone.has(place)),
    };
  }

  /** @param {Painter} paint @param {Scene} scene */
  draw(paint, scene) {
    const { lit, pacs, pellets, supers } = this.visible(scene);
    const belief = insightOf(this.replay, scene)?.belief;
    const rival = 1 - Number(scene.mind);
    this.maze.draw(paint, lit);
    if (belief) drawBelief(paint, this.maze, belief, rival, scene.hiddenLayers);
    drawPlan(paint, this.replay, scene);
    for (const place of pellets) paint.disc(paint.point(place), 0.1, { fill: INK.light });
    for (const place of supers) paint.disc(paint.point(place), 0.3, { fill: INK.light, glow: INK.light });
    if (belief && !scene.hiddenLayers.has("enemy clouds")) drawGuesses(paint, this.maze, belief, rival);
    if (!scene.hiddenLayers.has("moves")) for (const pac of pacs) this.drawMoves(paint, pac, scene.phase);
    const living = pacs.filter((pac) => isAliveAt(pac, scene.phase));
    for (const pac of living) this.drawPac(paint, pac, scene);
    // On a small board the texts are larger than the pacs, so the ids come last.
    for (const pac of living) this.drawRemarks(paint, pac, scene.phase);
    for (const pac of living) this.drawId(paint, pac, scene.phase);
    for (const pac of pacs) this.drawMishaps(paint, pac, scene.phase);
  }

  /** An arrowhead for each step still to come. @param {Painter} paint @param {Pac} pac @param {number} phase */
  drawMoves(paint, pac, phase) {
    for (let step = Math.ceil(phase) + 1; step < pac.path.length; step++) {
      paint.route(pac.path.slice(step - 1, step + 1), { stroke: COLOURS[pac.player], width: 0.13 });
    }
  }

  /** @param {Painter} paint @param {Pac} pac @param {number} phase */
  drawMishaps(paint, pac, phase) {
    for (const [step, wanted] of pac.bumps ?? []) {
      if (phase > step) continue;
      const at = paint.between(pac.path[step], wanted, 0.5);
      paint.burst(at, 0.3, { fill: INK.light, stroke: INK.night, width: 0.04 });
    }
    if (pac.dies === undefined) return;
    const at = paint.point(pac.path[pac.dies]);
    const corner = { x: at.x - 0.36, y: at.y - 0.36 };
    paint.disc(at, 0.75, { stroke: COLOURS[pac.player], width: 0.08, glow: COLOURS[pac.player] });
    paint.cross(corner, 0.16, { stroke: INK.night, width: 0.24 });
    paint.cross(corner, 0.16, { stroke: INK.light, width: 0.11 });
  }

  /** The step under way, the part of it that is done, and where that puts a pac.
   * @param {Painter} paint @param {Pac} pac @param {number} phase */
  progress(paint, pac, phase) {
    const step = Math.max(1, Math.ceil(phase));
    const part = phase - step + 1;
    const [from, to] = [pac.path[step - 1], pac.path[step]];
    const wanted = pac.bumps?.find(([bumped]) => bumped === step)?.[1];
    const at = paint.between(from, wanted ?? to, wanted === undefined ? part : 0.3 * Math.sin(Math.PI * part));
    return { step, part, at };
  }

  /** @param {Painter} paint @param {Pac} pac @param {Scene} scene */
  drawPac(paint, pac, scene) {
    const { speed, cooldown } = powersAt(pac, scene.phase);
    const { step, part, at } = this.progress(paint, pac, scene.phase);
    const colour = COLOURS[pac.player];
    if (pac.player === scene.mind && pac.id === scene.pac) paint.disc(at, 0.8, { stroke: INK.light, dash: [0.15, 0.15] });
    paint.mark(pac.player, at, 0.46, { fill: colour, glow: speed > 0 ? colour : undefined });
    this.drawMouth(paint, at, this.facing(paint, pac, scene, step), part);
    if (cooldown > 0) {
      const end = Math.PI * (cooldown / 5 - 0.5);
      paint.shape({ stroke: INK.light }, (path) => path.arc(at.x, at.y, 0.58, -Math.PI / 2, end));
    }
  }

  /** A pac's turns of speed and its message, clear of its id. @param {Painter} paint @param {Pac} pac @param {number} phase */
  drawRemarks(paint, pac, phase) {
    const [{ x, y }, { speed }] = [this.progress(paint, pac, phase).at, powersAt(pac, phase)];
    const [below, above] = [y + Math.max(0.48, paint.lineHeight()), y - Math.max(0.8, paint.lineHeight())];
    if (speed > 0) paint.text({ x: x + 0.42, y: below }, `»${speed}`, 0.36, INK.light, INK.night);
    if (pac.message) paint.text({ x, y: above }, pac.message.slice(0, 16), 0.34, COLOURS[pac.player], INK.night);
  }

  /** @param {Painter} paint @param {Pac} pac @param {number} phase */
  drawId(paint, pac, phase) {
    const { kind } = powersAt(pac, phase);
    const id = kind === "NEUTRAL" ? `${pac.id}` : `${kind[0]}${pac.id}`;
    paint.label(this.progress(paint, pac, phase).at, id, 0.39, COLOURS[pac.player]);
  }

  /** The direction of a pac's latest move. @param {Painter} paint @param {Pac} pac @param {Scene} scene @param {number} step */
  facing(paint, pac, { turn, viewer }, step) {
    if (viewer !== null && viewer !== pac.player) return null;
    const before = this.replay.turns[turn - 1]?.pacs.find(({ player, id }) => player === pac.player && id === pac.id);
    const trail = [...(before?.path ?? []), ...pac.path.slice(0, step + 1)].reverse();
    const from = trail.find((place) => place !== trail[0]);
    return from === undefined ? null : paint.offset(from, trail[0]);
  }

  /** @param {Painter} paint @param {Point} at @param {Point | null} way @param {number} part */
  drawMouth(paint, { x, y }, way, part) {
    if (!way) return;
    const gape = 0.04 + 0.14 * Math.abs(Math.cos(Math.PI * part));
    paint.shape({ fill: INK.night }, (path) => {
      path.moveTo(x + way.x * 0.3, y + way.y * 0.3);
      for (const side of [-gape, gape]) path.lineTo(x + way.x * 0.48 + way.y * side, y + way.y * 0.48 + way.x * side);
    });
  }

  /** @param {number} place @param {Scene} scene */
  describe(place, scene) {
    const cell = this.maze.floor.indexOf(place);
    if (cell < 0) return ["wall"];
    const { lit, step, pacs, pellets, supers } = this.visible(scene);
    const belief = insightOf(this.replay, scene)?.belief;
    const here = pacs.filter((pac) => pac.path[step] === place && isAliveAt(pac, step));
    return [
      ...(lit && !lit.has(place) ? ["out of sight"] : []),
      ...(pellets.includes(place) ? ["pellet"] : []),
      ...(supers.includes(place) ? ["super pellet"] : []),
      ...here.map((pac) => {
        const { kind, speed, cooldown } = powersAt(pac, step);
        return `player ${pac.player}, pac ${pac.id}: ${kind}, speed ${speed}, cooldown ${cooldown}`;
      }),
      ...(belief ? describeBelief(belief, cell) : []),
    ];
  }

  /** @param {number} place @param {Scene} scene */
  pacAt(place, scene) {
    const { step, pacs } = this.visible(scene);
    const living = pacs.filter((pac) => isAliveAt(pac, step));
    // A finger is wider than a cell.
    const beside = SIDES.map(([dx, dy]) => this.maze.beside(place, dx, dy));
    return living.find((pac) => pac.path[step] === place) ?? living.find((pac) => beside.includes(pac.path[step]));
  }

  /** @param {number} player @param {Scene} scene @returns {string[][]} */
  roster(player, scene) {
    return rosterOf(this, player, scene);
  }
}

globalThis.makeBoard = (replay) => new PacmanBoard(/** @type {PacmanReplay} */ (replay));
