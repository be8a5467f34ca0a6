import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { orderFor, OWNER, type Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { readFileSync } from 'node:fs';
import type { Browser, Locator, Page } from 'playwright-core';
import { expectSoundScreen, LAPTOP, newVisitor, openBrowser, PHONE, press, see } from './browser';

const EMAIL = 'buyer@test.example';
let shop: TestShop;
let browser: Browser;
/** Paid, shipped, and refunded in part. */
let sale: string;
/** To a company, with a Bucharest address that names no sector. */
let business: Purchase;
let booking: string;

const post = (path: string, body: object) =>
  shop.staff
    .post(path)
    .send(body)
    .expect((reply) => expect(reply.ok).toBe(true));
const issued = (id: string, count: number) =>
  eventually(async () =>
    expect((await shop.staff.get(`/api/invoice/status/${id}`)).body.documents).toHaveLength(count),
  );

beforeAll(async () => {
  [shop, browser] = await Promise.all([openTestShop(), openBrowser()]);
  const pc = await shop.addProduct({ name: 'PC de test', price: 4999, warrantyMonths: 36 });
  const mouse = await shop.addProduct({ name: 'Mouse de test', price: 121, warrantyMonths: 1 });

  const { order } = (
    await post(
      '/api/orders',
      orderFor([
        [pc, 1],
        [mouse, 2],
      ]),
    )
  ).body;
  sale = order.id;
  await shop.pay(order);
  await issued(sale, 1);
  await shop.staff
    .patch(`/api/admin/orders/${sale}`)
    .send({ serials: [{ line: 0, serials: ['SN-0001'] }] })
    .expect(200);
  await post(`/api/admin/orders/${sale}/fulfilment`, { state: 'shipped', trackingNumber: 'AWB1' });
  await post(`/api/admin/payments/${sale}/refunds`, { lines: [{ line: 1 }], method: 'banktransfer' });

  const company = { name: 'Firma de Test SRL', cui: 'RO14399840' };
  business = await shop.buy(mouse, {
    company,
    city: 'București',
    county: 'București',
    email: 'firma@test.example',
  });
  await shop.pay(business);
  booking = (
    await post('/api/service-orders', {
      fullName: 'Client de Test',
      email: EMAIL,
      phone: '0700000000',
      serviceId: 1,
    })
  ).body.id;
  await Promise.all([issued(sale, 2), issued(business.id, 1)]);
});
afterAll(async () => {
  await browser.close();
  await shop.close();
});

/** Moves an order's date in the copy that the lookups read. */
const backdate = (id: string, createdAt: string) =>
  shop.query('svc-documents', `UPDATE order_copies SET snapshot = snapshot || $2 WHERE id = $1`, [
    id,
    { createdAt },
  ]);

async function lookUp(page: Page, orderNumber: string | null, email: string) {
  if (orderNumber !== null) await page.getByLabel(/Numărul comenzii|Order number/).fill(orderNumber);
  await page.getByRole('main').locator('input[type=email]').fill(email);
  await page
    .getByRole('main')
    .getByRole('button', { name: /Caută|Search/ })
    .click();
}

async function downloaded(within: Locator, name: string, role: 'button' | 'link' = 'button') {
  const [download] = await Promise.all([
    within.page().waitForEvent('download'),
    within.getByRole(role, { name }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function asStaff(viewport = LAPTOP) {
  const visitor = await newVisitor(browser, shop.url, { viewport });
  await visitor.page.request.post('/api/admin/session', { data: OWNER });
  return { ...visitor, main: visitor.page.getByRole('main') };
}

test("a buyer far from Bucharest finds an invoice and its storno, dated by Bucharest's day", async () => {
  await backdate(sale, '2026-12-31T22:30:00.000Z');
  const { page, problems } = await newVisitor(browser, shop.url, { viewport: PHONE });
  await page.goto('/invoices?lang=en');
  await lookUp(page, sale, '');
  await see(page, 'Please enter both order number and email address');
  await lookUp(page, sale, 'other@test.example');
  await see(page, "Order not found or email doesn't match");
  await expectSoundScreen(page, 'invoice-portal-not-found-en');

  await lookUp(page, `#${sale}`, EMAIL);
  await see(page, '1 January 2027');
  await expectSoundScreen(page, 'invoice-portal-en');
  const invoice = await downloaded(page.getByRole('main'), 'Download the invoice');
  expect(invoice.name).toBe(`Invoice-${sale}.pdf`);
  expect(await pdfText(invoice.bytes)).toContain('Total 5.301,00 lei');
  expect(await pdfText((await downloaded(page.getByRole('main'), 'Credit note')).bytes)).toContain(
    'Total -121,00 lei',
  );

  await page.setViewportSize(LAPTOP);
  await page.goto('/invoices?lang=ro');
  await lookUp(page, booking, EMAIL);
  await see(page, 'Descarcă proforma');
  await expectSoundScreen(page, 'invoice-portal-ro');
  expect(problems).toEqual([]);
});

test("a warranty is active, expiring or expired, and a certificate's link brings the order number", async () => {
  const { page, problems } = await newVisitor(browser, shop.url);
  await page.goto(`/warranty?order=${sale}&lang=en`);
  await lookUp(page, null, EMAIL);
  await see(page, '24 months (the legal guarantee)');
  await see(page, 'Active');
  await expectSoundScreen(page, 'warranty-lookup-en');
  expect(await pdfText((await downloaded(page.getByRole('main'), 'Download the warranty')).bytes)).toContain(
    'SN-0001',
  );

  await page.setViewportSize(PHONE);
  await page.goto('/warranty?lang=ro');
  await backdate(business.id, new Date(Date.now() - 10 * 86_400_000).toISOString());
  await lookUp(page, business.id, 'firma@test.example');
  await see(page, 'Expiră curând');
  await expectSoundScreen(page, 'warranty-lookup-ro');
  await backdate(business.id, '2020-01-01T10:00:00.000Z');
  await lookUp(page, business.id, 'firma@test.example');
  await see(page, 'Garanția a expirat');
  expect(problems).toEqual([]);
});

test('staff find orders of both kinds, download and mail their documents, and generate a warranty that prints itself', async () => {
  const { page, main, problems } = await asStaff();
  await page.goto('/admin/invoices?lang=en');
  const row = main
    .getByRole('region', { name: 'By order' })
    .getByRole('listitem')
    .filter({ hasText: booking });
  expect((await downloaded(row, 'Download Invoice')).name).toBe(`Proforma-${booking}.html`);
  await row.getByRole('button', { name: 'Email Warranty' }).click();
  await see(page, 'The warranty certificate is on its way');
  await main.getByRole('searchbox').fill('nobody@test.example');
  await page.keyboard.press('Enter');
  await see(page, 'No orders found');
  await press(page, 'Clear');
  await see(page, `#${sale}`);

  await page.context().addInitScript(() => (window.print = () => void (document.title = 'printed')));
  await page.goto('/admin/warranties');
  await press(page, `#${business.id}`);
  await page.getByRole('combobox', { name: 'Warranty period' }).selectOption('12');
  const [popup] = await Promise.all([page.waitForEvent('popup'), press(page, 'Generate Warranty')]);
  await see(popup, '12 luni');
  await eventually(async () => expect(await popup.title()).toBe('printed'));
  await see(page, 'Warranty certificate generated');
  await press(page, 'Email to Customer');
  await eventually(async () =>
    expect((await shop.mailsAbout(business.id)).flatMap(({ attachments }) => attachments)).toContain(
      `Warranty-${business.id}.pdf`,
    ),
  );
  expect(problems).toEqual([]);
});

test("staff file an XML, and send an order's mail again", async () => {
  const { page, main, problems } = await asStaff();
  await page.goto('/admin/invoices?state=unfiled');
  await see(page, 'XML-ul nu poate fi generat fără sectorul de facturare');
  const row = main.getByRole('listitem').filter({ hasText: 'Factură DEMO-000001' });
  expect(String((await downloaded(row, 'XML')).bytes)).toContain('<cbc:ID>DEMO-000001</cbc:ID>');
  await row.getByRole('button', { name: 'Marchează transmisă' }).click();
  await row.getByLabel('Index de încărcare').fill('5001');
  await page.keyboard.press('Enter');
  await row.waitFor({ state: 'detached' });

  await page.goto(`/admin/orders/${sale}`);
  await see(page, 'Transmisă manual la');
  const mails = page.getByRole('region', { name: 'E-mailuri' });
  await mails.getByRole('button', { name: 'Arată mai multe' }).click();
  await mails
    .getByRole('listitem')
    .filter({ hasText: 'Confirmarea comenzii' })
    .getByRole('button', { name: 'Retrimite' })
    .click();
  await eventually(async () =>
    expect(
      (await shop.mailsAbout(sale)).filter(({ subject }) => subject.startsWith('Am primit comanda')),
    ).toHaveLength(2),
  );
  expect(problems).toEqual([]);
});

test.each([
  ['ro', PHONE],
  ['en', LAPTOP],
])("the back office's document pages are sound in %s at %j", async (language, viewport) => {
  const { page, problems } = await asStaff(viewport);
  const pages = [
    ['invoices', 'invoices?', `#${booking}`],
    ['warranties', `warranties?order=${sale}&`, 'SN-0001'],
    ['accounting', 'accounting?', '21%'],
    ['order-documents', `orders/${sale}?`, 'DEMO-000001'],
  ] as const;
  for (const [name, path, content] of pages) {
    await page.goto(`/admin/${path}lang=${language}`);
    await see(page, content);
    await expectSoundScreen(page, `admin-${name}-${language}`);
  }
  expect(problems).toEqual([]);
});

test('an accountant starts at the month, downloads it, and is offered nothing that the role lacks', async () => {
  const { page, problems } = await newVisitor(browser, shop.url, { viewport: PHONE });
  const main = page.getByRole('main');
  const refused: string[] = [];
  page.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()));
  await page.request.post('/api/admin/session', { data: (await shop.hire('accountant')).credentials });
  await page.goto('/admin');
  await see(page, 'TVA facturată');
  await see(page, '5121 Bancă');
  await expectSoundScreen(page, 'admin-accounting');
  const file = async (name: string) => String((await downloaded(main, name, 'link')).bytes);
  expect(await file('Descarcă luna')).toMatch(/saga\/1-iesiri\/F_[^]*xml\/DEMO-000001.xml/);
  expect(await file('Facturi (ZIP)')).toContain('xml/DEMO-000001.xml');
  expect(await file('Încasări, rambursări și costuri')).toContain(sale);

  await page.getByRole('combobox', { name: 'Caută peste tot' }).fill('demo 1');
  await page.keyboard.press('Enter');
  const row = main.getByRole('listitem').filter({ hasText: 'Factură DEMO-000001' });
  expect(String((await downloaded(row, 'PDF')).bytes)).toMatch(/^%PDF/);
  expect(String((await downloaded(row, 'XML')).bytes)).toContain('<cbc:ID>DEMO-000001</cbc:ID>');
  expect(await main.getByRole('link', { name: `#${sale}` }).count()).toBe(0);
  expect(await main.getByRole('button', { name: /Marchează|Anulează|Trimite/ }).count()).toBe(0);
  expect([refused, problems]).toEqual([[], []]);
});
