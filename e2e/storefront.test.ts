import { eventually } from '@rigshop/infra/testing/eventually';
import { OWNER } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import jsQR from 'jsqr';
import type { Browser, Locator, Page, Route } from 'playwright-core';
import { expectSoundScreen, LAPTOP, newVisitor, openBrowser, PHONE, press, see } from './browser';

let shop: TestShop;
let browser: Browser;
beforeAll(async () => {
  [shop, browser] = await Promise.all([
    openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents', 'shell']),
    openBrowser(),
  ]);
});
afterAll(async () => {
  await browser.close();
  await shop.close();
});

/** Opens a page in English and waits until it has hydrated, which is when it stores the language. */
async function visit(path: string, options: Parameters<typeof newVisitor>[2] = {}) {
  const visitor = await newVisitor(browser, shop.url, options);
  await visitor.page.goto(`${path}${path.includes('?') ? '&' : '?'}lang=en`);
  await visitor.page.waitForFunction(() => localStorage.getItem('language'));
  return visitor;
}

const cardNames = (page: Page) => page.getByRole('main').getByRole('heading', { level: 3 }).allTextContents();

test('suggestions come as you type, and open by keyboard or mouse', async () => {
  const { page, problems } = await visit('/');
  const box = page.getByRole('combobox', { name: 'Search the shop' });
  await box.fill('qantum');
  await page.getByRole('option', { name: /Quantum Prism/ }).waitFor();
  await expectSoundScreen(page, 'suggestions');
  await box.press('ArrowDown');
  await box.press('Enter');
  await page.locator('main:focus').getByRole('heading', { name: 'Quantum Vector', level: 1 }).waitFor();

  await box.fill('9800x3d');
  await page.getByRole('option', { name: /9800X3D/ }).click();
  await page
    .locator('main:focus')
    .getByRole('heading', { name: /9800X3D/, level: 1 })
    .waitFor();
  await box.fill('nova');
  await box.press('Enter');
  await page.waitForURL('**/products?search=nova');
  expect(problems).toEqual([]);
});

test('filters, sorting and paging live in the address', async () => {
  const { page, problems } = await visit('/products', { viewport: PHONE });
  await press(page, 'Next');
  await see(page, '2 / 3');
  await press(page, 'Filters');
  await page.getByRole('checkbox', { name: 'Gaming PCs 9' }).click();
  await page.getByRole('checkbox', { name: 'AMD Ryzen 7 5' }).click();
  await see(page, '5 products');
  await page.getByLabel('To', { exact: true }).fill('9.500 lei');
  await page.getByLabel('Sort by').selectOption('price-desc');
  await see(page, '3 products');
  await expectSoundScreen(page, 'filters');
  await page.reload();
  expect(await cardNames(page)).toEqual(['Titan Forge', 'Quantum Prism', 'Quantum Vector']);
  await page.goBack();
  await see(page, '5 products');

  await page.goto('/products?minPrice=cheap');
  await see(page, 'Write an amount such as');
  expect(problems).toEqual([]);
});

test.each([
  ['/products', 'Next'],
  ['/', 'Privacy policy'],
  ['/services', 'Privacy policy'],
])('on %s, nothing moves from under a press that follows a jump to %s', async (path, name) => {
  const { page } = await visit(path, { viewport: PHONE });
  const link = page.getByRole('link', { name });
  await page.evaluate(() => document.fonts.ready);
  // In one task, as on a busy phone, so the press comes before the scroll is drawn.
  const moved = await link.evaluate(async (element) => {
    element.scrollIntoView({ block: 'center' });
    const before = element.getBoundingClientRect().top;
    element.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
    const atOnce = element.getBoundingClientRect().top - before;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return [atOnce, element.getBoundingClientRect().top - before];
  });
  expect(moved).toEqual([0, 0]);
});

/** Opens a page whose scripts stay away until `hydrate` is called, as on a slow network. */
async function visitEarly(path: string) {
  const visitor = await newVisitor(browser, shop.url, { viewport: PHONE });
  const { page } = visitor;
  await page.context().addCookies([{ name: 'language', value: 'en', url: shop.url }]);
  let hydrate = () => {};
  const arrival = new Promise<void>((resolve) => (hydrate = resolve));
  await page.route('**/assets/shell.*.js', (route) => arrival.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await page.getByRole('contentinfo').waitFor();
  return { ...visitor, hydrate };
}

test('what is pressed, ticked, chosen or sent before a page has hydrated is done once it has', async () => {
  const buying = await visitEarly('/products');
  await buying.page.getByRole('button', { name: 'Add to cart' }).first().dblclick();
  await buying.page.locator('header a[href="/cart"]').click();
  buying.hydrate();
  await buying.page.waitForURL('**/cart');
  expect(await buying.page.evaluate(() => JSON.parse(localStorage.cart).items)).toMatchObject([
    { quantity: 1 },
  ]);

  const { page, problems, hydrate } = await visitEarly('/products');
  await page.setViewportSize(LAPTOP);
  await page
    .getByRole('checkbox', { name: /^Compare/ })
    .first()
    .check();
  await page.getByRole('checkbox', { name: 'Gaming PCs 9' }).check();
  await page.getByLabel('To', { exact: true }).fill('9500');
  await page.getByRole('checkbox', { name: /^AMD Ryzen 7/ }).check();
  await page.getByLabel('Sort by').selectOption('price-desc');
  hydrate();
  await see(page, '3 products');
  await see(page, /^Compare \(1\)/);
  expect(await cardNames(page)).toEqual(['Titan Forge', 'Quantum Prism', 'Quantum Vector']);

  const budget = await visitEarly('/builder');
  await budget.page.getByPlaceholder('5000').fill('6000');
  await budget.page.keyboard.press('Enter');
  budget.hydrate();
  await budget.page.waitForURL(/cpu=/);
  expect([...buying.problems, ...problems, ...budget.problems]).toEqual([]);
});

test('a search keeps its focus, cleared filters stay cleared, a link starts at the top, and Back returns to the same card', async () => {
  const { page } = await visit('/products?series=Nova');
  await page.getByLabel('Search products').fill('pulse');
  await page.keyboard.press('Enter');
  await see(page, /^1 product$/);
  expect(await page.getByLabel('Search products').evaluate((field) => field === document.activeElement)).toBe(
    true,
  );
  await page.getByLabel('To', { exact: true }).fill('4000');
  await press(page, 'Clear the filters');
  await see(page, '1 / 3');
  await page.getByRole('checkbox', { name: /^Titan/ }).click();
  await page.waitForURL('**/products?series=Titan');

  await page.getByRole('contentinfo').getByRole('link', { name: 'PC components' }).click();
  await page.getByRole('heading', { name: 'Components', level: 1 }).waitFor();
  await page.waitForFunction(() => window.scrollY === 0);
  const card = page.getByRole('main').getByRole('heading', { level: 3 }).nth(15);
  await card.getByRole('link').click();
  await page.getByRole('tablist').waitFor();
  await page.goBack();
  await page.waitForFunction(() => window.scrollY > 1000);
});

test('up to four products are compared side by side', async () => {
  const { page, problems } = await visit('/products?category=processors');
  const boxes = await page.getByRole('checkbox', { name: /^Compare/ }).all();
  for (const box of boxes.slice(0, 4)) await box.click();
  await press(page, /^Compare \(4\)/);
  await page.getByRole('rowheader', { name: 'Socket' }).waitFor();
  expect(
    await page
      .getByRole('row', { name: /^Socket/ })
      .getByRole('cell')
      .count(),
  ).toBe(4);
  await expectSoundScreen(page, 'compare-parts');
  await press(page, 'Remove');
  await page.waitForURL(/compare\?(id=\d+&?){3}$/);
  expect(problems).toEqual([]);
});

test('a product shows its discount, delivery and maker, and its tabs follow the arrow keys', async () => {
  const { page } = await visit('/products/nova-flare');
  for (const text of [
    '−9%',
    'Lowest price in the 30 days before: 5.499 lei',
    '~1.000 €',
    'Bucharest: 1–2 working days',
    'Magazin Demo SRL, Strada',
  ])
    await see(page, text);
  await page.getByRole('tab', { name: 'Description' }).press('ArrowRight');
  expect(await page.getByRole('tabpanel', { name: 'Specifications' }).innerText()).toContain(
    '650 W 80+ Gold',
  );
});

test('a service goes in the cart once and at no charge, alone or beside a product, and the cart follows other tabs', async () => {
  const { page, problems } = await visit('/services');
  await press(page, 'Schedule Deep Clean');
  await press(page, 'Confirm');
  await see(page, 'Services are scheduled at the store and paid after completion.');
  await expectSoundScreen(page, 'cart-services');

  const other = await page.context().newPage();
  for (let times = 0; times < 2; times++) {
    await other.goto('/simple-service-order');
    await other.waitForURL('**/cart');
  }
  await other.goto('/services/1');
  await see(other, 'Service scheduled');
  await other.goto('/products/nova-spark');
  await press(other, 'Add to cart');

  await see(page, 'You pay for the products now.');
  await see(page, '3.559 lei');
  await page.getByRole('link', { name: 'Cart, 3 items' }).waitFor();
  await expectSoundScreen(page, 'cart-mixed');
  await press(page, 'Finish booking');
  await see(page, 'Schedule a service');
  expect(page.url()).toBe(`${shop.url}/service-order/5`);
  expect(problems).toEqual([]);
});

test('the contact form keeps what was typed through its errors, and staff read the message', async () => {
  const { page } = await visit('/contact', { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, 'Copy the number');
  await see(page, 'Number copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('+40 700 000 000');

  await page.getByLabel('Name').fill('Test Visitor');
  await page.getByLabel('Subject').fill('A noisy fan');
  await page.getByLabel('Message', { exact: true }).fill('It rattles when cold.');
  await page.getByLabel('E-mail').fill('visitor@test.example');
  await page.getByLabel('I have read').check();
  await page.route('**/api/contact-messages*', (route) => route.abort(), { times: 1 });
  await press(page, 'Send the message');
  await see(page, 'Error Sending Message');
  await press(page, 'Send the message');
  await see(page, 'Message Sent');

  await page.request.post('/api/admin/session', { data: OWNER });
  await page.goto('/admin/messages');
  await see(page, 'It rattles when cold.');
  await expectSoundScreen(page, 'admin-messages');
});

test.each([
  ['arrives', 'continue', 1],
  ['fails', 'abort', 0],
] as const)('a QR code has a spinner until it %s', async (_outcome, answer, images) => {
  const { page } = await newVisitor(browser, shop.url);
  const held: Route[] = [];
  await page.route('**/api/generate-qr?*', (route) => held.push(route));
  await page.goto('/contact?lang=en', { waitUntil: 'domcontentloaded' });
  await page.locator('[data-hydrated=true]').waitFor();
  const code = page.getByRole('img', { name: 'QR code: WhatsApp' });
  const spinner = page.getByRole('main').getByLabel('Loading');
  await code.scrollIntoViewIfNeeded();
  await spinner.waitFor();
  await eventually(async () => expect(held).toHaveLength(1));
  await held[0]?.[answer]();
  await spinner.waitFor({ state: 'detached' });
  expect(await code.count()).toBe(images);
});

test('each QR code scans to where its card says', async () => {
  const { page } = await visit('/');
  async function scan(name: string) {
    const pixels = await page
      .getByRole('img', { name: `QR code: ${name}` })
      .evaluate(async (image: HTMLImageElement) => {
        await Object.assign(image, { loading: 'eager' }).decode();
        const canvas = new OffscreenCanvas(256, 256).getContext('2d');
        canvas?.drawImage(image, 0, 0, 256, 256);
        return (canvas?.getImageData(0, 0, 256, 256).data ?? []).join();
      });
    return jsQR(Uint8ClampedArray.from(pixels.split(','), Number), 256, 256)?.data;
  }
  expect(await scan('The shop on your phone')).toBe(`${shop.url}/products`);
  expect(await scan('PC diagnostic scanner')).toBe(`${shop.url}/service-schedule/1`);
  await page.goto('/contact');
  expect(await scan('WhatsApp')).toBe('https://wa.me/40700000000');
  expect((await shop.guest().post('/api/generate-qr').send({ url: shop.url })).body.svg).toMatch(
    /^<svg[^>]* width="128"/,
  );
});

test('a slow list shows its skeletons, and a read that fails is tried again', async () => {
  const { page } = await visit('/about');
  let attempts = 0;
  await page.route('**/api/facets*', (route) =>
    ++attempts < 3 ? route.fulfill({ status: 503 }) : route.continue(),
  );
  await press(page, 'Products');
  await page.locator('[data-count="6"]').waitFor();
  await see(page, 'Nova Pulse');
  expect(attempts).toBe(3);
});

test('a purchase works by keyboard alone', async () => {
  const { page } = await visit('/');
  async function tabTo(target: Locator) {
    await target.first().waitFor();
    for (
      let presses = 0;
      !(await target.evaluateAll((all) => all.some((element) => element === document.activeElement)));
      presses++
    ) {
      expect(presses).toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
  }
  async function activate(role: 'link' | 'button', name: string) {
    await tabTo(page.getByRole(role, { name, exact: true }).and(page.locator(':not(:disabled)')));
    await page.keyboard.press('Enter');
  }

  await activate('link', 'Nova Pulse');
  await page.getByRole('tablist').waitFor();
  await activate('button', 'Add to cart');
  await activate('link', 'View cart');
  await activate('link', 'Go to checkout');
  const typed = {
    'Full name': 'Test Buyer',
    'E-mail': 'keys@test.example',
    Phone: '0700000000',
    'Street and number': 'Strada Testelor 1',
    County: 'Arad',
    City: 'Arad',
  };
  for (const [label, text] of Object.entries(typed)) {
    await tabTo(page.getByLabel(label));
    await page.keyboard.type(text);
  }
  await activate('button', 'Order with obligation to pay');
  await see(page, 'Transfer details');
});
