import type { InboxMail } from '@rigshop/contracts/inbox';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { totalOf } from './content';

let shop: TestShop;
let card: number;
let cable: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-documents']);
  card = await shop.addProduct({
    name: { ro: 'Placă video <b>', en: 'Graphics card <b>' },
    gtin: '4006381333931',
  });
  cable = await shop.addProduct({ name: '=Cablu' });
});
afterAll(() => shop.close());

const post = (address: string, body: object = {}) => shop.staff.post(`/api/admin/${address}`).send(body);
const get = (address: string) => shop.staff.get(`/api/${address}`).expect(200);
const mailsOf = async (id: number) => (await get(`admin/purchase-documents/${id}/mails`)).body;
const inboxOf = (to: string, count: number) =>
  eventually(async () => {
    const mails: InboxMail[] = (await get(`inbox?to=${to}`)).body;
    expect(mails).toHaveLength(count);
    return mails;
  });

async function order(supplier: object, cableCost?: number) {
  const { id: supplierId } = (await post('suppliers', supplier).expect(201)).body;
  await post(`suppliers/${supplierId}/offers`, { productId: card, code: 'VGA-1', cost: 1234.5 }).expect(200);
  const lines = [
    { productId: card, quantity: 2 },
    { productId: cable, quantity: 10, cost: cableCost },
  ];
  return (await post('purchase-orders', { supplierId, lines, note: 'Poarta 2' }).expect(201)).body;
}

test('a total is the sum of its lines as they are printed', () => {
  const line = { name: '', supplierCode: null, makerCode: null, gtin: null };
  expect(
    totalOf([
      { ...line, cost: 1.005, quantity: 1 },
      { ...line, cost: 0.1, quantity: 2 },
    ]),
  ).toBe(1.21);
});

test('a supplier gets its order as a PDF and a sheet, and answers to the shop', async () => {
  const { number } = await order(
    { name: 'Distribuție SRL', cui: '14399840', email: 'ro@supplier.example' },
    5,
  );
  const [mail] = await inboxOf('ro@supplier.example', 1);
  expect(mail.subject).toContain(`Comanda ${number} de la`);
  expect(mail.text).toMatch(/Poarta 2[^]*VGA-1 · Placă video <b>: 2 buc\./);
  expect(mail.attachments).toEqual([`Comanda-${number}.pdf`, `Comanda-${number}.csv`]);
  const [pdf, sheet] = await Promise.all(
    mail.attachments.map((name) => get(`inbox/${mail.id}/attachments/${name}`)),
  );
  const printed = await pdfText(pdf.body);
  for (const part of [number, 'Distribuție SRL', '14399840', 'Placă video <b>', '1.234,50', '2.519,00 RON'])
    expect(printed).toContain(part);
  expect(sheet.text.split('\r\n').slice(1)).toEqual([
    `VGA-1;2;Placă video <b>;;4006381333931;1234,50;2469,00;RON;${number}`,
    `;10;'=Cablu;;;5,00;50,00;RON;${number}`,
    '',
  ]);
  const inbox = path.join(shop.config.DATA_DIR, 'inbox');
  const source = readdirSync(inbox)
    .map((file) => readFileSync(path.join(inbox, file), 'utf8'))
    .find((each) => each.includes('ro@supplier.example'));
  expect(source).toContain(`Reply-To: ${(await get('admin/settings')).body.shop.email}`);
});

test('one with no address has its files in its language, and its mail once it has an address', async () => {
  const { id, supplierId, timesSent } = await order({ name: 'Import GmbH', language: 'en', currency: 'EUR' });
  const printed = await pdfText((await get(`admin/purchase-documents/${id}/pdf`)).body);
  for (const part of [
    'Purchase order',
    'Graphics card',
    '1,234.50',
    'EUR',
    'confirm the prices that are missing',
  ])
    expect(printed).toContain(part);
  expect(printed).not.toMatch(/Furnizor|Placă|Net total/);
  expect((await get(`admin/purchase-documents/${id}/sheet`)).text).toContain('Your code;Quantity;Item');
  expect(await mailsOf(id)).toEqual([]);
  expect((await post(`purchase-orders/${id}/send`).expect(409)).body.code).toBe('supplier_has_no_email');

  await shop.staff
    .patch(`/api/admin/suppliers/${supplierId}`)
    .send({ email: 'en@supplier.example' })
    .expect(200);
  await atOnce(3, () => post(`purchase-orders/${id}/send`, { timesSent }).expect(200));
  expect((await inboxOf('en@supplier.example', 1))[0].text).not.toContain('sent this order before');
  await post(`purchase-orders/${id}/send`).expect(200);
  expect((await inboxOf('en@supplier.example', 2))[0].text).toContain('deliver it only once');
  await post(`purchase-orders/${id}/cancel`).expect(200);
  expect((await inboxOf('en@supplier.example', 3))[0].subject).toMatch(/^Cancelled: purchase order/);
  expect(await mailsOf(id)).toHaveLength(3);
});

test('closing an order tells the supplier only of what is outstanding', async () => {
  const { id, supplierId } = await order({ name: 'Parțial SRL', email: 'part@supplier.example' });
  await inboxOf('part@supplier.example', 1);
  const lines = [
    { productId: card, quantity: 2 },
    { productId: cable, quantity: 3, unitCost: 5 },
  ];
  await post('goods-receipts', { supplierId, purchaseOrderId: id, lines }).expect(201);
  await post(`purchase-orders/${id}/close`).expect(200);
  const [{ text }] = await inboxOf('part@supplier.example', 2);
  expect(text).toContain('=Cablu: 7 buc.');
  expect(text).not.toContain('Placă video');
});

test("a failing mail is the owner's alone to see, and is dropped when its order is cancelled", async () => {
  await shop.part('inbox').stop();
  const { id } = await order({ name: 'Secret SRL', email: 'secret@supplier.example' });
  const failed = await eventually(async () => {
    const { body } = await get('admin/failed-mails');
    expect(body).toMatchObject([{ kind: 'purchase_order', to: 'secret@supplier.example', orderId: null }]);
    return body[0];
  });
  const [{ documentId }] = await shop.query<{ documentId: string }>(
    'svc-documents',
    'SELECT document_id AS "documentId" FROM mails WHERE id = $1',
    [failed.id],
  );
  for (const role of ['clerk', 'technician', 'accountant'] as const) {
    const colleague = shop.guest();
    await colleague
      .post('/api/admin/session')
      .send((await shop.hire(role)).credentials)
      .expect(200);
    for (const address of ['admin/failed-mails', `admin/mails/${id}`, 'admin/invoices']) {
      const { text } = await colleague.get(`/api/${address}`);
      expect(text).not.toMatch(/purchase_order|secret@|Secret SRL|CF-/);
    }
    const refused = [
      ...['pdf', 'sheet', 'mails'].map((part) =>
        colleague.get(`/api/admin/purchase-documents/${id}/${part}`),
      ),
      ...[`documents/${id}/${documentId}`, `invoice/status/${id}`, `warranty/download/${id}`].map((address) =>
        colleague.get(`/api/${address}`),
      ),
      ...[
        `failed-mails/${failed.id}/retry`,
        `failed-mails/${failed.id}/dismiss`,
        `mails/${id}/${failed.id}/resend`,
      ].map((address) => colleague.post(`/api/admin/${address}`)),
      ...['ubl', 'sealed-zip'].map((file) => colleague.get(`/api/admin/documents/${documentId}/${file}`)),
      colleague.get('/api/inbox').set('x-forwarded-for', '192.0.2.1'),
    ];
    for (const { status } of await Promise.all(refused)) expect([403, 404]).toContain(status);
  }

  await post(`purchase-orders/${id}/cancel`, { tellSupplier: false }).expect(200);
  await eventually(async () => expect(await mailsOf(id)).toMatchObject([{ state: 'outdated' }]));
  await shop.part('inbox').start();
  await inboxOf('secret@supplier.example', 0);
});
