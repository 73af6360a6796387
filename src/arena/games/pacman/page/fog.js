/* exported turnAsSent, deathTurn */

/** The turn, from 1, in which a pac is eaten. @param {PacmanReplay} replay @param {{player: number, id: number}} pac */
function deathTurn(replay, { player, id }) {
  const dies = (/** @type {Pac} */ pac) => pac.player === player && pac.id === id && pac.dies !== undefined;
  return replay.turns.findIndex((turn) => turn.pacs.some(dies)) + 1 || Infinity;
}

/** The living pacs in a player's input. @param {PacmanTurn} turn @param {Maze} maze @param {number} viewer */
function pacsInSight({ pacs }, maze, viewer) {
  const lit = maze.sight(pacs.filter((pac) => pac.player === viewer).map((pac) => pac.path[0]));
  return pacs.filter((pac) => lit.has(pac.path[0]));
}

/** An enemy stands where it is seen, and an own pac goes where it was told.
 * @param {Pac} pac @param {number} viewer @param {number} steps @returns {Pac} */
function asKnown({ player, id, kind, speed, cooldown, route, ability, message }, viewer, steps) {
  const known = player === viewer ? route : route.slice(0, 1);
  const path = Array.from({ length: steps + 1 }, (_, step) => known[Math.min(step, known.length - 1)]);
  const listed = { player, id, kind, speed, cooldown, route: known, path };
  return player === viewer ? { ...listed, ability, message } : listed;
}

/** What a player can tell from this turn's input and the one before.
 * @param {PacmanReplay} replay @param {Maze} maze @param {number} index @param {number} viewer @returns {GameEvent[]} */
function news(replay, maze, index, viewer) {
  const past = replay.turns[index - 1];
  const [before, now] = [past, replay.turns[index]].map((turn) => (turn ? pacsInSight(turn, maze, viewer) : []));
  /** @param {Pac} pac @param {string} deed */
  const event = ({ player, id }, deed, grave = false) => ({ text: `Player ${player}'s pac ${id} ${deed}`, player, grave });
  const wasSeen = (/** @type {Pac} */ pac) => before.some(({ player, id }) => player === pac.player && id === pac.id);
  const arrivals = now.filter((pac) => pac.player !== viewer && !wasSeen(pac));
  const dead = (past?.pacs ?? []).filter((pac) => pac.dies && (pac.player === viewer || replay.listsTheDead));
  const supers = (past?.eaten.flat() ?? []).filter((place) => replay.supers.includes(place));
  return [
    ...dead.map((pac) => event(pac, "is dead", true)),
    ...arrivals.map((pac) => event(pac, `comes into sight at (${maze.name(pac.path[0])})`)),
    ...supers.map((place) => ({ text: `The super pellet at (${maze.name(place)}) is gone`, player: viewer, grave: false })),
  ];
}

/** A turn with nothing but a player's input and its own answer.
 * @param {PacmanReplay} replay @param {Maze} maze @param {number} index @param {number} viewer @returns {PacmanTurn} */
function turnAsSent(replay, maze, index, viewer) {
  const turn = replay.turns[index];
  const steps = Math.max(1, ...turn.pacs.filter((pac) => pac.player === viewer).map((pac) => pac.route.length - 1));
  return {
    scores: replay.turns[index - 1]?.scores ?? [0, 0],
    answers: turn.answers.map((answer, player) => (player === viewer ? answer : null)),
    insights: turn.insights.map((insight, player) => (player === viewer ? insight : null)),
    events: news(replay, maze, index, viewer),
    steps,
    pacs: pacsInSight(turn, maze, viewer).map((pac) => asKnown(pac, viewer, steps)),
    eaten: [],
  };
}
