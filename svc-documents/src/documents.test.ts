import type { Filing, FiscalDocument, Warranty } from '@rigshop/contracts/documents';
import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { orderFor, type Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { toBani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { unzipSync } from 'fflate';
import { baniIn, columnSum, filesIn, sagaReceipts } from './testing/month-files';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  product = await shop.addProduct({ price: 1210 });
});
afterAll(() => shop.close());

const download = async ({ id, buyer }: Purchase) =>
  (await buyer.get(`/api/invoice/download/${id}`).expect(200)).body;
const file = async (path: string) => (await shop.staff.get(path).expect(200)).body;
const invoiced = ({ id, buyer }: Purchase) =>
  eventually(async () => expect((await buyer.get(`/api/invoice/status/${id}`)).body.invoice).not.toBeNull());
const mailTo = (order: Purchase, subject: string) =>
  eventually(async () => {
    const mails = (await shop.mailsAbout(order.id)).filter((mail) => mail.subject.includes(subject));
    expect(mails).toHaveLength(1);
    return mails[0];
  });
const renameProduct = (name: string) =>
  shop.query('svc-catalog', 'UPDATE products SET name = $2 WHERE id = $1', [product, { ro: name, en: name }]);
const changeSettings = (change: object) => shop.staff.patch('/api/admin/settings').send(change).expect(200);

test('an unpaid order has a proforma, and a paid one an invoice that later changes never reach', async () => {
  const order = await shop.buy(product);
  expect(await pdfText(await download(order))).toContain(`Factură proformă PF-${order.id}`);
  await shop.pay(order);
  await invoiced(order);
  const invoice = await download(order);
  expect(await pdfText(invoice)).toMatch(
    /Factură DEMO-\d{6}.*Magazin Demo SRL.*Valoare fără TVA 1\.049,59 TVA 220,41 Total 1\.270,00 lei/,
  );

  const sources = () =>
    Promise.all([
      file(`/api/admin/download-invoice/${order.id}`),
      file(`/api/admin/invoices/${order.id}/ubl`),
    ]);
  const before = await sources();
  await renameProduct('Alt produs');
  await changeSettings({ company: { name: 'Alt Nume SRL' }, invoicing: { vatRate: 11 } });
  const later = await shop.buy(product);
  await eventually(async () =>
    expect(String(await file(`/api/admin/download-invoice/${later.id}`))).toMatch(
      /Alt Nume SRL[^]*Alt produs[^]*11%/,
    ),
  );
  expect([await download(order), ...(await sources())]).toEqual([invoice, ...before]);
  await renameProduct('Test PC');
  await changeSettings({ invoicing: { vatRate: 21 } });
  const mail = await mailTo(order, 'Factura');
  const attached = await shop.guest().get(`/api/inbox/${mail?.id}/attachments/Invoice-${order.id}.pdf`);
  expect(attached.body).toEqual(invoice);
});

test('ramburs is invoiced at dispatch', async () => {
  const order = await shop.buy(product, { paymentMethod: 'cash' });
  await shop.staff
    .post(`/api/admin/orders/${order.id}/fulfilment`)
    .send({ state: 'shipped', trackingNumber: 'AWB1' })
    .expect(200);
  await invoiced(order);
  expect(await pdfText(await download(order))).toContain('Rest de plată 1.270,00');
  expect((await mailTo(order, 'expediată'))?.text).toContain('Număr AWB: AWB1');
});

test('a paid pickup with no billing address has a proforma that says why, until the address is added', async () => {
  const order = await shop.buy(product, { deliveryMethod: 'pickup' });
  await shop.pay(order);
  await mailTo(order, 'Am primit plata');
  expect(await pdfText(await download(order))).toContain('după ce primim adresa de facturare');
  await order.buyer
    .post(`/api/orders/${order.id}/billing-address`)
    .send({ address: 'Strada Testelor 7', city: 'Arad', county: 'arad' })
    .expect(200);
  await invoiced(order);
  expect(await pdfText(await download(order))).toContain('Strada Testelor 7, Arad, Arad');
});

test('a refund and a new payer each bring their storno by themselves, and the first invoice stays as it was', async () => {
  const order = await shop.buy(product, {}, 2);
  await shop.pay(order);
  await invoiced(order);
  const first = await download(order);
  await shop.staff
    .post(`/api/admin/payments/${order.id}/refunds`)
    .send({ lines: [{ line: 0, quantity: 1 }], method: 'banktransfer' })
    .expect(201);
  await mailTo(order, 'Factura storno');
  await shop.staff
    .patch(`/api/admin/orders/${order.id}`)
    .send({ company: { name: 'Firma de Test SRL', cui: 'RO14399840' } })
    .expect(200);

  const [invoice, storno] = await eventually(async () => {
    const documents: FiscalDocument[] = (await order.buyer.get(`/api/invoice/status/${order.id}`)).body
      .documents;
    expect(documents.map(({ total }) => total)).toEqual([2480, -1210, -1270, 1270]);
    return documents;
  });
  expect(await file(`/api/documents/${order.id}/${invoice?.id}`)).toEqual(first);
  expect(await pdfText(await file(`/api/documents/${order.id}/${storno?.id}`))).toMatch(
    new RegExp(
      `Stornare la factura ${invoice?.number} .*Test PC -1 1.000,00 -1.000,00 21% -210,00 -1.210,00`,
    ),
  );
  expect((await shop.staff.get(`/api/admin/invoices/${order.id}/ubl`).expect(200)).text).toMatch(
    /Firma de Test SRL[^]*>1270.00<\/cbc:TaxInclusiveAmount>/,
  );
});

test('staff file an invoice, can take the mark back, and export its month', async () => {
  const order = await shop.buy(product);
  expect((await shop.staff.get(`/api/admin/invoices/${order.id}/ubl`).expect(404)).body.code).toBe(
    'no_invoice',
  );
  await shop.pay(order);
  await mailTo(order, 'Factura');
  const listed = async (state: string): Promise<Filing[]> =>
    (await shop.staff.get(`/api/admin/invoices?orderId=${order.id}&state=${state}`).expect(200)).body;
  const [invoice] = await listed('unfiled');
  const mark = (body?: object) =>
    shop.staff.post(`/api/admin/documents/${invoice?.id}/filing`).send(body).expect(200);

  await mark({ reference: '5001' });
  await mark();
  expect([await listed('unfiled'), await listed('filed')]).toMatchObject([[], [{ reference: '5001' }]]);
  const files = unzipSync(
    await file(`/api/admin/documents/months/${dayOf(invoice?.issuedAt ?? '').slice(0, 7)}`),
  );
  expect(Buffer.from(files[`pdf/${invoice?.number}.pdf`] ?? [])).toEqual(await download(order));
  await mark({ filed: false });
  expect(await listed('unfiled')).toMatchObject([{ filedAt: null, reference: '' }]);
  await eventually(async () =>
    expect((await shop.staff.get('/api/admin/audit')).body).toContainEqual(
      expect.objectContaining({ action: 'invoice.file', subject: order.id }),
    ),
  );
});

test("the accountant's month ties the real ledger to its invoices, and holds the released files as they are", async () => {
  const record = (id: string, body: object) =>
    shop.staff.post(`/api/admin/orders/${id}/payments`).send(body).expect(201);
  const [overpaid, atTill] = [await shop.buy(product), await shop.buy(product)];
  await record(overpaid.id, { method: 'banktransfer', amount: overpaid.total + 30 });
  await record(atTill.id, { method: 'card', amount: atTill.total, fiscalReceipt: '77' });
  await Promise.all([invoiced(overpaid), invoiced(atTill)]);
  await shop.staff
    .post(`/api/admin/payments/${overpaid.id}/refunds`)
    .send({ lines: [{ line: 0 }], method: 'banktransfer' })
    .expect(201);
  const [invoice, storno]: FiscalDocument[] = await eventually(async () => {
    const { documents } = await file(`/api/invoice/status/${overpaid.id}`);
    expect(documents).toHaveLength(2);
    return documents;
  });

  const accountant = shop.guest();
  await accountant.post('/api/admin/session').send((await shop.hire('accountant')).credentials);
  const month = dayOf(new Date()).slice(0, 7);
  const read = (path: string) => accountant.get(`/api/admin/${path}`).expect(200);
  const files = filesIn((await read(`accounting/${month}`)).body);
  const receipts = sagaReceipts(files);
  expect(receipts.filter(({ Numar }) => [overpaid.id, atTill.id].includes(Numar.slice(0, 8)))).toMatchObject([
    { Suma: '1270.00', Cont: '5121', FacturaID: invoice?.number },
    { Suma: '30.00', Cont: '5121', FacturaID: '' },
    { Suma: '-1210.00', Cont: '5121', FacturaID: storno?.number },
  ]);
  const ledger = (await read(`ledger/${month}`)).text;
  expect(files[`incasari-${month}.csv`]).toBe(ledger);
  const kept = columnSum(ledger, 'Încasat (RON)') - columnSum(ledger, 'Restituit (RON)');
  expect(baniIn(receipts.map(({ Suma }) => Suma)) + toBani(atTill.total)).toBe(kept);
  expect((await read(`accounting/${month}/receipts`)).body).toMatchObject({
    total: kept / 100,
    onFiscalReceipts: atTill.total,
  });
  const released = filesIn((await read(`documents/months/${month}`)).body);
  expect(files[`facturi-${month}.csv`]).toBe(released[`facturi-${month}.csv`]);
});

test('staff download and mail the documents of a service order, with the warranty period that they choose', async () => {
  const booking = {
    fullName: 'Client de Test',
    email: 'buyer@test.example',
    phone: '0700000000',
    serviceId: 1,
  };
  const billingAddress = { address: 'Strada Testelor 7', city: 'Arad', county: 'Arad' };
  const buyer = shop.guest();
  const { id, total } = (
    await buyer
      .post('/api/service-orders')
      .send({ ...booking, billingAddress })
      .expect(201)
  ).body.order;
  const order = { id, total, buyer };
  await shop.staff.post(`/api/admin/email-invoice/${id}`).expect(200);
  expect((await mailTo(order, 'proformă'))?.attachments).toEqual([`Proforma-${id}.pdf`]);
  await shop.staff
    .post(`/api/admin/orders/${id}/payments`)
    .send({ method: 'card', amount: total, fiscalReceipt: '0042' })
    .expect(201);
  await invoiced(order);
  const page = await shop.staff
    .get(`/api/admin/download-service-invoice/${id}`)
    .expect('content-disposition', `attachment; filename="Invoice-${id}.html"`);
  expect(page.text).toContain('Achitată cu bonul fiscal nr. 0042');

  const generate = (warrantyMonths: unknown) =>
    shop.staff.post(`/api/admin/generate-warranty/${id}`).send({ warrantyMonths });
  expect((await generate(18).expect(400)).body.fields).toEqual({
    warrantyMonths: 'The period is 12, 24 or 36 months',
  });
  await generate('12').expect(200);
  expect(await pdfText(await file(`/api/admin/download-service-warranty/${id}?format=pdf`))).toMatch(
    / 1 12 luni .*Manopera/,
  );
  await shop.staff.post(`/api/admin/email-warranty/${id}`).expect(200);
  expect((await mailTo(order, 'garanție'))?.attachments).toEqual([`Warranty-${id}.pdf`]);
  expect((await shop.staff.get(`/api/admin/documents/packing-slips/${id}`).expect(409)).body.code).toBe(
    'nothing_to_pack',
  );
});

test('a packing slip says what to collect, and a cancelled order has no document to give', async () => {
  const order = await shop.buy(product, { paymentMethod: 'cash', notes: 'Sunați <înainte>' }, 2);
  expect(await pdfText(await file(`/api/admin/documents/packing-slips/${order.id}?format=pdf`))).toMatch(
    /De încasat la predare 2\.480 lei .*Sunați <înainte>.*Test PC 2/,
  );
  await order.buyer.post(`/api/orders/${order.id}/cancel`).expect(200);
  await mailTo(order, 'anulată');
  for (const path of ['download-invoice', 'download-warranty', 'documents/packing-slips']) {
    expect((await shop.staff.get(`/api/admin/${path}/${order.id}`).expect(409)).body.code).toBe(
      'order_cancelled',
    );
  }
});

test('a chosen period never shortens what was sold, counts in the mail, and can be taken back', async () => {
  const ids = [await shop.addProduct({ warrantyMonths: 60 }), await shop.addProduct({ warrantyMonths: 24 })];
  const { id } = (
    await shop
      .guest()
      .post('/api/orders')
      .send(orderFor(ids.map((each) => [each, 1])))
      .expect(201)
  ).body.order;
  const months = async (body?: object) =>
    (
      (await shop.staff.post(`/api/admin/generate-warranty/${id}`).send(body).expect(200)).body as Warranty
    ).items.map((item) => item.warrantyMonths);
  expect(await months()).toEqual([60, 24]);

  await shop.staff.post(`/api/admin/email-warranty/${id}`).send({ warrantyMonths: 36 }).expect(200);
  const mail = await mailTo({ id } as Purchase, 'garanție');
  expect(await pdfText(await file(`/api/inbox/${mail?.id}/attachments/Warranty-${id}.pdf`))).toMatch(
    /60 de luni.*36 de luni/,
  );
  expect(await months({ warrantyMonths: null })).toEqual([60, 24]);
});

test('a reversed invoice is mailed with its storno and says so, and its old proforma is not mailed again', async () => {
  const order = await shop.buy(product);
  const proforma = (await shop.staff.post(`/api/admin/email-invoice/${order.id}`).expect(200)).body;
  await mailTo(order, 'proformă');
  await shop.pay(order);
  await mailTo(order, 'Factura DEMO');
  await shop.staff.post(`/api/orders/${order.id}/cancel`).expect(200);
  const storno = await mailTo(order, 'Factura storno');

  await shop.staff.post(`/api/admin/email-invoice/${order.id}`).expect(200);
  expect((await mailTo(order, 'stornată între timp'))?.attachments).toEqual([
    `Invoice-${order.id}.pdf`,
    storno?.attachments[0],
  ]);
  const again = await shop.staff.post(`/api/admin/mails/${order.id}/${proforma.id}/resend`).expect(409);
  expect(again.body.code).toBe('mail_outdated');
});

test('a proforma is not mailed again once its order is withdrawn from', async () => {
  const order = await shop.buy(product);
  const proforma = (await shop.staff.post(`/api/admin/email-invoice/${order.id}`).expect(200)).body;
  const declared = { orderNumber: order.id, email: 'buyer@test.example', fullName: 'Test Buyer' };
  await order.buyer.post('/api/withdrawals').send(declared).expect(201);
  await eventually(() => order.buyer.get(`/api/invoice/download/${order.id}`).expect(409));
  const again = await shop.staff.post(`/api/admin/mails/${order.id}/${proforma.id}/resend`).expect(409);
  expect(again.body.code).toBe('mail_outdated');
});

test('an invoice waits for the details of the seller, and follows by itself once they are set', async () => {
  await changeSettings({ company: { cui: '' } });
  await shop.part('svc-documents').stop();
  await shop.part('svc-documents').start();
  const order = await shop.buy(product);
  await shop.pay(order);
  await mailTo(order, 'Am primit plata');
  expect(await pdfText(await download(order))).toContain('după ce magazinul își completează datele');
  await changeSettings({ company: { cui: 'RO14399840' } });
  await invoiced(order);
  expect(await pdfText(await download(order))).toContain('CUI RO14399840');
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
