import { orderFor, OWNER } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Browser, BrowserContext, Cookie, Page } from 'playwright-core';
import { LAPTOP, newVisitor, openBrowser, press, see } from './browser';

/** A whole shop and a browser for one file of tests. A test fails if any of its visitors' consoles complained. */
export function shopWithVisitors(shopOptions?: Parameters<typeof openTestShop>[2], environment = {}) {
  let shop: TestShop;
  let browser: Browser;
  let session: Cookie[] | undefined;
  jest.setTimeout(180_000);
  const visits: { context: BrowserContext; problems: string[] }[] = [];
  beforeAll(async () => {
    [shop, browser] = await Promise.all([openTestShop(undefined, environment, shopOptions), openBrowser()]);
  });
  afterEach(async () => {
    shop.providers.heal();
    const ended = visits.splice(0);
    await Promise.all(ended.map(({ context }) => context.close()));
    const problems = ended.flatMap((visit) => visit.problems);
    if (problems.length > 0) throw new Error(`The console reported:\n${problems.join('\n')}`);
  });
  afterAll(async () => {
    await browser.close();
    await shop.close();
  });

  async function visitor(language: 'ro' | 'en' = 'en', viewport = LAPTOP) {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page, problems } = await newVisitor(browser, shop.url, { viewport, permissions });
    await page.context().addCookies([{ name: 'language', value: language, url: shop.url }]);
    visits.push({ context: page.context(), problems });
    return { page, problems };
  }
  async function staff(path: string, ...options: Parameters<typeof visitor>) {
    const { page } = await visitor(...options);
    // Signing in is slow by design, so the owner's visits share one session.
    if (!session) {
      await page.request.post('/api/admin/session', { data: OWNER, failOnStatusCode: true });
      session = (await page.context().cookies()).filter(({ name }) => name.endsWith('_staff'));
    }
    await page.context().addCookies(session);
    await page.goto(path);
    return page;
  }
  return { theShop: () => shop, visitor, staff };
}

/** Places an order with this visitor's cookies, for a test that is not about checkout. */
export async function placeOrder(page: Page, ...order: Parameters<typeof orderFor>) {
  const reply = await page.request.post('/api/orders', { data: orderFor(...order), failOnStatusCode: true });
  const { id, total } = ((await reply.json()) as { order: { id: string; total: number } }).order;
  return { id, total };
}

/** Starts with a product and any services in the cart, and fills in the English checkout for a pickup. */
export async function checkOut(page: Page, product: number, services: number[] = []) {
  const lines = [...services.map((id) => ({ id, type: 'service' })), { id: product, type: 'product' }];
  const items = lines.map((line) => ({ ...line, name: '', price: 0, quantity: 1, imageUrl: null }));
  await page.addInitScript((cart) => {
    // This runs on every page, but only the first gets the cart.
    if (!sessionStorage.getItem('visited')) localStorage.setItem('cart', cart);
    sessionStorage.setItem('visited', 'yes');
  }, JSON.stringify({ items }));
  await page.goto('/checkout');
  await page.getByLabel('Full name').fill('Test Buyer');
  await page.getByLabel('E-mail').fill('buyer@test.example');
  await page.getByLabel('Phone').fill('0700000000');
  await page.getByLabel('Street and number').fill('Strada Testelor 1');
  await page.getByLabel('County').selectOption('Arad');
  await page.getByLabel('City').fill('Arad');
  await see(page, 'Subtotal');
}

/** Follows an entry of the back office's menu, which is a drawer on a phone. */
export async function go(page: Page, name: string) {
  const menu = page.getByRole('navigation', { name: /^(Back office|Administrare)$/, includeHidden: true });
  await menu.waitFor({ state: 'attached' });
  if (!(await menu.isVisible())) await press(page, /^(Menu|Meniu)$/);
  await menu.getByRole('link', { name, exact: true }).click();
}

export function choose(page: Page, method: string) {
  return page.getByRole('radio', { name: new RegExp(`^${method}`) }).check();
}

/** Presses a button on a stand-in provider's page. */
export function atProvider(page: Page, outcome: 'approve' | 'decline' | 'pending' | 'cancel') {
  return page.locator(`button[name=outcome][value=${outcome}]`).click();
}

/** Presses the button that sends an open dialog, and waits for the dialog to close. */
export async function confirmDialog(page: Page, name: string | RegExp) {
  await page.getByRole('dialog').getByRole('button', { name }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

export function orderIdIn(page: Page) {
  return /\d{8}$/.exec(page.url())?.[0] ?? '';
}
