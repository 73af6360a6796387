// The replay page in a real browser. `.ci/browser` runs this.

import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { played, scripted } from "./games.js";

const HOSTILE = "</script><img src=x onerror=alert(1)>";

const pacman = played("pacman", "pacman", "greedy", "greedy", "--seed", "0");
const wood = played("wood", "pacman", "greedy", "greedy", "--seed", "0", "--league", "2");
const tron = played("tron", "tron", "greedy", "greedy", "greedy", "greedy", "--seed", "3");
// Player 0's pac 1 speeds from (12, 7) to (10, 7). The two pacs 3 bump in the tunnel, until one switches and kills.
const duel = scripted("duel", [
  [{ stdout: `SPEED 1 ${HOSTILE}|MOVE 3 30 7`, stderr: HOSTILE }, { stdout: "MOVE 3 0 7" }],
  [{ stdout: "MOVE 1 10 7|SWITCH 3 PAPER" }, { stdout: "MOVE 3 0 7" }],
]);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** A test on an open page, which also fails on any error, dialog or request. */
function onPage(name, url, check) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    const troubles = [];
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.stack));
    page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
    await page.goto(url);
    await check(page);
    await page.close();
    assert.deepEqual(troubles, []);
  });
}

const turnOf = async (page) => Number(await page.inputValue("#slider"));
const picture = async (page) => hash("sha1", await page.locator("#board").evaluate((canvas) => canvas.toDataURL()));

async function hover(page, x, y) {
  const { width, height } = JSON.parse(await page.textContent("#replay"));
  const box = await page.locator("#board").boundingBox();
  await page.mouse.move(box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height);
  return page.innerText("#tip");
}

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
      await page.goto(`${game.url}#${hash}`);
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

onPage("a player's view holds just the pellets and pacs of its input", `${pacman.url}#turn=7&view=1`, async (page) => {
  const lines = pacman.input(1, 7).map((line) => line.split(" "));
  const pellets = lines.filter((words) => words.length === 3).map(([x, y]) => `(${x}, ${y})`);
  const pacs = lines.filter((words) => words.length === 7 && words[4] !== "DEAD").map(([, , x, y]) => `(${x}, ${y})`);
  const tips = await page.locator("#board").evaluate((board) => {
    const { width, height } = JSON.parse(document.querySelector("#replay").textContent);
    const box = board.getBoundingClientRect();
    return Array.from({ length: width * height }, (_, place) => {
      const clientX = box.x + (((place % width) + 0.5) * box.width) / width;
      const clientY = box.y + ((Math.floor(place / width) + 0.5) * box.height) / height;
      board.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
      return [...document.querySelector("#tip").children].map((line) => line.textContent);
    });
  });
  const places = (word) => tips.filter((tip) => tip.join().includes(word)).map(([place]) => place);
  assert.deepEqual([places("pellet").sort(), places("pac ").sort()], [pellets.sort(), pacs.sort()]);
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
