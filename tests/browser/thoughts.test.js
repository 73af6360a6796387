// A bot's plans, and a pac's choices.

import assert from "node:assert/strict";
import { duelled, HOSTILE } from "./games.js";
import { DESKTOP, isOnScreen, LAPTOP, middleOf, onPage, PHONE, picture, press, rowsOf } from "./harness.js";

const duel = duelled();

onPage("a pac's choices have the marks, figures and remarks of explain", `${duel.url}#turn=2`, async (page) => {
  await page.mouse.click(...(await middleOf(page, 0, 7)));
  assert.match(await page.textContent("#pac-title"), /player 0's pac 3/);
  const account = duel.explain("--player", "0", "--turn", "2", "--pac", "3");
  const lines = account.slice(account.indexOf("The orders of pac 3")).split("\n\n")[0].split("\n");
  const isOrder = (line) => /^\s*(MOVE|SPEED|SWITCH)/.test(line);
  const words = (text) => text.replaceAll("-0.00", "+0.00").trim().split(/\s+/);
  const rows = await rowsOf(page.locator("#orders table"));
  const shown = rows.map(([order, score, death, trap, reply, ...terms]) => {
    return [order.replace("◂", ""), score, ...terms, death, trap, reply].join(" ");
  });
  assert.deepEqual(shown.map(words), lines.filter(isOrder).map(words));
  assert.match(shown.join("\n"), /SWITCH 3 PAPER +played/);
  assert.match(shown.join("\n"), /chosen/);
  assert.deepEqual(await page.locator("#remarks p").allTextContents(), lines.slice(lines.findLastIndex(isOrder) + 1).filter(Boolean));
  await press(page, "v", "v");
  await page.mouse.click(...(await middleOf(page, 0, 7)));
  assert.ok(!(await page.isVisible("#pac")), "a player's view has no choices of the rival's");
});

const risky = duel.edited("risky", ({ turns }) => {
  const [first, second] = turns[1].insights[0].choices;
  first.orders[0][2] = ["<1%", "0%", "MOVE 1 17 13"];
  Object.assign(second, { hasRisks: false, remarks: [HOSTILE] });
});
onPage("a small risk is not shown as none, nor is an unknown one", `${risky}#turn=2&belief=0&pac=0`, async (page) => {
  assert.deepEqual((await rowsOf(page.locator("#orders table")))[0].slice(2, 5), ["<1%", "0%", "MOVE 1 17 13"]);
  await press(page, "p");
  assert.doesNotMatch(await page.textContent("#orders"), /death|%/);
  assert.equal(await page.textContent("#remarks"), HOSTILE);
});

/** The texts of the plans and choices that stick out of their card. */
function cutOff(page) {
  return page.locator(":is(#plans, #orders) td").evaluateAll((cells) => {
    const isCut = (cell) => cell.getBoundingClientRect().right > cell.closest(".card").getBoundingClientRect().right;
    return cells.filter((cell) => isCut(cell) || cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.textContent);
  });
}

for (const [name, screen] of Object.entries({ DESKTOP, LAPTOP, PHONE })) {
  const check = async (page) => {
    assert.ok((await page.locator("#orders td").count()) > 20);
    assert.deepEqual(await cutOff(page), []);
    for (const part of ["#board", "#plan-0"]) assert.ok(await isOnScreen(page, part), part);
  };
  onPage(`${name}: no choice is cut off, and the plans are in sight of their routes`, `${duel.url}#turn=2&belief=0&pac=3`, check, screen);
}

/** Player 0 is a user's bot that reports only plans, and player 1 has no thoughts. */
const foreign = duel.edited("foreign", (replay) => {
  const terms = [HOSTILE, ...Array.from({ length: 20 }, (_, index) => `a_long_term_${index}`)];
  const plan = { orders: HOSTILE, note: HOSTILE.repeat(9), score: null, terms: terms.map(() => 1), routes: ["229LL"] };
  for (const turn of replay.turns) turn.insights = [{ terms, plans: [plan], belief: null, choices: [] }, null];
  replay.reconstruction[1] = HOSTILE;
});

onPage("a user's bot may report only plans, or nothing", `${foreign}#belief=0&pac=3`, async (page) => {
  const layers = () => page.locator("#layers label").allTextContents();
  assert.deepEqual(await layers(), ["moves", "plans"]);
  assert.deepEqual((await rowsOf(page.locator("#plans table")))[0].slice(1, 4), [HOSTILE, "–", "+1.00"]);
  assert.deepEqual(await cutOff(page), []);
  assert.match(await page.innerText("#orders"), /No choices are reported/);
  const withRoute = await picture(page);
  await page.getByLabel("plans", { exact: true }).uncheck();
  assert.notEqual(await picture(page), withRoute);
  await page.click("#belief-1");
  assert.deepEqual([await layers(), await page.textContent("#reconstruction")], [["moves"], HOSTILE]);
  assert.match(await page.innerText("#plans"), /No plans for this player/);
  assert.equal(await page.locator("img").count(), 0);
});
