// The pages of `ladder`, `report` and `tune`.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { pacarena, pathOf, urlOf } from "./games.js";
import { onPage, PHONE, scrollsSideways } from "./harness.js";

const HOSTILE = "</svg><img src=x onerror=alert(1)>";

const json = (words) => JSON.parse(pacarena(...words.split(" "), "--json"));

/** Runs a command, and gives its JSON with the address of its page. */
function plotted(name, words) {
  return { ...json(`${words} --html ${name}.html`), url: urlOf(`${name}.html`) };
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
  writeFileSync(pathOf(file), readFileSync(pathOf(file), "utf8").replaceAll(from, to));
}

const LONG = "a_name_that_is_far_too_long_for_one_line_of_the_plot_and_differs_only_";
json(`ladder tron odd=greedy:seed=1 ${LONG}here=greedy ${LONG}there=search:work=5 --games 24 --seed 1 --jobs 1 --out ladder.jsonl`);
rename("ladder.jsonl", "odd", HOSTILE);
const ladder = plotted("ladder", "ladder tron --out ladder.jsonl");

onPage("a ladder's page has its ratings and intervals, and a name stays text", ladder.url, async (page) => {
  const figures = ladder.bots.map((bot) => [bot.elo, bot.low, bot.high]);
  await assertIntervals(page, "Ratings", figures);
  const shown = (await rows(page, "Elo")).map((row) => [row[1], ...row.slice(2, 6).map(Number)]);
  assert.deepEqual(shown, ladder.bots.map((bot, row) => [bot.name, ...figures[row].map((elo) => Math.round(elo) + 0), bot.games]));
  assert.equal(await page.locator("img, script").count(), 0);
});

json("match pacman greedy greedy:seed=1 --games 40 --seed 1 --jobs 1 --out match.jsonl");
rename("match.jsonl", "greedy:seed=1", HOSTILE);
const report = plotted("report", "report match.jsonl --sprt 0,30");

onPage("a report's page has the test's path and the score by kind of maze", report.url, async (page) => {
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
  assert.equal(await page.locator("img, script").count(), 0);
});

/** The texts of the plots in sight, each with its size on the screen and whether all of it shows. */
function labels(page) {
  return page.locator("svg:visible text").evaluateAll((texts) => texts.map((text) => {
    const [own, plot] = [text, text.ownerSVGElement].map((element) => element.getBoundingClientRect());
    const size = (Number(text.getAttribute("font-size")) * plot.width) / text.ownerSVGElement.viewBox.baseVal.width;
    return { text: text.textContent.trim(), size, isWhole: own.left >= plot.left - 2 && own.right <= plot.right + 2 };
  }).filter(({ text }) => text));
}

async function readingOnPhone(page) {
  const shown = await labels(page);
  const allText = shown.map(({ text }) => text).join("").replaceAll(" ", "");
  for (const { name } of ladder.bots) assert.ok(allText.includes(name.replaceAll(" ", "")), name);
  await page.goto(report.url);
  assert.deepEqual([...shown, ...(await labels(page))].filter(({ size, isWhole }) => size < 11 || !isWhole), []);
  assert.ok(!(await scrollsSideways(page)));
}
onPage("on a phone the plots' labels can be read, and long names are whole", ladder.url, readingOnPhone, PHONE);

const tuning = plotted("tuning", "tune tron --work 1 --parameters trust,hope --games 24 --batch 2 --rate 10 --seed 1 --jobs 1 --players 3");
onPage("a tuning's page has each parameter's path from its start to its tuned value", tuning.url, async (page) => {
  for (const { name, start, tuned } of tuning.parameters) {
    const { lines, assertAt } = await readPlot(page, `${name}:`, "y");
    assert.equal(lines[0].length, 5);
    assertAt(lines[0][0], start);
    assertAt(lines[0].at(-1), tuned);
  }
  const shown = (await rows(page, "parameter")).map((row) => [row[0], Number(row[4])]);
  assert.deepEqual(shown, tuning.parameters.map(({ name, tuned }) => [name, tuned]));
});

// Both sides win all their games, which bounds no difference in Elo.
const unbounded = plotted("unbounded", "tune pacman search:work=5 --parameters life --rival greedy --games 2 --test-games 2 --seed 1");
onPage("an infinite interval is drawn without an end", unbounded.url, async (page) => {
  const plot = page.locator("figure .wide").first();
  const texts = (await plot.locator("text").allTextContents()).map((text) => text.trim());
  assert.ok(texts.includes("−∞") && texts.includes("+∞"), `${texts}`);
  assert.deepEqual(texts.filter(Number), []);
  assert.equal(await plot.locator("polygon").count(), 2);
});
