// The address, the keys, small screens and stderr.

import assert from "node:assert/strict";
import { duelled, played, scripted } from "./games.js";
import { middleOf, onPage, picture, press, turnOf } from "./harness.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1366, height: 650 } };

const pacman = played("pacman", "pacman", "greedy", "greedy", "--seed", "0");
const duel = duelled();

const everything = async (page) => [await picture(page), await page.locator("main, aside").allInnerTexts()];
const focused = (page) => page.evaluate(() => document.activeElement.id);

onPage("a reload, a link and Back give the same picture", `${duel.url}#turn=2&belief=0`, async (page) => {
  await press(page, "ArrowDown", "+", "p");
  await page.click("#plan-1");
  await page.getByLabel("pellet odds").uncheck();
  const [address, expected] = [page.url(), await everything(page)];
  assert.equal(new URL(address).hash, "#turn=2&step=1&belief=0&plan=2&pac=0&hide=pellet%20odds&zoom=1.5");
  await page.reload();
  assert.deepEqual(await everything(page), expected);
  for (const elsewhere of [`${duel.url}#turn=1&view=1`, "about:blank"]) {
    await page.goto(elsewhere);
    await page.goBack();
    await page.waitForFunction(() => document.querySelector("#slider")?.value === "2");
    assert.deepEqual(await everything(page), expected);
  }
  await page.goto("about:blank");
  await page.goto(address);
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

onPage("a focused control keeps Space and the arrows", `${pacman.url}#turn=5`, async (page) => {
  await page.getByLabel("moves").focus();
  await press(page, "Space", "ArrowRight");
  assert.equal(await page.getByLabel("moves").isChecked(), false);
  await page.focus("#speed");
  await press(page, "ArrowDown");
  assert.equal(await page.inputValue("#speed"), "2");
  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  await press(page, "v", "Space", "ArrowLeft", "b");
  assert.equal(await page.evaluate(() => document.activeElement.value), "vb ");
  assert.deepEqual([await turnOf(page), await page.innerText("#play")], [5, "Play"]);
});

onPage("the focus stays when the view changes", `${pacman.url}#turn=5&belief=0`, async (page) => {
  for (const [id, key] of [["view-0", "Space"], ["plan-1", "Enter"], ["layer-0", "v"], ["belief-null", "Enter"]]) {
    await page.focus(`#${id}`);
    await press(page, key);
    assert.equal(await focused(page), id);
  }
  assert.equal(new URL(page.url()).hash, "#turn=5&view=1");
});

for (const [name, screen] of Object.entries({ PHONE, LAPTOP })) {
  const check = async (page) => {
    for (const part of ["#board", "#transport", "#events"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x + width <= screen.viewport.width && y + height <= screen.viewport.height, part);
    }
    const { width } = await page.locator("#board").boundingBox();
    await page.click("#zoom-in");
    await page.click("#zoom-in");
    assert.ok((await page.locator("#board").boundingBox()).width > 1.9 * width);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.viewport.width);
  };
  onPage(`${name}: the events are in sight, and the board zooms`, `${duel.url}#turn=2`, check, screen);
}

async function tapping(page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.sizes = [];
    CanvasRenderingContext2D.prototype.fillText = function (...words) {
      const { id, width, clientWidth } = this.canvas;
      if (id === "board") window.sizes.push((Number(this.font.match(/[\d.]+/)) * clientWidth) / width);
      fillText.apply(this, words);
    };
  });
  await page.touchscreen.tap(...(await middleOf(page, 12, 7)));
  assert.match(await page.innerText("#tip"), /^\(12, 7\)\nplayer 0, pac 1/);
  const { x, width } = await page.locator("#tip").boundingBox();
  assert.ok(x >= 0 && x + width <= PHONE.viewport.width);
  const sizes = await page.evaluate(() => window.sizes);
  assert.ok(sizes.length > 0 && Math.min(...sizes) > 9, `${sizes}`);
}
onPage("on a phone a tap shows a cell, and the labels can be read", duel.url, tapping, PHONE);

const grid = Array(17).fill("# ".repeat(70)).join("\n");
const stderr = `${`${grid}\n`.repeat(5)}\x1b[2K\x1b[1;31mred\x1b[0m \x1b[38;5;21mblue\x1b[m\nTraceback: the end\n`;
const noisy = scripted("noisy", [[{ stdout: "WAIT 0", stderr }, { stdout: "WAIT 0" }]]);
onPage("stderr is wide, keeps a grid, has colours, and opens at its end", noisy.url, async (page) => {
  const log = page.locator(".stderr");
  const shape = await log.evaluate((log) => ({
    width: log.clientWidth,
    height: log.clientHeight,
    lines: Math.round(log.scrollHeight / Number.parseFloat(getComputedStyle(log).lineHeight)),
    below: log.scrollHeight - log.clientHeight - log.scrollTop,
  }));
  assert.ok(shape.width > 700 && shape.height > 500 && shape.lines <= 88 && shape.below < 2, JSON.stringify(shape));
  assert.ok((await log.textContent()).endsWith("# \nred blue\nTraceback: the end\n"));
  const colour = (text) => log.getByText(text, { exact: true }).evaluate((span) => span.style.color);
  assert.deepEqual([await colour("red"), await colour("blue")], ["rgb(255, 107, 107)", "rgb(0, 0, 255)"]);
});
