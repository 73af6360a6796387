// The win chance, the turning points, and the index of `review --html`.

import assert from "node:assert/strict";
import { HOSTILE, played, scripted } from "./games.js";
import { onPage, turnOf } from "./harness.js";

const pacman = played("pacman", "pacman", "greedy", "greedy", "--seed", "0");
const tron = played("tron", "tron", "greedy", "greedy", "greedy", "--seed", "3");

for (const [name, game] of Object.entries({ pacman, tron })) {
  onPage(`${name}: the chances and turning points are those of review`, game.url, async (page) => {
    const { chances, turning_points: points } = game.review();
    const items = await page.locator("#points li").allTextContents();
    assert.ok(points.length > 0 && points.every((point, index) => items[index].endsWith(point.cause)));
    const { turn, player } = points.at(-1);
    await page.locator("#points a").last().click();
    await page.waitForFunction((turn) => document.querySelector("#slider").value === `${turn}`, turn);
    const shown = Number((await page.locator(".chance").nth(player).innerText()).match(/\d+/));
    assert.ok(Math.abs(shown - 100 * chances[turn - 1][player]) <= 1);
    await page.goBack();
    await page.waitForFunction(() => document.querySelector("#slider").value === "1");
  });
}

onPage("the chart shades each player's chance", pacman.url, async (page) => {
  const { chances } = pacman.review();
  const turn = chances.length - 3;
  const amber = await page.locator("#chances").evaluate((canvas, part) => {
    const { data } = canvas.getContext("2d").getImageData(part * canvas.width, 14, 1, canvas.height - 28);
    const reds = data.filter((_, index) => index % 4 === 0);
    return reds.filter((red) => red > 200).length / reds.length;
  }, (turn + 0.5) / chances.length);
  assert.ok(Math.abs(amber - chances[turn][0]) < 0.1, `${amber}`);
});

onPage("the index links to a replay at its turning point", pacman.index(), async (page) => {
  const { player, turning_points: points } = pacman.review();
  await page.locator("li a").first().click();
  await page.waitForURL(/#turn=/);
  assert.equal(await turnOf(page), points.find((point) => point.player === player).turn);
  assert.ok(await page.isVisible("#mind"));
});

onPage("a row of the ranking links to its replay, which links back", pacman.index(), async (page) => {
  await page.locator("td a").first().click();
  await page.waitForURL(/#turn=/);
  await page.locator('a[href="index.html"]').click();
  await page.waitForURL(/index\.html$/);
  assert.match(await page.innerText("#method"), /quick estimates/);
});

const illegal = scripted("illegal", [[{ stdout: HOSTILE }, { stdout: "WAIT 0" }]], [-1, 258]);
onPage("an illegal answer in the index stays text", illegal.index(), async (page) => {
  assert.ok((await page.innerText("li")).includes(HOSTILE));
  assert.equal(await page.locator("img").count(), 0);
});
