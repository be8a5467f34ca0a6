import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import type { Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  product = await shop.addProduct({ price: 1210 });
});
afterAll(() => shop.close());

const download = async ({ id, buyer }: Purchase) =>
  (await buyer.get(`/api/invoice/download/${id}`).responseType('blob').expect(200)).body;
const invoiced = ({ id, buyer }: Purchase) =>
  eventually(async () => expect((await buyer.get(`/api/invoice/status/${id}`)).body.invoice).not.toBeNull());
const mailTo = (order: Purchase, subject: string) =>
  eventually(async () => {
    const mails = (await shop.mailsAbout(order.id)).filter((mail) => mail.subject.includes(subject));
    expect(mails).toHaveLength(1);
    return mails[0];
  });
const changeSettings = (change: object) => shop.staff.patch('/api/admin/settings').send(change).expect(200);

test('an unpaid order has a proforma, and a paid one an invoice that later changes never reach', async () => {
  const order = await shop.buy(product);
  expect(pdfText(await download(order))).toContain(`Factură proformă PF-${order.id}`);
  await shop.pay(order);
  await invoiced(order);
  const invoice = await download(order);
  expect(pdfText(invoice)).toMatch(
    /Factură DEMO-\d{6}.*Magazin Demo SRL.*Valoare fără TVA 1\.049,59 TVA 220,41 Total 1\.270,00 lei/,
  );

  await changeSettings({ company: { name: 'Alt Nume SRL' } });
  expect(await download(order)).toEqual(invoice);
  const mail = await mailTo(order, 'Factura');
  const attached = await shop
    .guest()
    .get(`/api/inbox/${mail?.id}/attachments/Invoice-${order.id}.pdf`)
    .responseType('blob');
  expect(attached.body).toEqual(invoice);
});

test('ramburs is invoiced at dispatch', async () => {
  const order = await shop.buy(product, { paymentMethod: 'cash' });
  await shop.staff
    .post(`/api/admin/orders/${order.id}/fulfilment`)
    .send({ state: 'shipped', trackingNumber: 'AWB1' })
    .expect(200);
  await invoiced(order);
  expect(pdfText(await download(order))).toContain('Rest de plată 1.270,00');
  expect((await mailTo(order, 'expediată'))?.text).toContain('Număr AWB: AWB1');
});

test('a paid pickup with no billing address has a proforma that says why, until the address is added', async () => {
  const order = await shop.buy(product, { deliveryMethod: 'pickup' });
  await shop.pay(order);
  await mailTo(order, 'Am primit plata');
  expect(pdfText(await download(order))).toContain('după ce primim adresa de facturare');
  await order.buyer
    .post(`/api/orders/${order.id}/billing-address`)
    .send({ address: 'Strada Testelor 7', city: 'Arad', county: 'arad' })
    .expect(200);
  await invoiced(order);
  expect(pdfText(await download(order))).toContain('Strada Testelor 7, Arad, Arad');
});

test("a buyer's text stays text, diacritics included, in the PDF and in the mail", async () => {
  const fullName = 'ĂÂÎȘȚ ăâîșț şţ <b>&amp; {{x}} {order} $&';
  const order = await shop.buy(product, { fullName, language: 'en' });
  expect(pdfText(await download(order))).toContain(fullName);
  const mail = await mailTo(order, 'We have received your order');
  expect(mail?.text).toContain(`Hello ${fullName},`);
  expect(mail?.text).toContain('IBAN: RO49 AAAA 1B31 0075 9384 0000');
  expect((await shop.guest().get(`/api/inbox/${mail?.id}/html`)).text).toContain('&lt;b&gt;&amp;amp; {{x}}');
});

test('with the mail server down the order succeeds, and its mail goes out once when it returns', async () => {
  await shop.part('inbox').stop();
  const order = await shop.buy(product);
  await eventually(async () => {
    expect(
      await shop.query('svc-documents', 'SELECT FROM mails WHERE order_id = $1 AND attempts > 0', [order.id]),
    ).toHaveLength(2);
  });
  await shop.part('inbox').start();
  expect((await mailTo(order, 'Am primit comanda'))?.to).toBe('buyer@test.example');
});

test('an invoice waits for the details of the seller, and follows by itself once they are set', async () => {
  await changeSettings({ company: { cui: '' } });
  await shop.part('svc-documents').stop();
  await shop.part('svc-documents').start();
  const order = await shop.buy(product);
  await shop.pay(order);
  await mailTo(order, 'Am primit plata');
  expect(pdfText(await download(order))).toContain('după ce magazinul își completează datele');
  await changeSettings({ company: { cui: 'RO14399840' } });
  await invoiced(order);
  expect(pdfText(await download(order))).toContain('CUI RO14399840');
});

test('an event that was parked is applied when staff replay it', async () => {
  await shop.part('svc-documents').stop();
  const order = await shop.buy(product);
  const [placed] = await shop.query<{ envelope: { id: string } }>(
    'svc-orders',
    `SELECT envelope FROM outbox WHERE envelope #>> '{data,order,id}' = $1`,
    [order.id],
  );
  const parked = { ...placed?.envelope, id: crypto.randomUUID() };
  // The original counts as handled, so only its parked copy can bring the mail.
  await shop.query('svc-documents', 'INSERT INTO handled_events VALUES ($1)', [placed?.envelope.id]);
  await shop.query('svc-documents', `INSERT INTO parked_events VALUES ($1, $2, 'A fault since mended')`, [
    parked.id,
    parked,
  ]);
  await shop.part('svc-documents').start();

  expect((await shop.staff.get('/api/admin/parked-events/documents')).body).toMatchObject([
    { event: { id: parked.id } },
  ]);
  await shop.staff.post(`/api/admin/parked-events/documents/${parked.id}/replay`).expect(204);
  await mailTo(order, 'Am primit comanda');
  await shop.staff.get('/api/admin/parked-events/documents').expect('x-total-count', '0');
});
