import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { Server } from './server.js';

/** @typedef {import('playwright-core').Page} Page */

export const DESKTOP = { width: 1320, height: 860 };
const PHONE = { width: 375, height: 760 };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

export function launch() {
  const candidates = (process.env.PATH ?? '').split(delimiter).flatMap(folder => [join(folder, 'chromium'), join(folder, 'chromium-browser')]);
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(executablePath, 'Chromium is not on the PATH; install it, or set CHROMIUM');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/**
 * Opens a browser profile of its own. Whatever must never happen in it lands in faults.
 * @param {import('playwright-core').Browser} browser @param {Server} server @param {import('playwright-core').BrowserContextOptions} [options]
 */
export async function newTab(browser, server, options) {
  const context = await browser.newContext({ viewport: DESKTOP, locale: 'en-GB', reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  if (process.env.FROM_DISK) {
    await context.route(/\/console\/.+\.(js|css)$/, route => route.fulfill({ path: new URL(route.request().url()).pathname.replace('/console', 'web') }));
  }
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', error => faults.push(`uncaught: ${error.stack}`));
  page.on('dialog', dialog => faults.push(`a script ran: ${dialog.message()}`) && dialog.dismiss());
  page.on('console', message => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on('request', request => request.url().includes(server.url) || faults.push(`a request left the server: ${request.url()}`));
  return { page, faults };
}

/** Gives a file's tests a server and a browser. */
export function setUp() {
  const server = new Server();
  /** @type {import('playwright-core').Browser} */
  let browser;
  before(async () => [browser] = await Promise.all([launch(), server.start()]));
  after(() => Promise.all([browser?.close(), server.remove()]));

  /** Opens a tab for one test, which fails if the tab has a fault. @param {import('node:test').TestContext} t @param {string} address @param {object} [options] */
  async function open(t, address, options) {
    const tab = await newTab(browser, server, options);
    t.after(async () => {
      await tab.page.context().close();
      assert.deepEqual(tab.faults, []);
    });
    await tab.page.goto(address);
    return tab;
  }
  /** @param {import('node:test').TestContext} t @param {string} space @param {object} [options] */
  const signIn = async (t, space, options) => (await open(t, await server.link(space), options)).page;
  return { server, open, signIn };
}

/** @param {Page} page @param {string} name */
export async function goTo(page, name) {
  await page.getByRole('navigation').getByRole('link', { name }).click();
  await page.getByRole('heading', { level: 1, name }).waitFor();
}

/** @param {Page | import('playwright-core').Locator} within @param {string} name */
export const press = (within, name) => within.getByRole('button', { name, exact: true }).first().click();

/** Waits for an element that holds a text. @param {Page} page @param {string} selector @param {string | RegExp} hasText */
export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** @param {Page} page @param {string} selector @param {string | RegExp} hasText */
export const seesNo = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor({ state: 'detached' });

/** Holds what is on the screen to axe and to the screen's width: light on a desktop, then dark on a phone. @param {Page} page @param {string} name */
export async function inspect(page, name) {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  assert.deepEqual(await page.locator('.failure').allTextContents(), []);
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  for (const [colorScheme, viewport] of /** @type {const} */ ([['light', DESKTOP], ['dark', PHONE]])) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`), fullPage: true });
    }
    /** @type {import('axe-core').AxeResults} */
    const { violations } = await page.evaluate('axe.run({ preload: false, resultTypes: ["violations"] })');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    assert.deepEqual(serious.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id} at ${nodes[0].html}`), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is wider than ${viewport.width}px`);
  }
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(DESKTOP);
}
