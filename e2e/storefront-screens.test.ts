import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Browser } from 'playwright-core';
import { expectSoundScreen, LAPTOP, newVisitor, openBrowser, PHONE, press, see } from './browser';

let shop: TestShop;
let browser: Browser;
beforeAll(async () => {
  [shop, browser] = await Promise.all([
    openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'shell']),
    openBrowser(),
  ]);
});
afterAll(async () => {
  await browser.close();
  await shop.close();
});

/** Each page, with something that it must show in Romanian. */
const PAGES: [name: string, path: string, content: string][] = [
  ['home', '/', 'Nova Pulse'],
  ['products', '/products?category=graphics-cards', 'Founders Edition'],
  ['product', '/products/nova-flare', 'Consumatorii au întotdeauna'],
  ['compare', '/compare?id=3&id=5&id=8', 'AMD Ryzen 7 9800X3D'],
  ['services', '/services', 'Controlul calității'],
  ['service', '/services/5', 'Cum te programezi'],
  ['schedule', '/service-schedule/4', 'Upgrade hardware'],
  ['business', '/business-services', 'Infrastructură de gaming'],
  ['about', '/about', 'Fondator și CEO'],
  ['contact', '/contact', 'nu este încă operațională'],
  ['legal', '/legal/returns', 'Model de formular'],
  ['cart-empty', '/cart', 'Coșul tău este gol'],
];

describe.each([
  ['ro', PHONE],
  ['en', LAPTOP],
  ['ro', LAPTOP],
  ['en', PHONE],
])('in %s at %j', (language, viewport) => {
  test('every page hydrates once, with no console error, sideways scroll, missing text or accessibility fault', async () => {
    const { page, problems } = await newVisitor(browser, shop.url, { viewport });
    for (const [name, path] of PAGES) {
      await page.goto(`${path}${path.includes('?') ? '&' : '?'}lang=${language}`);
      // The choice is stored by an effect, so this waits for hydration.
      await page.waitForFunction(() => localStorage.getItem('language'));
      await page.evaluate(() => localStorage.removeItem('language'));
      expect(await page.getByRole('heading', { level: 1 }).count()).toBe(1);
      await expectSoundScreen(page, `${language}-${name}`);
    }
    expect(problems).toEqual([]);
  }, 240_000);
});

describe('with JavaScript off', () => {
  test('every page shows its content, and every link on it leads to a page', async () => {
    const { page } = await newVisitor(browser, shop.url, { javaScriptEnabled: false });
    const links = new Set<string>();
    for (const [, path, content] of PAGES) {
      await page.goto(path);
      await see(page, content);
      for (const link of await page.locator('a[href^="/"]').all())
        links.add((await link.getAttribute('href')) ?? '');
    }
    expect(links.size).toBeGreaterThan(40);
    for (const link of links) await shop.guest().get(link).expect(200);
  });

  test('on a phone the menu, the language, the filters and the search all work', async () => {
    const { page } = await newVisitor(browser, shop.url, { javaScriptEnabled: false, viewport: PHONE });
    await page.goto('/');
    await press(page, 'EN');
    await see(page, 'Our picks');
    await page.getByLabel('Menu').click();
    await press(page, 'Products');
    await page.getByRole('checkbox', { name: /^Titan/ }).check();
    await page.getByLabel('Search products').fill('radeon');
    await press(page, 'Apply');
    await see(page, /^1 product$/);
    await see(page, 'Titan Forge');
  });
});
