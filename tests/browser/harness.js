// Real browsers, and ways to look at a page in them.

import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";

export const DESKTOP = { width: 1280, height: 900 };
export const LAPTOP = { width: 1366, height: 650 };
export const PHONE = { width: 390, height: 720 };

/** A wait that only a real fault outlasts, however loaded the machine. */
const PATIENCE_MILLIS = Number(process.env.PATIENCE_MILLIS ?? 120_000);

/** One process for all pages, and none of the services that call home. */
const FIREFOX_PREFERENCES = {
  "fission.autostart": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.sessionhistory.max_total_viewers": 0,
  "browser.newtab.preload": false,
  "browser.backup.enabled": false,
  "browser.places.interactions.enabled": false,
  "places.history.enabled": false,
  "app.shield.optoutstudies.enabled": false,
  "nimbus.rollouts.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "ui.prefersReducedMotion": 1,
};

const LAUNCHERS = {
  // Without a graphics card, the emulated one costs far more than drawing directly.
  chromium: () => chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-software-rasterizer"] }),
  // This channel drives a stock Firefox over WebDriver BiDi. Playwright 1.66 sends it a command that Firefox 153 lacks.
  firefox: () => firefox.launch({
    executablePath: process.env.FIREFOX,
    channel: "moz-firefox",
    firefoxUserPrefs: FIREFOX_PREFERENCES,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  }),
};

/** A browser that starts when it is first needed. Tests share its tab, since a new one costs more than most tests. */
class Browser {
  /** The errors, dialogs and requests of the running test. */
  troubles = [];

  constructor(name) {
    this.name = name;
  }

  async tab(screen) {
    this.running ??= await LAUNCHERS[this.name]();
    this.page ??= this.watched(await this.running.newPage({ viewport: screen, hasTouch: true }));
    if (this.page.viewportSize().width !== screen.width) await this.page.setViewportSize(screen);
    await this.page.mouse.move(0, 0);
    this.troubles = [];
    return this.page;
  }

  watched(page) {
    page.setDefaultTimeout(PATIENCE_MILLIS);
    page.on("console", (message) => this.troubles.push(message.text()));
    page.on("pageerror", (error) => this.troubles.push(error.stack));
    page.on("dialog", (dialog) => this.troubles.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.isNavigationRequest() || this.troubles.push(request.url()));
    return page;
  }
}

const browsers = (process.env.BROWSERS?.split(",") ?? Object.keys(LAUNCHERS)).map((name) => new Browser(name));
after(() => Promise.all(browsers.map((browser) => browser.running?.close())));

let loads = 0;
/** Opens a page anew, even where only the part after `#` differs from the present one's. */
export function load(page, url) {
  return page.goto(Object.assign(new URL(url), { search: `${loads++}` }).href);
}

/** A test on an open page, in all browsers at once. It also fails on any error, dialog or request. */
export function onPage(name, url, check, screen = DESKTOP) {
  const checkIn = async (browser) => {
    const page = await browser.tab(screen);
    await load(page, url);
    assert.deepEqual(browser.troubles, []);
    await check(page);
    assert.deepEqual(browser.troubles, []);
  };
  test(name, { concurrency: true }, (parent) => {
    return Promise.all(browsers.map((browser) => parent.test(browser.name, () => checkIn(browser))));
  });
}

export const hashOf = (page) => page.evaluate(() => location.hash);

/** Whether all of an element is in the window. */
export function isOnScreen(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1;
  });
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}

/** Takes over the page's clock and starts the playback. It returns a function that shows the frame so many milliseconds on. */
export async function playByHand(page) {
  await page.evaluate(() => {
    let [now, pending] = [0, null];
    performance.now = () => now;
    window.requestAnimationFrame = (frame) => (pending = frame) && 1;
    window.cancelAnimationFrame = () => (pending = null);
    window.advance = (millis) => (now += millis) && pending?.();
    document.querySelector("#play").click();
  });
  return (millis) => page.evaluate((millis) => window.advance(millis), millis);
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
