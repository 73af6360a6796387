/* exported playerCard, playerMark, eventList */

const RANKS = ["1st", "2nd", "3rd", "4th"];

/** @param {Answer | null} answer @returns {HTMLElement[]} */
function answerLines(answer) {
  if (!answer) return [];
  const time = answer.ms === null ? "" : ` · ${answer.ms.toFixed(1)} ms`;
  const text = [make("h3", "", `Answer${time}`), make("pre", "answer", answer.text || " ")];
  const fault = make("p", "fault", `⚠ ${answer.fault}`);
  return [...(answer.text === null ? [] : text), ...(answer.fault ? [fault] : [])];
}

/** What only the truth tells: the place that a player ends in, and its chance now.
 * @param {Replay} replay @param {Scene} scene @param {number} player */
function standing(replay, scene, player) {
  const isOver = scene.phase >= replay.turns[scene.turn].steps;
  const chance = percent(replay.chances[scene.turn + Number(isOver)][player]);
  const rank = replay.ranks[player];
  const isShared = replay.ranks.filter((other) => other === rank).length > 1;
  const place = make("span", "rank", `${isShared ? "joint " : ""}${RANKS[rank]}`);
  return make("p", "note", "Win chance ", make("b", "chance", chance), " · finishes ", place);
}

/** @param {Replay} replay @param {Board} board @param {Scene} scene @param {number} player */
function playerCard(replay, board, scene, player) {
  const { scores, answers } = board.shown(scene);
  const isTruth = scene.viewer === null;
  const gain = scores[player] - (replay.turns[scene.turn - 1]?.scores[player] ?? 0);
  const name = make("h2", "", `${MARKS[player]} Player ${player} `, make("span", "note", replay.players[player]));
  name.title = replay.players[player];
  const score = make("output", "score", `${scores[player]}`);
  score.title = isTruth ? `The score after this turn, in which it rose by ${gain}` : "The score in this turn's input";
  const card = make("section", "card player");
  card.append(make("header", "", name, make("span", "note", gain > 0 ? `+${gain}` : ""), score));
  if (isTruth) card.append(standing(replay, scene, player));
  card.append(table(board.roster(player, scene)), ...answerLines(answers[player]));
  card.style.setProperty("--player", COLOURS[player]);
  return card;
}

/** @param {number} player */
function playerMark(player) {
  const mark = make("span", "", `${MARKS[player]} `);
  mark.style.color = COLOURS[player];
  return mark;
}

/** @param {GameEvent[]} events */
function eventList(events) {
  const items = events.map(({ text, player, grave }) => make("li", grave ? "grave" : "", playerMark(player), text));
  return items.length > 0 ? items : [make("li", "note", "Nothing but moves.")];
}
