/* exported byId, make, playerCard, eventList, planList, choices */

// Whatever comes from a bot reaches the page through `make`, and so only ever as a text node.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {string[][]} rows Headings first. */
function table(rows) {
  const cells = (/** @type {string[]} */ row, /** @type {number} */ index) => row.map((text) => make(index ? "td" : "th", "", text));
  return make("table", "", ...rows.map((row, index) => make("tr", "", ...cells(row, index))));
}

/** A row of buttons of which one is pressed. @template T @param {[string, T][]} options @param {T} chosen @param {(value: T) => void} choose */
function choices(options, chosen, choose) {
  return options.map(([label, value]) => {
    const button = make("button", "", label);
    button.setAttribute("aria-pressed", `${value === chosen}`);
    button.addEventListener("click", () => choose(value));
    return button;
  });
}

/** @param {Answer | null} answer @returns {HTMLElement[]} */
function answerLines(answer) {
  if (!answer) return [make("p", "note", "Out of the game.")];
  const time = answer.ms === null ? "" : ` · ${answer.ms.toFixed(1)} ms`;
  return [
    ...(answer.text === null ? [] : [make("h3", "", `Answer${time}`), make("pre", "answer", answer.text || " ")]),
    ...(answer.fault ? [make("p", "fault", `⚠ ${answer.fault}`)] : []),
    ...(answer.stderr ? [make("h3", "", "Stderr"), make("pre", "stderr", answer.stderr)] : []),
  ];
}

/** @param {Replay} replay @param {Board} board @param {Scene} scene @param {number} player */
function playerCard(replay, board, scene, player) {
  const { scores, answers } = replay.turns[scene.turn];
  const gain = scores[player] - (replay.turns[scene.turn - 1]?.scores[player] ?? 0);
  const name = make("h2", "", `${MARKS[player]} Player ${player} `, make("span", "note", replay.players[player]));
  const score = make("output", "score", `${scores[player]}`);
  score.title = `The score after this turn, in which it rose by ${gain}`;
  name.title = replay.players[player];
  const heading = make("header", "", name, make("span", "note", gain > 0 ? `+${gain}` : ""), score);
  const card = make("section", "card player", heading, table(board.roster(player, scene)), ...answerLines(answers[player]));
  card.style.setProperty("--player", COLOURS[player]);
  return card;
}

/** @param {GameEvent[]} events */
function eventList(events) {
  const items = events.map(({ text, player, grave }) => {
    const mark = make("span", "", `${MARKS[player]} `);
    mark.style.color = COLOURS[player];
    return make("li", grave ? "grave" : "", mark, text);
  });
  return items.length > 0 ? items : [make("li", "note", "Nothing but moves.")];
}

/** @param {Insight | null} insight @param {number} chosen @param {(plan: number) => void} choose @returns {HTMLElement[]} */
function planList(insight, chosen, choose) {
  if (!insight?.plans.length) return [make("p", "note", "No plan in this turn.")];
  const figure = (/** @type {number} */ value) => value.toFixed(2);
  const plans = table([
    ["plan", "answer", "score", ...insight.terms],
    ...insight.plans.map((plan) => ["", plan.orders, figure(plan.score), ...plan.terms.map(figure)]),
  ]);
  const buttons = choices(insight.plans.map((plan, index) => [`${index + 1}. ${plan.note}`, index]), chosen, choose);
  buttons.forEach((button, index) => plans.rows[index + 1].cells[0].append(button));
  return [plans];
}
