/* exported rosterOf, powersAt, isAliveAt */

/** A pac's type and timers after some steps. @param {Pac} pac @param {number} step */
function powersAt(pac, step) {
  return (step > 0 && pac.ability) || pac;
}

/** @param {Pac} pac @param {number} step */
function isAliveAt(pac, step) {
  return step < (pac.dies ?? Infinity);
}

/** A table of a player's pacs after the scene's steps. @param {PacmanBoard} board @param {number} player @param {Scene} scene */
function rosterOf(board, player, scene) {
  const { replay, maze } = board;
  const step = scene.viewer === null ? Math.floor(scene.phase) : 0;
  const pacs = board.shown(scene).pacs.filter((pac) => pac.player === player);
  const talks = pacs.some((pac) => pac.message);
  const knowsTheDead = scene.viewer === null || scene.viewer === player || replay.listsTheDead;
  const rows = board.pacIds.flatMap((id) => {
    const pac = pacs.find((pac) => pac.id === id);
    if (pac && isAliveAt(pac, step)) {
      const { kind, speed, cooldown } = powersAt(pac, step);
      const powers = replay.fog ? [kind.toLowerCase(), `${speed}`, `${cooldown}`] : [];
      return [[`${id}`, maze.name(pac.path[step]), ...powers, ...(talks ? [pac.message ?? ""] : [])]];
    }
    const death = deathTurn(replay, { player, id });
    return pac || (knowsTheDead && death <= scene.turn) ? [[`${id}`, `dead in turn ${death}`]] : [];
  });
  const headings = ["pac", "at", ...(replay.fog ? ["type", "speed", "cooldown"] : []), ...(talks ? ["message"] : [])];
  return rows.length > 0 ? [headings, ...rows] : [["none in sight"]];
}
