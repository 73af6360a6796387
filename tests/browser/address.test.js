// The address, and the turning points that link to one.

import assert from "node:assert/strict";
import { duelled, HOSTILE, played } from "./games.js";
import { hashOf, isOnScreen, LAPTOP, load, onPage, PHONE, picture, playByHand, press, turnOf } from "./harness.js";

const pacman = played("pacman", "pacman", "greedy", "greedy", "--seed", "0");
const duel = duelled();

const everything = async (page) => [await picture(page), await page.locator("main, aside").allInnerTexts()];

onPage("a reload, a link and Back give the same picture", `${duel.url}#turn=2&belief=0`, async (page) => {
  await press(page, "ArrowDown", "+", "p");
  await page.click("#plan-1");
  await page.getByLabel("pellet odds").uncheck();
  const [address, expected] = [await page.evaluate(() => location.href), await everything(page)];
  assert.equal(new URL(address).hash, "#turn=2&step=1&belief=0&plan=2&pac=0&hide=pellet%20odds&zoom=1.5");
  await page.reload();
  assert.deepEqual(await everything(page), expected);
  await page.evaluate(() => (location.hash = "#turn=1&view=1"));
  await page.waitForFunction(() => document.querySelector("#slider").value === "1");
  await page.goBack();
  await page.waitForFunction(() => document.querySelector("#slider").value === "2");
  assert.deepEqual(await everything(page), expected);
  await load(page, address);
  assert.deepEqual(await everything(page), expected);
});

onPage("the address keeps the final position", pacman.url, async (page) => {
  await press(page, "End");
  const expected = await everything(page);
  await page.reload();
  assert.deepEqual(await everything(page), expected);
});

onPage("the address follows a playback", pacman.url, async (page) => {
  await press(page, "Space");
  await page.waitForFunction(() => /^#turn=([3-9]|\d\d)/.test(location.hash));
  assert.equal(await page.innerText("#play"), "Pause");
});

const scrolled = (page) => page.locator("#stage").evaluate((stage) => [stage.scrollLeft, stage.scrollTop].map(Math.round));

onPage("the address keeps the place of a zoom", `${duel.url}#zoom=2&at=x,999`, async (page) => {
  assert.equal(await hashOf(page), "#turn=1&zoom=2");
  await page.mouse.move(100, 200);
  const cell = (await page.innerText("#tip")).match(/\d+/g).slice(0, 2);
  await press(page, "+");
  assert.equal(await hashOf(page), `#turn=1&zoom=3&at=${cell}`);
  await page.locator("#stage").evaluate((stage) => stage.scrollTo(1500, 77));
  await page.waitForFunction((old) => !location.hash.endsWith(old), `at=${cell}`);
  const address = await page.evaluate(() => location.href);
  await load(page, address);
  assert.deepEqual(await scrolled(page), [1500, 77]);
  await press(page, "ArrowRight");
  assert.deepEqual(await scrolled(page), [1500, 77]);
});

const POINT = { turn: 30, last_turn: 30, player: 0, change: -0.43, cause: "a cause", pac: null };
const pointed = pacman.edited("pointed", (replay) => Object.assign(replay, { turningPoints: [POINT], isEstimate: true }));

onPage("a turning point's link keeps the layers and the zoom", `${pointed}#turn=2&zoom=2&at=8,5`, async (page) => {
  await page.getByLabel("moves").uncheck();
  const expected = "#turn=30&hide=moves&zoom=2&at=8,5";
  assert.equal(await page.getAttribute("#point-0", "href"), expected);
  await page.click("#point-0");
  assert.deepEqual([await hashOf(page), await page.getByLabel("moves").isChecked()], [expected, false]);
  await page.goBack();
  await page.waitForFunction(() => document.querySelector("#slider").value === "2");
});

for (const [target, expected] of [["#point-0", "#turn=30&belief=0"], ["#plan-1", "#turn=2&belief=0&plan=2"]]) {
  onPage(`a playback does not lose a click on ${target}`, `${pointed}#turn=2&belief=0`, async (page) => {
    await page.hover(target);
    const advance = await playByHand(page);
    await page.mouse.down();
    for (let frame = 0; frame < 3; frame++) await advance(400);
    await page.mouse.up();
    await advance(400);
    assert.deepEqual([await hashOf(page), await page.innerText("#play")], [expected, "Play"]);
  });
}

for (const [name, screen] of Object.entries({ PHONE, LAPTOP })) {
  const check = async (page) => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok(!(await isOnScreen(page, "#board")));
    await page.click("#point-0");
    assert.deepEqual([await turnOf(page), await isOnScreen(page, "#board")], [30, true]);
  };
  onPage(`${name}: following a turning point shows the board`, pointed, check, screen);
}

const confirmed = pacman.edited("confirmed", (replay) => {
  const turningPoints = [{ ...POINT, interval: [-0.55, 0.02], advice: HOSTILE }];
  Object.assign(replay, { turningPoints, isEstimate: false, index: "pointed.html" });
});
onPage("a turning point has its interval and advice, or is marked as an estimate", confirmed, async (page) => {
  assert.equal(await page.textContent("#points li"), `● Turn 30 -43 points (-55 to +2) a cause${HOSTILE}`);
  assert.ok(!(await page.isVisible("#estimate")));
  await page.click("#index");
  await page.waitForURL(/pointed/);
  assert.deepEqual([await page.isVisible("#estimate"), await page.isVisible("#index")], [true, false]);
  assert.match(await page.textContent("#points li"), /about -43 points/);
});
