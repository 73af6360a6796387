// The replay page in a real browser. `.ci/browser` runs this.

import assert from "node:assert/strict";
import { duelled, HOSTILE, played } from "./games.js";
import { hover, onPage, picture, press, roster, turnOf } from "./harness.js";

const pacman = played("pacman", "pacman", "greedy", "greedy", "--seed", "0");
const wood = played("wood", "pacman", "greedy", "greedy", "--seed", "0", "--league", "2");
const tron = played("tron", "tron", "greedy", "greedy", "greedy", "greedy", "--seed", "3");
const duel = duelled();

for (const [name, game] of Object.entries({ pacman, wood, tron })) {
  const turns = Math.max(...game.scores.map((_, player) => game.answers(player).length));

  onPage(`${name}: the keys and the slider step through to the record's scores`, game.url, async (page) => {
    const start = await picture(page);
    for (const [key, turn] of [["ArrowRight", 2], ["ArrowRight", 3], ["ArrowLeft", 2], ["End", turns], ["Home", 1]]) {
      await page.keyboard.press(key);
      assert.equal(await turnOf(page), turn);
      assert.equal((await picture(page)) === start, turn === 1);
    }
    await page.locator("#slider").fill(`${turns}`);
    assert.equal(await page.innerText("#turn"), `Turn ${turns} / ${turns}`);
    assert.deepEqual(await page.locator(".score").allInnerTexts(), game.scores);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await turnOf(page), turns - 1);
  });

  onPage(`${name}: space plays and pauses, and the game plays to its end`, `${game.url}#belief=0`, async (page) => {
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.querySelector("#slider").value > 1);
    await page.keyboard.press("Space");
    assert.equal(await page.innerText("#play"), "Play");
    await page.locator("#slider").fill(`${turns - 20}`);
    await page.selectOption("#speed", "10");
    await page.click("#play");
    await page.waitForFunction(() => document.querySelector("#phase").textContent.startsWith("after"));
    assert.deepEqual(await page.locator(".score").allInnerTexts(), game.scores);
  });

  onPage(`${name}: the address opens a turn, paused, with its answers`, `${game.url}#turn=12`, async (page) => {
    const answers = (turn) => game.scores.map((_, player) => game.answers(player)[turn - 1]);
    assert.deepEqual(await page.locator(".answer").allInnerTexts(), answers(12));
    assert.equal(await page.innerText("#play"), "Play");
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => location.hash === "#turn=13");
    for (const [hash, turn] of [["turn=5", 5], ["turn=9999", turns], ["turn=x&view=7&belief=-1", 1]]) {
      await page.evaluate((hash) => (location.hash = hash), hash);
      await page.waitForFunction((wanted) => document.querySelector("#slider").value === `${wanted}`, turn);
    }
  });

  onPage(`${name}: a click on the chart jumps to its turn`, game.url, async (page) => {
    const { width } = await page.locator("#chart").boundingBox();
    await page.click("#chart", { position: { x: (9.5 / turns) * (width - 2), y: 40 } });
    assert.equal(await turnOf(page), 10);
  });

  onPage(`${name}: the plans are shown, as a reconstruction`, `${game.url}#turn=4`, async (page) => {
    const plain = await picture(page);
    await page.keyboard.press("b");
    assert.match(await page.innerText("#mind"), /reconstruction/);
    assert.notEqual(await picture(page), plain);
    await page.locator("#plans button").last().click();
    assert.equal(await page.locator("#plans button").last().getAttribute("aria-pressed"), "true");
  });
}

onPage("space pauses once, even on the focused button", pacman.url, async (page) => {
  await page.selectOption("#speed", "0.25");
  await page.click("#play");
  await page.keyboard.press("Space");
  assert.equal(await page.innerText("#play"), "Play");
});

onPage("the belief lies over the truth", `${pacman.url}#turn=1&belief=0`, async (page) => {
  assert.match(await hover(page, 18, 7), /^\(18, 7\)\nplayer 1, pac 1: PAPER.*100% enemy 1 \(PAPER/s);
  assert.match(await hover(page, 15, 9), /believed: 100% pellet/);
  const all = await picture(page);
  await page.getByLabel("pellet odds").uncheck();
  await hover(page, 15, 9);
  assert.notEqual(await picture(page), all);
});

onPage("bumps, both steps of a boosted turn and kills are shown", duel.url, async (page) => {
  assert.match(await page.innerText("#events"), /pac 1 speeds up.*0's pac 3 is blocked from \(30, 7\)/s);
  await page.keyboard.press("ArrowRight");
  assert.match(await page.innerText("#events"), /switches to PAPER.*1's pac 3 \(ROCK\) is killed by pac 3 \(PAPER\)/s);
  for (const x of [12, 11, 10]) {
    assert.match(await hover(page, x, 7), /player 0, pac 1: PAPER, speed 5, cooldown 9/);
    await page.keyboard.press("ArrowDown");
  }
  assert.equal(await turnOf(page), 3);
  assert.match(await page.innerText(".fault"), /timeout in turn 3/);
});

onPage("a bot's message, stderr and name stay text", duel.url, async (page) => {
  for (const part of [".answer", ".stderr", ".player table", ".player h2"]) {
    assert.ok((await page.locator(part).first().textContent()).includes(HOSTILE), part);
  }
  assert.equal(await page.locator("img").count(), 0);
});

const shot = tron.answers(0).indexOf("DEPLOY") + 1;
onPage("tron: a shot clears a trail cell, and territory is shown", `${tron.url}#turn=${shot}`, async (page) => {
  const [x, y] = (await page.innerText("#events")).match(/Player 0 deploys .* clears \((\d+), (\d+)\)/).slice(1);
  assert.ok(tron.input(0, shot + 1).slice(6).includes(`${x} ${y}`));
  assert.match(await hover(page, Number(x), Number(y)), /trail/);
  await page.keyboard.press("ArrowDown");
  assert.doesNotMatch(await page.innerText("#tip"), /trail/);
  await page.keyboard.press("Home");
  assert.match(await hover(page, 0, 0), /territory|contested/);
});

onPage("the panel follows the steps, and knows the dead", `${duel.url}#turn=2`, async (page) => {
  const seen = [];
  for (let step = 0; step <= 2; step++) {
    seen.push([(await roster(page, 0))[1][1], (await roster(page, 0))[3][2], (await roster(page, 1))[3][1]]);
    await press(page, "ArrowDown");
  }
  const dead = "dead in turn 2";
  assert.deepEqual(seen, [["12, 7", "rock", "30, 7"], ["11, 7", "paper", dead], ["10, 7", "paper", dead]]);
  assert.deepEqual((await roster(page, 1))[3], ["3", dead]);
});

onPage("at the end the panel has the final cells", wood.url, async (page) => {
  await press(page, "End");
  const { width, turns } = JSON.parse(await page.textContent("#replay"));
  const ends = turns.at(-1).pacs.filter((pac) => pac.player === 0).map((pac) => pac.path.at(-1));
  const cells = (await roster(page, 0)).map((row) => row[1]);
  assert.deepEqual(cells, ends.map((place) => `${place % width}, ${Math.floor(place / width)}`));
});

onPage("the heading names a timeout", duel.url, async (page) => {
  assert.match(await page.innerText("#result"), /player 0 had a timeout in turn 3/);
});

const crowd = played("crowd", "tron", "greedy", "greedy", "greedy", "greedy", "--seed", "24");
onPage("tron: the ranks, the true cause of a crash, and when a drone went out", `${crowd.url}#turn=42`, async (page) => {
  assert.match(await page.innerText("#result"), /^Players \d and \d share first place/);
  const ranks = crowd.scores.map((score) => crowd.scores.filter((other) => Number(other) > Number(score)).length + 1);
  assert.deepEqual((await page.locator(".rank").allInnerTexts()).map((text) => Number(text.match(/\d/))), ranks);
  const swaps = [...(await page.innerText("#events")).matchAll(/Player (\d) crashes head-on into player (\d).*swap/g)];
  assert.deepEqual([swaps.length, swaps[0][1], swaps[0][2]], [2, swaps[1][2], swaps[1][1]]);
  const card = page.locator(".player").nth(Number(swaps[0][1]));
  assert.doesNotMatch(await card.textContent(), /out in/);
  await press(page, "ArrowDown");
  assert.match(await card.textContent(), /out in turn 42/);
  await press(page, "End");
  assert.match(await card.textContent(), /out in turn 42/);
});

const trailCrash = tron.review().events.findIndex((events) => events.some(({ text }) => text.includes("trail at"))) + 1;
onPage("tron: a crash names the trail's owner", `${tron.url}#turn=${trailCrash}`, async (page) => {
  const crash = /Player (\d) crashes into (?:its own|player (\d)'s) trail at \((\d+), (\d+)\)/;
  const [, player, owner, x, y] = (await page.innerText("#events")).match(crash);
  assert.match(await hover(page, Number(x), Number(y)), new RegExp(`player ${owner ?? player}'s`));
});
