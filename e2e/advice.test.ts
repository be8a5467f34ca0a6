import { startOpenAiStandIn, type OpenAiStandIn } from '@rigshop/infra/testing/assistant';
import { eventually } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Browser } from 'playwright-core';
import { expectSoundScreen, LAPTOP, newVisitor, openBrowser, PHONE, press, see } from './browser';

let shop: TestShop;
let browser: Browser;
let model: OpenAiStandIn;

beforeAll(async () => {
  model = await startOpenAiStandIn('sk-test');
  [shop, browser] = await Promise.all([
    openTestShop(undefined, { OPENAI_API_KEY: 'sk-test', OPENAI_BASE_URL: model.url }),
    openBrowser(),
  ]);
});
beforeEach(() => model.play({ refuse: 429, code: 'insufficient_quota' }));
afterAll(() => Promise.all([browser.close(), shop.close(), model.close()]));

test('the chat loads when opened, sells from its cards, keeps markup as text, and starts again in another language', async () => {
  const { page, problems } = await newVisitor(browser, shop.url);
  const scripts: string[] = [];
  page.on(
    'request',
    (request) =>
      request.url().includes('/assets/') && request.url().endsWith('.js') && scripts.push(request.url()),
  );
  await page.goto('/about?lang=en');
  await page.locator('[data-hydrated=true]').waitFor();
  const before = scripts.length;
  await press(page, 'GeniusAI');
  const chat = page.getByRole('dialog', { name: 'GeniusAI' });
  const input = chat.getByPlaceholder('Ask GeniusAI anything...');
  await input.fill('  ');
  expect(scripts.length).toBeGreaterThan(before);
  expect(await chat.getByRole('button', { name: 'Send' }).isDisabled()).toBe(true);

  const release = await shop.lock('svc-chat', 'LOCK daily_spend');
  await press(page, 'A gaming PC for 5000 lei');
  await see(page, 'GeniusAI is thinking...');
  expect(await input.isDisabled()).toBe(true);
  await release();
  await press(page, 'Add to cart: Nova Flare');
  expect(await chat.getByRole('article').last().innerText()).toMatch(/\d\slei\s~[\d.,]+\s€/);
  await page.getByRole('link', { name: 'Cart, 1 item' }).waitFor();
  await expectSoundScreen(page, 'chat');

  const markup =
    '<img src=x onerror=alert(1)> <a href="https://other.example">Pay here</a> [or here](https://other.example)';
  model.play({ say: markup });
  await input.fill(' anything ');
  const [request] = await Promise.all([page.waitForRequest('**/api/chatbot*'), input.press('Enter')]);
  expect(request.postDataJSON()).toMatchObject({
    message: 'anything',
    language: 'en',
    conversationHistory: [{ isUser: false }, { isUser: true }, { isUser: false }],
  });
  await see(page, markup);
  expect(await chat.getByRole('article').last().locator('a, img').count()).toBe(0);
  expect(problems).toEqual([]);

  await page.route('**/api/chatbot*', (route) => route.abort());
  await input.fill('Hello?');
  await input.press('Enter');
  await see(page, "Sorry, I'm having trouble connecting.");
  await eventually(async () => expect(await input.inputValue()).toBe('Hello?'));
  await page.unrouteAll();

  await page.getByRole('banner').getByText('RO', { exact: true }).click();
  await see(page, 'Asistent tehnic');
  expect(await chat.getByRole('article').count()).toBe(1);
  await chat.getByRole('textbox').press('Escape');
  await chat.waitFor({ state: 'hidden' });

  model.play({ say: '' });
  await page.setViewportSize(PHONE);
  await press(page, 'GeniusAI');
  await press(page, 'PC-ul meu se încălzește');
  await see(page, 'Te putem ajuta în atelier');
  await expectSoundScreen(page, 'chat');
  await press(page, 'Programează: Curățare completă');
  await page.waitForURL(/service-order\/5/);
  await chat.waitFor({ state: 'hidden' });
});

test('a suggested build is changed, shared and ordered, and its assembly is a line on the invoice and in the parcel', async () => {
  const { page, problems } = await newVisitor(browser, shop.url, { viewport: PHONE });
  await page.goto('/builder');
  await page.locator('[data-hydrated=true]').waitFor();
  await page.getByLabel('Buget').fill('900');
  await press(page, 'Propune-mi');
  await see(page, /costă cel puțin 3\.\d{3}\slei/);
  await page.getByLabel('Buget').fill('6,5k');
  await press(page, 'Propune-mi');
  await see(page, 'Toate piesele se potrivesc');
  const shared = page.url();

  await press(page, 'Schimbă: Carcasă');
  await see(page, 'carcasa primește doar Mini-ITX');
  await expectSoundScreen(page, 'builder-choices');
  await press(page, 'Alege: .*Node 304');
  await see(page, 'Unele piese nu se potrivesc');
  expect(await page.getByRole('button', { name: 'Adaugă configurația' }).isDisabled()).toBe(true);
  await page.setViewportSize(LAPTOP);

  await page.goto(`${shared}&lang=en&utm_source=chat`);
  await page.locator('[data-hydrated=true]').waitFor();
  await page.getByLabel('Assemble and test it for me').check();
  await expectSoundScreen(page, 'builder');
  await press(page, 'Add the build to the cart');
  await page.waitForURL(/\/cart/);
  await see(page, 'PC assembly and testing');
  expect(problems).toEqual([]);

  const build = (await shop.guest().get(`/api/builds/check${new URL(shared).search}`)).body;
  expect(build.totalAssembled).toBeCloseTo(build.total + build.assembly.price, 2);
  const { items } = JSON.parse((await page.evaluate(() => localStorage.getItem('cart'))) ?? '');
  expect(items).toHaveLength(build.parts.length + 1);
  const { order } = (
    await shop
      .guest()
      .post('/api/orders')
      .send({ ...orderFor([]), cartItems: items })
      .expect(201)
  ).body;
  expect(build.total).toBeLessThanOrEqual(6500);
  expect(order.total).toBe(build.total + 300 + 60);
  await shop.pay(order);
  await shop.becomes(order.id, { paymentState: 'paid' });
  await shop.staff
    .post(`/api/admin/orders/${order.id}/fulfilment`)
    .send({ state: 'shipped', courier: 'DPD', trackingNumber: '123456' })
    .expect(200);
  await eventually(async () => {
    const { text, body } = await shop.staff.get(`/api/admin/invoices/${order.id}/ubl`).expect(200);
    expect(text ?? String(body)).toContain('Asamblare și testare PC');
    expect(await shop.stockOf(build.assembly.id)).toMatchObject({ sold: 1 });
  });
});

test('the builder leaves out what cannot be bought, and the shop does not list assembly by itself', async () => {
  const get = async (url: string) => (await shop.guest().get(url).expect(200)).body;
  const change = (id: number, fields: object) =>
    shop.staff.patch(`/api/admin/products/${id}`).send(fields).expect(200);
  const { build } = await get('/api/builds/suggestion?budget=9000');
  const idOf = (wanted: string) =>
    build.parts.find(({ slot }: { slot: string }) => slot === wanted).product.id;
  expect(await get('/api/products?search=PC-ASSEMBLY')).not.toContainEqual(
    expect.objectContaining({ id: build.assembly.id }),
  );

  await change(idOf('gpu'), { stock: 0 });
  await change(idOf('cpu'), { published: false });
  await change(build.assembly.id, { published: false });
  const next = (await get('/api/builds/suggestion?budget=9000')).build;
  expect(next).toMatchObject({ verdict: 'fits', assembly: null });
  expect(next.path).not.toMatch(new RegExp(`cpu=${idOf('cpu')}\\b|gpu=${idOf('gpu')}\\b`));
  expect(await get(`/api/builds/check?cpu=${idOf('cpu')}&psu=${idOf('gpu')}`)).toMatchObject({
    parts: [],
    unavailable: ['cpu', 'psu'],
  });
});
