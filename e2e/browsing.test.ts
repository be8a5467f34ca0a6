import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Browser, Page } from 'playwright-core';
import { expectSoundScreen, newVisitor, openBrowser, PHONE, press, see } from './browser';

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

async function putInCart(page: Page, product: number) {
  await page.goto(`/products/${product}?lang=en`);
  await press(page, 'Add to cart');
  await press(page, 'View cart');
}

async function fillCheckout(page: Page, email: string) {
  await press(page, 'Go to checkout');
  await page.getByLabel('Full name').fill('Test Buyer');
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Phone').fill('0700000000');
  await page.getByLabel('Street and number').fill('Strada Testelor 1');
  await page.getByLabel('County').selectOption('Arad');
  await page.getByLabel('City').fill('Arad');
  await see(page, 'Subtotal');
}

test('the language changes in place, product texts too, and is kept for the next visit', async () => {
  const { page, problems } = await newVisitor(browser, shop.url);
  await page.goto('/products?category=keyboards');
  await press(page, 'Adaugă în coș');
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  await press(page, 'EN');
  await see(page, 'Keychron K2 mechanical keyboard');
  await press(page, 'Home');
  await see(page, 'Our picks');
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);

  expect(await (await page.goto('/cart'))?.text()).toContain('<html lang="en">');
  await see(page, 'Estimated total');
  expect(problems).toEqual([]);
});

test('pages that say that something is missing hydrate and lead on', async () => {
  const { page, problems } = await newVisitor(browser, shop.url, { viewport: PHONE });
  await page.goto('/nowhere');
  await expectSoundScreen(page, 'not-found');
  await page.getByRole('main').getByRole('link', { name: 'Acasă' }).click();
  await see(page, 'Recomandările noastre');
  await page.goto('/products/999999');
  await press(page, 'Înapoi la produse');
  await see(page, 'Nova Pulse');
  await page.goto('/checkout');
  await see(page, 'Coșul tău este gol');
  await expectSoundScreen(page, 'empty-cart');
  expect(problems.filter((problem) => !problem.includes('status of 404'))).toEqual([]);
});

test('the cart survives a corrupt stored value, and says what has changed since it was filled', async () => {
  const { page } = await newVisitor(browser, shop.url, { viewport: PHONE });
  const product = await shop.addProduct({ stock: 5 });
  await page.goto('/');
  await page.evaluate(() => localStorage.setItem('cart', '{"items":[null,{"id":"x"}'));
  const logged = page.waitForEvent('console', (line) => line.text().includes('The stored cart is unusable'));
  await putInCart(page, product);
  expect((await logged).type()).toBe('warning');
  await press(page, 'One more');
  await shop.staff.patch(`/api/admin/products/${product}`).send({ price: 1200, stock: 1 }).expect(200);
  await page.reload();
  await see(page, 'Only 1 in stock');
  await see(page, 'The price has changed. It was 1.000 lei.');
  await expectSoundScreen(page, 'stale-cart');
});

test('Back returns to the place in a list that was left', async () => {
  const { page } = await newVisitor(browser, shop.url, { viewport: PHONE });
  await page.goto('/products?lang=en');
  await page
    .getByRole('button', { name: /^Add to cart/ })
    .first()
    .click();
  await see(page, 'added to cart');
  const link = page.locator('main li h3 a').nth(15);
  await link.scrollIntoViewIfNeeded();
  const [name, before] = [await link.innerText(), await link.boundingBox()];
  await link.click();
  await page.getByRole('heading', { name, level: 1 }).waitFor();
  await page.goBack();
  await eventually(async () => expect((await link.boundingBox())?.y).toBeCloseTo(before?.y ?? NaN, -1));
});

test('a price that changes during checkout is shown for consent, and the buyer may then cancel', async () => {
  const { page } = await newVisitor(browser, shop.url);
  const product = await shop.addProduct({ stock: 5 });
  await putInCart(page, product);
  await fillCheckout(page, 'consent@test.example');
  await shop.staff.patch(`/api/admin/products/${product}`).send({ price: 1500 }).expect(200);
  let letThrough = () => {};
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route('**/api/orders', (route) => held.then(() => route.continue()), { times: 1 });
  await press(page, 'Order with obligation to pay');
  await see(page, 'Placing your order');
  expect(await page.locator('form[inert]').getByText('Full name').count()).toBe(1);
  letThrough();
  await see(page, 'The total has changed');
  await page.locator('[type="submit"]:focus').waitFor();
  await see(page, '1.500 lei');
  await press(page, 'Order with obligation to pay');
  await see(page, 'Transfer details');

  await press(page, 'Cancel the order');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel the order' }).click();
  await see(page, 'This order is cancelled');
  await expectSoundScreen(page, 'cancelled');
  expect((await shop.stockOf(product)).stock).toBe(5);
});

test('a reply that is lost, even with a reload and an edit before the next try, makes one order', async () => {
  const { page } = await newVisitor(browser, shop.url);
  await putInCart(page, await shop.addProduct());
  await fillCheckout(page, 'lostreply@test.example');
  await page.route('**/api/orders?*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, 'Order with obligation to pay');
  await see(page, 'We could not reach the shop');
  await page.reload();
  await page.getByLabel('Phone').fill('0700 000 001');
  await press(page, 'Order with obligation to pay');
  await see(page, 'Your earlier attempt had gone through');
  await see(page, 'Transfer details');
  await shop.staff.get('/api/admin/orders?search=lostreply').expect('x-total-count', '1');
});
