// A bot's stderr on the replay page.

import assert from "node:assert/strict";
import { scripted } from "./games.js";
import { onPage, press } from "./harness.js";

const grids = `${"# ".repeat(70)}\n`.repeat(85);
const backgrounds = ["41", "42", "43", "47", "107", "43;33", "48;5;226", "48;2;128;128;128", "48:5:21", "7", "7;31"];
const painted = [...backgrounds, "30", "38;5;21"].map((codes) => `\x1b[${codes}m${codes}\x1b[m`).join(" ");
const logs = [`${grids}\x1b[2K\x1b[1;31mred\x1b[0m\nTraceback: the end\n`, painted, "", `${grids}again\n`];
const noisy = scripted("noisy", logs.map((stderr) => [{ stdout: "WAIT 0", stderr }, { stdout: "WAIT 0" }]));

const shapeOf = (page) => page.locator(".stderr").evaluate((log) => ({
  width: log.clientWidth,
  height: log.clientHeight,
  lines: Math.round(log.scrollHeight / Number.parseFloat(getComputedStyle(log).lineHeight)),
  above: Math.round(log.scrollTop),
  below: log.scrollHeight - log.clientHeight - log.scrollTop,
}));

onPage("stderr is wide, keeps a grid, has colours, and opens at its end", noisy.url, async (page) => {
  const [log, shape] = [page.locator(".stderr"), await shapeOf(page)];
  assert.ok(shape.width > 700 && shape.height > 500 && shape.lines <= 88 && shape.below < 2, JSON.stringify(shape));
  assert.ok((await log.textContent()).endsWith("# \nred\nTraceback: the end\n"));
  assert.equal(await log.getByText("red", { exact: true }).evaluate((span) => span.style.color), "rgb(255, 107, 107)");
});

onPage("stderr stays where it was scrolled to, through steps and turns", noisy.url, async (page) => {
  await page.locator(".stderr").evaluate((log) => log.scrollTo(0, 120));
  await press(page, "ArrowDown");
  assert.equal((await shapeOf(page)).above, 120);
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  assert.match(await page.textContent(".stderr"), /again/);
  assert.equal((await shapeOf(page)).above, 120);
});

function luminance(colour) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/\d+/g).map((channel) => linear(channel / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

onPage("stderr can be read on any background", `${noisy.url}#turn=2`, async (page) => {
  const spans = await page.locator(".stderr span").evaluateAll((spans) => spans.map((span) => {
    const { color, backgroundColor } = span.style;
    return { text: span.textContent, color, backgroundColor, box: getComputedStyle(span.parentElement).backgroundColor };
  }));
  assert.deepEqual(spans.filter((span) => span.backgroundColor).map((span) => span.text), backgrounds);
  for (const { text, color, backgroundColor, box } of spans) {
    const lights = [color, backgroundColor || box].map((colour) => luminance(colour) + 0.05);
    assert.ok(Math.max(...lights) / Math.min(...lights) >= 4.5, text);
  }
});
