/* exported BELIEF_LAYERS, expandRuns, drawBelief, drawGuesses, describeBelief */

/** @type {Board["layers"]} */
const BELIEF_LAYERS = ["pellet odds", "enemy clouds"].map((name) => ({ name, isIn: ({ belief }) => Boolean(belief) }));

/** Writes out each run such as `#!12!`, which keeps the page small. @param {Belief} belief */
function expandRuns(belief) {
  /** @param {Odds} odds */
  const expand = (odds) => odds.replace(/(.)!(\d+)!/g, (_, symbol, count) => symbol.repeat(Number(count)));
  belief.pellets = expand(belief.pellets);
  for (const enemy of belief.enemies) enemy.cloud = expand(enemy.cloud);
}

/** The characters from "#" on count the square root of a probability in ninetieths. @param {Odds} odds @param {number} cell */
function probability(odds, cell) {
  return ((odds.charCodeAt(cell) - "#".charCodeAt(0)) / 90) ** 2;
}

/** @param {Painter} paint @param {Maze} maze @param {Belief} belief @param {number} rival @param {Set<string>} hidden */
function drawBelief(paint, maze, belief, rival, hidden) {
  const enemies = hidden.has("enemy clouds") ? [] : belief.enemies;
  maze.floor.forEach((place, cell) => {
    const danger = Math.min(1, enemies.reduce((sum, enemy) => sum + probability(enemy.cloud, cell), 0));
    const odds = hidden.has("pellet odds") ? 0 : probability(belief.pellets, cell);
    const { x, y } = paint.point(place);
    if (danger > 0) paint.square({ x, y }, 0.47, 0.2, { fill: COLOURS[rival], alpha: 0.06 + 0.9 * Math.sqrt(danger) * (1 - danger / 4) });
    if (odds < 0.05) return;
    const style = { stroke: INK.odds, width: 0.07, alpha: 0.85 };
    paint.shape(style, (path) => path.arc(x, y, 0.24, -Math.PI / 2, Math.PI * (2 * odds - 0.5)));
  });
}

/** Each enemy's ghost on its likeliest cell. @param {Painter} paint @param {Maze} maze @param {Belief} belief @param {number} rival */
function drawGuesses(paint, maze, belief, rival) {
  for (const enemy of belief.enemies) {
    const odds = maze.floor.map((_, cell) => probability(enemy.cloud, cell));
    const at = paint.point(maze.floor[odds.indexOf(Math.max(...odds))]);
    paint.mark(rival, at, 0.44, { fill: INK.night, stroke: COLOURS[rival], dash: [0.1, 0.12], alpha: 0.85 });
    paint.text(at, `${enemy.kind[0]}${enemy.id}?`, 0.34, COLOURS[rival]);
  }
}

/** @param {Belief} belief @param {number} cell @returns {string[]} */
function describeBelief(belief, cell) {
  const near = belief.enemies.filter((enemy) => probability(enemy.cloud, cell) > 0);
  const enemies = near.map(({ id, kind, speed, cooldown, cloud }) => {
    return `believed: ${percent(probability(cloud, cell))} enemy ${id} (${kind}, speed ${speed}, cooldown ${cooldown})`;
  });
  return [`believed: ${percent(probability(belief.pellets, cell))} pellet`, ...enemies];
}
