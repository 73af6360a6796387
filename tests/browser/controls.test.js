// The keys, and small screens.

import assert from "node:assert/strict";
import { duelled, played } from "./games.js";
import { hashOf, LAPTOP, middleOf, onPage, PHONE, press, scrollsSideways, turnOf } from "./harness.js";

const pacman = played("pacman", "pacman", "greedy", "greedy", "--seed", "0");
const duel = duelled();

const focused = (page) => page.evaluate(() => document.activeElement.id);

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
  assert.equal(await hashOf(page), "#turn=5&view=1");
});

for (const [name, screen] of Object.entries({ PHONE, LAPTOP })) {
  const check = async (page) => {
    for (const part of ["#board", "#transport", "#events"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x + width <= screen.width && y + height <= screen.height, part);
    }
    const { width } = await page.locator("#board").boundingBox();
    await page.click("#zoom-in");
    await page.click("#zoom-in");
    assert.ok((await page.locator("#board").boundingBox()).width > 1.9 * width);
    assert.ok(!(await scrollsSideways(page)));
  };
  onPage(`${name}: the events are in sight, and the board zooms`, `${duel.url}#turn=2`, check, screen);
}

/** From now on, `window.texts` gets each text on the board with its size and its box, in pixels of the screen. */
function recordTexts() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.texts = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { id, width, clientWidth } = this.canvas;
    const ink = this.measureText(text);
    const measures = [Number(this.font.match(/[\d.]+/)), y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
    const [size, top, bottom] = measures.map((pixels) => (pixels * clientWidth) / width);
    if (id === "board") window.texts.push({ text, size, top, bottom });
    fillText.call(this, text, x, y);
  };
}

async function tapping(page) {
  await page.evaluate(recordTexts);
  // Firefox makes no click of a tap that it is sent.
  const isChromium = await page.evaluate(() => "chrome" in window);
  const middle = await middleOf(page, 12, 7);
  await (isChromium ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
  await page.waitForSelector("#pac");
  assert.match(await page.innerText("#tip"), /^\(12, 7\)\nplayer 0, pac 1/);
  const { x, width } = await page.locator("#tip").boundingBox();
  assert.ok(x >= 0 && x + width <= PHONE.width);
  const texts = await page.evaluate(() => window.texts);
  assert.ok(texts.every(({ size }) => size > 9));
  const [id, badge] = ["P1", "»5"].map((wanted) => texts.find(({ text }) => text === wanted));
  // The badge's outline is a fifth of its size wide.
  assert.ok(badge.top - badge.size / 5 >= id.bottom, JSON.stringify([id, badge]));
}
onPage("on a phone a tap shows a cell, the labels can be read, and no badge covers an id", `${duel.url}#turn=2`, tapping, PHONE);
