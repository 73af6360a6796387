/* exported PLAN_LAYER, insightOf, insightsOf, drawPlan, showPlans, showChoices */

/** @type {Board["layers"][0]} */
const PLAN_LAYER = { name: "plans", isIn: ({ plans }) => plans.length > 0 };

/** What a bot makes of the scene's turn, if it is shown. @param {Replay} replay @param {Scene} scene */
function insightOf(replay, scene) {
  return scene.mind === null ? null : (replay.turns[scene.turn].insights[scene.mind] ?? null);
}

/** The same of all turns. A bot may report only some kinds of thought, or none. @param {Replay} replay @param {Scene} scene */
function insightsOf(replay, scene) {
  return replay.turns.flatMap((_, turn) => insightOf(replay, { ...scene, turn }) ?? []);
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
  if (!plan || scene.mind === null || scene.hiddenLayers.has(PLAN_LAYER.name)) return;
  const style = { stroke: COLOURS[scene.mind], width: 0.08, dash: [0.1, 0.15] };
  for (const route of plan.routes) paint.route(placesOf(route, replay), style);
}

/** As `explain` prints it. @param {number | null} value */
function figure(value) {
  return value === null ? "–" : `${value < 0 ? "" : "+"}${value.toFixed(2)}`;
}

/** @param {Replay} replay @param {Scene} scene @param {(plan: number) => void} choose */
function showPlans(replay, scene, choose) {
  const insight = insightOf(replay, scene);
  byId("reconstruction").textContent = replay.reconstruction[scene.mind ?? 0];
  if (!insight?.plans.length) {
    const plans = insightsOf(replay, scene).some(({ plans }) => plans.length > 0);
    return byId("plans").replaceChildren(make("p", "", plans ? "No plan in this turn." : "No plans for this player."));
  }
  /** @type {[string, number][]} */
  const labels = insight.plans.map((plan, index) => [`${index + 1}. ${plan.note}`, index]);
  const buttons = toggles("plan", labels, scene.plan, choose);
  const rows = insight.plans.map((plan, index) => {
    // A line breaks between commands, not inside one.
    const commands = plan.orders.split(/(?<=\| )/).map((command) => make("span", "command", command));
    return [buttons[index], make("span", "", ...commands), figure(plan.score), ...plan.terms.map(figure)];
  });
  showTable(byId("plans"), ["plan", "answer", "score", ...insight.terms], rows);
}

/** Every order of the scene's pac, the best first. @param {Replay} replay @param {Scene} scene */
function showChoices(replay, scene) {
  const insight = insightOf(replay, scene);
  const choices = insight?.choices.find(({ pac }) => pac === scene.pac);
  byId("pac-title").textContent = `The choices of player ${scene.mind}'s pac ${scene.pac}`;
  byId("remarks").replaceChildren(...(choices?.remarks ?? []).map((remark) => make("p", "", remark)));
  if (!insight || !choices) {
    const isReported = insightsOf(replay, scene).some(({ choices }) => choices.length > 0);
    const reason = isReported ? "It has no order to give in this turn." : "No choices are reported for this player.";
    return byId("orders").replaceChildren(make("p", "note", reason));
  }
  const ifWeighed = (/** @type {string[]} */ risks) => (choices.hasRisks ? risks : []);
  const rows = choices.orders.map(([order, score, risks, terms], index) => {
    const marks = /** @type {const} */ (["played", "chosen"]).filter((mark) => choices[mark] === index);
    const name = marks.length > 0 ? make("b", "marked", `${order} ◂ ${marks.join(", ")}`) : order;
    return [name, figure(score), ...ifWeighed(risks.length > 0 ? risks : ["0%", "0%", ""]), ...terms.map(figure)];
  });
  const risks = ifWeighed(["death", "trap", "punished by"]);
  showTable(byId("orders"), ["order", "score", ...risks, ...insight.terms], rows);
}
