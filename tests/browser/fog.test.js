// A player's view holds only what `pacarena inputs` sent it, and its own answer.

import assert from "node:assert/strict";
import { duelled, HOSTILE, played } from "./games.js";
import { hover, onPage, picture, press, roster, turnOf } from "./harness.js";

const pacman = played("pacman", "pacman", "greedy", "greedy", "--seed", "0");
const duel = duelled();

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

for (const league of ["3", "4"]) {
  const game = played(`league${league}`, "pacman", "greedy", "greedy", "--seed", "7", "--league", league);
  onPage(`league ${league}: the panels agree with the inputs`, `${game.url}#view=0`, async (page) => {
    for (let turn = 2; turn <= game.answers(0).length; turn += 5) {
      await page.locator("#slider").fill(`${turn}`);
      const [scores, ...lines] = game.input(0, turn).map((line) => line.split(" "));
      assert.deepEqual(await page.locator(".score").allTextContents(), scores);
      assert.deepEqual(await page.locator(".answer").allTextContents(), [game.answers(0)[turn - 1]]);
      for (const [player, mine] of [[0, "1"], [1, "0"]]) {
        const sent = lines.filter((words) => words.length === 7 && words[1] === mine).map(([id, , x, y, kind, ...timers]) => {
          return kind === "DEAD" ? [id] : [id, `${x}, ${y}`, kind.toLowerCase(), ...timers];
        });
        const shown = (await roster(page, player)).map((row) => (row[1].startsWith("dead") ? [row[0]] : row));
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

const quiet = duelled("quiet", "SPEED 0");
onPage("the board does not depend on the rival's answer", `${duel.url}#view=1`, async (page) => {
  const pictures = [await picture(page), await picture(page, "#chart")];
  await page.goto(`${quiet.url}#view=1`);
  assert.deepEqual([await picture(page), await picture(page, "#chart")], pictures);
});

onPage("the belief is the viewer's own", `${pacman.url}#turn=7&view=1`, async (page) => {
  const hashes = [];
  for (const key of ["b", "b", "b", "v", "v"]) {
    await press(page, key);
    hashes.push(new URL(page.url()).hash.replace("#turn=7", ""));
  }
  assert.deepEqual(hashes, ["&view=1&belief=1", "&view=1", "&view=1&belief=1", "&belief=1", "&view=0&belief=0"]);
});
