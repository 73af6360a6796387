// A real browser, and ways to look at the replay page in it.

import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

/** A wait that only a real fault outlasts, however loaded the machine. */
const PATIENCE_MILLIS = 120_000;

// Without a graphics card, the emulated one costs far more than drawing directly.
const args = ["--disable-gpu", "--disable-software-rasterizer"];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
after(() => browser.close());

/** A test on an open page, which also fails on any error, dialog or request. */
export function onPage(name, url, check, screen = { viewport: { width: 1280, height: 900 } }) {
  test(name, async () => {
    const page = await browser.newPage(screen);
    page.setDefaultTimeout(PATIENCE_MILLIS);
    const troubles = [];
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.stack));
    page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
    await page.goto(url);
    assert.deepEqual(troubles, []);
    await check(page);
    await page.close();
    assert.deepEqual(troubles, []);
  });
}

export const turnOf = async (page) => Number(await page.inputValue("#slider"));

export async function picture(page, canvas = "#board") {
  return hash("sha1", await page.locator(canvas).evaluate((canvas) => canvas.toDataURL()));
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Where a cell's middle is in the window. */
export async function middleOf(page, x, y) {
  const { width, height } = JSON.parse(await page.textContent("#replay"));
  const box = await page.locator("#board").boundingBox();
  return [box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height];
}

export async function hover(page, x, y) {
  await page.mouse.move(...(await middleOf(page, x, y)));
  return page.innerText("#tip");
}

/** The cells of a table's rows, without its headings. */
export function rowsOf(table) {
  return table.evaluate((table) => [...table.rows].slice(1).map((row) => [...row.cells].map((cell) => cell.textContent)));
}

export const roster = (page, player) => rowsOf(page.locator(".player table").nth(player));
