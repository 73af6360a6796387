// A player's view holds only what `pacarena inputs` sent it, and its own answer.

import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { duelled, HOSTILE, played, scripted } from "./games.js";
import { hashOf, hover, onPage, picture, playByHand, press, turnOf } from "./harness.js";

const pacman = played("pacman", "pacman", "greedy", "greedy", "--seed", "0");
const duel = duelled();

onPage("a player's view holds just the pellets and pacs of its input", `${pacman.url}#turn=7&view=1`, async (page) => {
  const sent = pacman.turnsSent(1)[6];
  const pellets = sent.pellets.map(([x, y]) => `(${x}, ${y})`);
  const pacs = sent.pacs.filter((words) => words[4] !== "DEAD").map(([, , x, y]) => `(${x}, ${y})`);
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

/** The scores, answers and rosters in each of these turns. */
function readPanels(turns) {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const texts = (selector, within) => all(selector, within).map((element) => element.textContent);
  return turns.map((turn) => {
    Object.assign(document.querySelector("#slider"), { value: turn }).dispatchEvent(new Event("input"));
    const rosters = all(".player table").map((table) => all("tr", table).slice(1).map((row) => texts("td", row)));
    return { turn, scores: texts(".score"), answers: texts(".answer"), rosters };
  });
}

for (const league of ["3", "4"]) {
  const game = played(`league${league}`, "pacman", "greedy", "greedy", "--seed", "7", "--league", league);
  onPage(`league ${league}: the panels agree with the inputs`, `${game.url}#view=0`, async (page) => {
    const inputs = game.turnsSent(0);
    const turns = [...inputs.keys()].map((index) => index + 1).filter((turn) => turn % 5 === 2);
    for (const { turn, scores, answers, rosters } of await page.evaluate(readPanels, turns)) {
      assert.deepEqual([scores, answers], [inputs[turn - 1].scores, [game.answers(0)[turn - 1]]]);
      for (const [player, mine] of [[0, "1"], [1, "0"]]) {
        const sent = inputs[turn - 1].pacs.filter((words) => words[1] === mine).map(([id, , x, y, kind, ...timers]) => {
          return kind === "DEAD" ? [id] : [id, `${x}, ${y}`, kind.toLowerCase(), ...timers];
        });
        const shown = rosters[player].map((row) => (row[1].startsWith("dead") ? [row[0]] : row));
        // League 3 tells a player of its own dead by leaving them out.
        assert.deepEqual(shown.filter((row) => league === "4" || player === 1 || row.length > 1), sent, `turn ${turn}`);
      }
    }
  });
}

onPage("the rival's messages, stderr, deeds and the chances are not shown", `${duel.url}#view=1`, async (page) => {
  const text = await page.locator("main, aside").allInnerTexts();
  for (const secret of ["speed 1", "speeds up", "blocked", "stderr", "chance"]) {
    assert.ok(!text.join().toLowerCase().includes(secret), secret);
  }
  assert.ok(!(await page.locator(".player table").first().textContent()).includes(HOSTILE));
  assert.ok(!(await page.isVisible("#chances")) && !(await page.isVisible("#review")));
  await press(page, "ArrowDown");
  assert.equal(await turnOf(page), 2);
  assert.match(await hover(page, 0, 7), /player 0, pac 3: ROCK/);
  assert.doesNotMatch(await page.innerText("#events"), /dead|killed|switches/);
  await press(page, "ArrowRight");
  assert.match(await page.innerText("#events"), /Player 1's pac 3 is dead/);
});

/** The rival's answers. Its pac 3 faces player 0's across the tunnel, and its pac 4 is out of sight. */
const RIVALS = {
  blocks: ["WAIT 0", "WAIT 3"],
  yields: ["WAIT 0", "MOVE 3 20 7"],
  killsAndPlaysOn: ["WAIT 0", "SWITCH 3 PAPER", "WAIT 3", "WAIT 3"],
  runsUnseen: ["SPEED 4", "MOVE 4 15 1 hello"],
};

/** Player 0 boosts its pac 3, and gives this answer in turn 2. */
function twin(answer, rival) {
  const ours = ["SPEED 3", answer, "WAIT 0", "WAIT 0"];
  return scripted(rival, RIVALS[rival].map((stdout, turn) => [{ stdout: ours[turn] }, { stdout }]));
}

const SCENE = "#turn=2&view=0&belief=0&pac=3";
for (const [cells, answer, rivals] of [
  ["two cells", "MOVE 3 29 7", ["blocks", "yields", "killsAndPlaysOn"]],
  ["one cell", "MOVE 3 30 7", ["blocks", "runsUnseen"]],
]) {
  const games = rivals.map((rival) => twin(answer, rival));
  onPage(`equal inputs and an equal order of ${cells} give equal pixels, paused and playing`, `${games[0].url}${SCENE}`, async (page) => {
    const looks = [];
    for (const game of games) {
      assert.deepEqual(game.turnsSent(0).slice(0, 2), games[0].turnsSent(0).slice(0, 2));
      if (game !== games[0]) await page.goto(`${game.url}${SCENE}`);
      const look = [hash("sha1", await page.screenshot({ fullPage: true }))];
      const advance = await playByHand(page);
      for (const millis of [130, 200]) {
        await advance(millis);
        look.push(await picture(page));
      }
      looks.push(look);
    }
    assert.equal(new Set(looks[0]).size, 3);
    for (const look of looks) assert.deepEqual(look, looks[0]);
  });
}

const [far, near] = ["MOVE 3 29 7", "MOVE 3 30 7"].map((answer) => `${twin(answer, "blocks").url}#turn=2&view=0`);
onPage("a blocked pac's arrows go as far as it was sent", far, async (page) => {
  const twoArrows = await picture(page);
  await page.goto(near);
  assert.notEqual(await picture(page), twoArrows);
});

onPage("the belief is the viewer's own", `${pacman.url}#turn=7&view=1`, async (page) => {
  const hashes = [];
  for (const key of ["b", "b", "b", "v", "v"]) {
    await press(page, key);
    hashes.push((await hashOf(page)).replace("#turn=7", ""));
  }
  assert.deepEqual(hashes, ["&view=1&belief=1", "&view=1", "&view=1&belief=1", "&belief=1", "&view=0&belief=0"]);
});
