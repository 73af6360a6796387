// The pages of `ladder`, `report` and `tune` in a real browser. `.ci/browser` runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const HOSTILE = "</svg><img src=x onerror=alert(1)>";

const folder = mkdtempSync(join(tmpdir(), "pellet-league-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function json(words) {
  const options = { cwd: folder, encoding: "utf8", stdio: "pipe" };
  return JSON.parse(execFileSync(process.env.PACARENA, [...words.split(" "), "--json"], options));
}

/** Runs a command and opens its page. Any error, dialog or request fails the test. */
async function onPage(words, check) {
  const result = json(`${words} --html page.html`);
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const troubles = [];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  await check(page, result);
  assert.equal(await page.locator("img, script").count(), 0);
  await page.close();
  assert.deepEqual(troubles, []);
}

/** The rows of the table that has this heading. */
function rows(page, heading) {
  const table = page.locator("table", { has: page.locator("th").getByText(heading, { exact: true }) }).first();
  return table.evaluate(({ rows }) => [...rows].slice(1).map((row) => [...row.cells].map((cell) => cell.innerText)));
}

/** A plot's lines and dots in the units of one axis, read off that axis's own numbers. */
async function readPlot(page, caption, axis) {
  const drawn = await page.locator("figure", { hasText: caption }).first().evaluate((figure, axis) => {
    const all = (selector) => [...figure.querySelectorAll(`.wide ${selector}`)];
    const ticks = all(`text[text-anchor=${axis === "x" ? "middle" : "end"}]`);
    return {
      ticks: ticks.map((tick) => [Number(tick.getAttribute(axis)), Number(tick.textContent)]),
      lines: all("polyline[stroke-width='2']").map((line) => [...line.points].map((point) => point[axis])),
      dots: all("circle").map((dot) => Number(dot.getAttribute(`c${axis}`))),
    };
  }, axis);
  const ticks = drawn.ticks.filter(([, value]) => !Number.isNaN(value));
  const [[firstPixel, first], [lastPixel, last]] = [ticks[0], ticks.at(-1)];
  const perPixel = (last - first) / (lastPixel - firstPixel);
  const read = (pixel) => first + (pixel - firstPixel) * perPixel;
  const assertAt = (pixel, value) =>
    assert.ok(Math.abs(read(pixel) - value) <= 2.5 * Math.abs(perPixel), `${caption}: ${read(pixel)} is not ${value}`);
  return { ...drawn, assertAt };
}

/** Each row of a plot of intervals is at its `[value, low, high]`. */
async function assertIntervals(page, caption, expected) {
  const { dots, lines, assertAt } = await readPlot(page, caption, "x");
  assert.equal(dots.length, expected.length);
  expected.forEach((values, row) => [dots[row], ...lines[row]].forEach((pixel, end) => assertAt(pixel, values[end])));
}

function rename(file, from, to) {
  writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(from, to));
}

test("a ladder's page has its ratings and intervals, and a name stays text", async () => {
  json("ladder tron odd=greedy:seed=1 greedy search:work=5 --games 24 --seed 1 --jobs 1 --out ladder.jsonl");
  rename("ladder.jsonl", "odd", HOSTILE);
  await onPage("ladder tron --out ladder.jsonl", async (page, { bots }) => {
    const figures = bots.map((bot) => [bot.elo, bot.low, bot.high]);
    await assertIntervals(page, "Ratings", figures);
    const shown = (await rows(page, "Elo")).map((row) => [row[1], ...row.slice(2, 6).map(Number)]);
    assert.deepEqual(shown, bots.map((bot, row) => [bot.name, ...figures[row].map((elo) => Math.round(elo) + 0), bot.games]));
    assert.ok((await page.locator(".wide svg").textContent()).includes(HOSTILE));
  });
});

test("a report's page has the test's path and the score by kind of maze", async () => {
  json("match pacman greedy greedy:seed=1 --games 40 --seed 1 --jobs 1 --out match.jsonl");
  rename("match.jsonl", "greedy:seed=1", HOSTILE);
  await onPage("report match.jsonl --sprt 0,30", async (page, report) => {
    const heights = await readPlot(page, "sequential test", "y");
    heights.assertAt(heights.lines[0][0], 0);
    heights.assertAt(heights.lines[0].at(-1), report.sprt.llr);
    const games = await readPlot(page, "sequential test", "x");
    games.assertAt(games.lines[0].at(-1), report.games);
    for (const [title, key] of [["rival", "by_rival"], ["pacs", "by_pacs"], ["maze size (cells)", "by_cells"]]) {
      const percents = report[key].map((group) => [group.score, ...group.score_interval].map((share) => 100 * share));
      await assertIntervals(page, `Score by ${title}`, percents);
      const shown = (await rows(page, title)).map(([name, games, wins]) => [name, Number(games), Number(wins)]);
      assert.deepEqual(shown, report[key].map(({ name, games, wins }) => [name, games, wins]));
    }
  });
});

test("a tuning's page has each parameter's path from its start to its tuned value", async () => {
  const words = "tune tron --work 1 --parameters trust,hope --games 24 --batch 2 --rate 10 --seed 1 --jobs 1";
  await onPage(`${words} --players 3`, async (page, { parameters }) => {
    for (const { name, start, tuned } of parameters) {
      const { lines, assertAt } = await readPlot(page, `${name}:`, "y");
      assert.equal(lines[0].length, 5);
      assertAt(lines[0][0], start);
      assertAt(lines[0].at(-1), tuned);
    }
    const shown = (await rows(page, "parameter")).map((row) => [row[0], Number(row[4])]);
    assert.deepEqual(shown, parameters.map(({ name, tuned }) => [name, tuned]));
  });
});
