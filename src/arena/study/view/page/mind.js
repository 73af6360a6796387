/* exported insightOf, drawPlan, planList, choiceList */

/** What our bot makes of the scene's turn, if it is shown. @param {Replay} replay @param {Scene} scene */
function insightOf(replay, scene) {
  return scene.mind === null ? null : replay.turns[scene.turn].insights[scene.mind];
}

/** @param {string} route @param {Replay} replay */
function placesOf(route, { width, height }) {
  const places = [Number.parseInt(route, 10)];
  let [x, y] = [places[0] % width, Math.floor(places[0] / width)];
  for (const move of route.replace(/^\d+/, "")) {
    x = (x + width + Number(move === "R") - Number(move === "L")) % width;
    y = (y + height + Number(move === "D") - Number(move === "U")) % height;
    places.push(y * width + x);
  }
  return places;
}

/** @param {Painter} paint @param {Replay} replay @param {Scene} scene */
function drawPlan(paint, replay, scene) {
  const plan = insightOf(replay, scene)?.plans[scene.plan];
  if (!plan || scene.mind === null || scene.hiddenLayers.has("plans")) return;
  const style = { stroke: COLOURS[scene.mind], width: 0.08, dash: [0.1, 0.15] };
  for (const route of plan.routes) paint.route(placesOf(route, replay), style);
}

/** @param {number} value */
function figure(value) {
  return value.toFixed(2);
}

/** @param {Insight | null} insight @param {number} chosen @param {(plan: number) => void} choose */
function planList(insight, chosen, choose) {
  if (!insight?.plans.length) return make("p", "note", "No plan in this turn.");
  /** @type {[string, number][]} */
  const labels = insight.plans.map((plan, index) => [`${index + 1}. ${plan.note}`, index]);
  const buttons = toggles("plan", labels, chosen, choose);
  const rows = insight.plans.map((plan, index) => {
    return [buttons[index], plan.orders, figure(plan.score), ...plan.terms.map(figure)];
  });
  return table([["plan", "answer", "score", ...insight.terms], ...rows]);
}

/** Every order of one pac, the best first. @param {Insight | null} insight @param {number} pac */
function choiceList(insight, pac) {
  const choices = insight?.choices.find((choices) => choices.pac === pac);
  if (!insight || !choices) return [make("p", "note", "It has no order to give in this turn.")];
  const rows = choices.orders.map(([order, score, death, trap, reply, terms], index) => {
    const name = index === choices.played ? make("b", "played", `${order} ◂ played`) : order;
    return [name, figure(score), percent(death), percent(trap), reply, ...terms.map(figure)];
  });
  const headings = ["order", "score", "death", "trap", "punished by", ...insight.terms];
  const rules = choices.rules.map((rule) => make("p", "note", rule));
  return [table([headings, ...rows]), ...rules];
}
