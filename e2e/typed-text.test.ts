import { eventually } from '@rigshop/infra/testing/eventually';
import type { Page } from 'playwright-core';
import { LAPTOP, PHONE, press, see } from './browser';
import { checkOut, orderIdIn, placeOrder, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors();

const post = async (path: string, body: object = {}) =>
  (
    await theShop()
      .staff.post(`/api/${path}`)
      .send(body)
      .expect(({ ok, text }) => expect(ok || text).toBe(true))
  ).body;
const word = (length: number) => `Lung${'w'.repeat(length - 4)}`;

/** The long words that reach past the screen, or past the box that holds them. */
function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const holder = texts.currentNode.parentElement;
      if (!/w{20}/.test(texts.currentNode.textContent ?? '') || !holder?.checkVisibility()) continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      let limit = innerWidth;
      for (let box: HTMLElement | null = holder; box; box = box.parentElement) {
        const { display, textOverflow } = getComputedStyle(box);
        if (textOverflow === 'ellipsis' || box.clientWidth === 1) limit = Infinity;
        if (limit === Infinity) break;
        if (display !== 'inline' && display !== 'contents')
          limit = Math.min(limit, box.getBoundingClientRect().right);
      }
      if (range.getBoundingClientRect().right > limit + 1) found.push(holder.outerHTML.slice(0, 120));
    }
    return found;
  });
}

test('a checkout takes an e-mail, a phone and a CUI that were pasted with invisible marks', async () => {
  const { page } = await visitor();
  await checkOut(page, await theShop().addProduct());
  await page.getByLabel('E-mail').fill('\ufeff\u200eana\u200b@test.example\u2060');
  await page.getByLabel('Phone').fill('\u202a0700 000 000\u202c');
  await page.getByRole('checkbox', { name: /company/ }).check();
  await page.getByLabel('Company name').fill('Firma de Test SRL');
  await page.getByLabel('CUI').fill('RO\u00ad14399840\u200f');
  expect(await page.getByLabel('E-mail').inputValue()).toBe('ana@test.example');
  await page.locator('main button[type=submit]').last().click();
  await page.waitForURL(/\d{8}$/);
  expect(await theShop().order(orderIdIn(page))).toMatchObject({
    email: 'ana@test.example',
    contactPhone: '0700 000 000',
    company: { cui: 'RO14399840' },
  });
});

test('a very long word wraps on the pages of the shop and of the back office, in documents and in mails', async () => {
  const shop = theShop();
  const product = await shop.addProduct({
    name: word(200),
    shortDescription: word(300),
    description: word(400),
    sku: word(60),
    series: word(60),
    model: word(100),
    maker: { name: word(100), address: word(200) },
    specifications: { [word(40)]: word(200) },
  });
  const { page: buyer } = await visitor('ro', PHONE);
  const person = { fullName: word(200), email: `${word(64)}@test.example`, notes: word(400) };
  const company = { name: word(200), cui: 'RO14399840' };
  const order = await placeOrder(buyer, [[product, 1]], {
    ...person,
    company,
    address: word(150),
    city: word(50),
  });
  const { id } = order;
  await shop.pay(order);
  await shop.becomes(id, { paymentState: 'paid' });
  await shop.staff
    .patch(`/api/admin/orders/${id}`)
    .send({ serials: [{ line: 0, serials: [word(60)] }] })
    .expect(200);
  await post(`admin/orders/${id}/fulfilment`, {
    state: 'shipped',
    courier: word(60),
    trackingNumber: word(60),
  });
  await post(`admin/orders/${id}/notes`, { text: word(400) });
  await post('withdrawals', { ...person, orderNumber: id, reason: word(400) });
  await post('contact-messages', {
    ...person,
    name: word(200),
    subject: word(200),
    message: word(400),
    consent: true,
  });
  const booked = await buyer.request.post('/api/service-orders', {
    data: { ...person, phone: '0700000000', serviceId: 1 },
  });
  const job = (await booked.json()).id;
  await post(`admin/service-orders/${job}/intake`, {
    device: word(200),
    serial: word(60),
    condition: word(400),
  });
  const quote = {
    labour: [{ name: word(200), price: 80 }],
    parts: [{ productId: product }],
    note: word(400),
  };
  await post(`admin/service-orders/${job}/quotes`, quote);
  const mails = await eventually(async () => {
    const all = [...(await shop.mailsAbout(id)), ...(await shop.mailsAbout(job))];
    expect(all.map(({ subject }) => subject).join()).toMatch(/garanție.*[dD]eviz/);
    return all;
  });
  await buyer.goto(`/products/${product}`);
  await press(buyer, 'Adaugă în coș');

  const desk = await staff('/admin', 'ro', PHONE);
  const screens: [Page, string[]][] = [
    [
      buyer,
      [
        `products/${product}`,
        'cart',
        'checkout',
        `products?search=x${word(199)}`,
        `products?series=${word(60)}`,
        `compare?id=${product}`,
        `products?search=${word(200)}`,
        `simple-checkout/${id}`,
        `order-confirmation/${id}`,
        `service-confirmation/${job}`,
      ],
    ],
    [
      desk,
      [
        'orders',
        `orders/${id}`,
        `orders/${job}`,
        'returns',
        'messages',
        `orders?search=${word(200)}`,
        'invoices',
        `warranties?order=${id}`,
        'products',
        `products/${product}`,
        'service-orders',
        'service-orders/board',
        `service-orders/serials?serial=${word(60)}`,
      ].map((path) => `admin/${path}`),
    ],
  ];
  const faults = [];
  for (const [page, paths] of screens) {
    for (const path of paths) {
      await page.goto(`/${path}`);
      await see(page, 'wwww');
      await page.getByRole('status', { name: 'Se încarcă' }).first().waitFor({ state: 'detached' });
      for (const viewport of [LAPTOP, PHONE]) {
        await page.setViewportSize(viewport);
        faults.push(...(await overflowing(page)).map((fault) => `${path} at ${viewport.width}: ${fault}`));
      }
    }
  }
  const { page: reader } = await visitor('ro', PHONE);
  for (const mail of mails) {
    await reader.goto(`/api/inbox/${mail.id}/html`);
    faults.push(...(await overflowing(reader)).map((fault) => `${mail.subject}: ${fault}`));
  }
  // A PDF is this page, printed.
  for (const path of [
    `download-invoice/${id}`,
    `download-warranty/${id}`,
    `documents/packing-slips/${id}`,
    `documents/intake-sheets/${job}`,
  ]) {
    const { body } = await shop.staff.get(`/api/admin/${path}`).expect(200);
    const paper = await desk.context().newPage();
    await paper.setContent(String(body).replace(/<script>.*<\/script>/, ''));
    await see(paper, 'wwww');
    faults.push(...(await overflowing(paper)).map((fault) => `${path}: ${fault}`));
  }
  expect(faults).toEqual([]);
});
