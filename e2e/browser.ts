import { provide } from '@rigshop/infra/testing/launch';
import { requireOnce } from '@rigshop/infra/testing/require-once';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';

const { chromium } = requireOnce('playwright-core') as typeof import('playwright-core');
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { width: 360, height: 760 };
export const LAPTOP = { width: 1440, height: 900 };

export async function openBrowser() {
  const executablePath = process.env.CHROMIUM_PATH || (await provide('chromium', () => {}));
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-gpu', '--js-flags=--no-opt --no-maglev --single-threaded-gc'],
  });
}

/** A visitor of their own, far from Bucharest. `problems` collects what the console reports, CSP violations included. */
export async function newVisitor(
  browser: Browser,
  baseURL: string,
  options: Parameters<Browser['newContext']>[0] = {},
) {
  const context = await browser.newContext({
    baseURL,
    viewport: LAPTOP,
    timezoneId: 'America/Los_Angeles',
    reducedMotion: 'reduce',
    ...options,
  });
  const page = await context.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    // The browser reports every 4xx, including the 401 that tells the back office to ask for a sign-in.
    const isRefusal = /status of 4\d\d/.test(message.text()) && message.location().url.includes('/api/');
    if (message.type() === 'error' && !isRefusal) problems.push(message.text());
  });
  return { page, problems };
}

export function see(page: Page, text: string | RegExp) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export function press(page: Page, name: string | RegExp) {
  // A string matches from the start of the name, so that 'Products' is not 'All products'.
  const pattern = typeof name === 'string' ? new RegExp(`^${name}`) : name;
  return page
    .getByRole('button', { name: pattern })
    .or(page.getByRole('link', { name: pattern }))
    .first()
    .click();
}

/** The engine goes into each document once, and only what it finds wrong comes back, which halves the cost. */
async function accessibilityFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};null`);
  return page.evaluate(async () => {
    const options = {
      iframes: false,
      preload: false,
      resultTypes: ['violations'],
    };
    const { violations } = await window.axe.run({ exclude: ['iframe'] }, options);
    return violations.map(({ id, nodes }) => `${id} ${nodes[0]?.html}`);
  });
}

/** Checks a screen for sideways scrolling and accessibility faults. With `SCREENSHOTS` set, it leaves a picture too. */
export async function expectSoundScreen(page: Page, name: string) {
  await page.locator('main[aria-busy=false]').waitFor();
  await page
    .getByRole('status', { name: /Se încarcă|Loading/ })
    .first()
    .waitFor({ state: 'detached' });
  await page.evaluate(() => {
    window.scrollTo(0, 0);
    return Promise.all(
      [...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode()),
    );
  });
  const width = page.viewportSize()?.width;
  const picture = path.join(__dirname, 'screenshots', `${name}-${width}.png`);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: picture, fullPage: true, caret: 'initial' });

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  // A text key that is missing shows as itself, such as `cart.title`.
  expect(await page.locator('body').innerText()).not.toMatch(
    /(^|\s)[a-z]+(\.(?!ro\b|example\b|com\b|de\b|net\b|me\b|env\b)[a-zA-Z_]+)+(\s|$)|\{\{|undefined|NaN/,
  );
  expect((await accessibilityFaults(page)).map((fault) => `${name}: ${fault}`)).toEqual([]);
}

/** Leaves the page as wide as it was. */
export async function expectSoundAtBothWidths(page: Page, name: string) {
  const own = page.viewportSize() ?? LAPTOP;
  for (const size of own.width === PHONE.width ? [LAPTOP, PHONE] : [PHONE, LAPTOP]) {
    await page.setViewportSize(size);
    await expectSoundScreen(page, name);
  }
}
