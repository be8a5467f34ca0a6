import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { addBarcoded, todaysInvoiceXml, uploadInvoice } from '@rigshop/infra/testing/receiving';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { dayOf } from '@rigshop/romania/calendar';
import { zipSync } from 'fflate';
import { filesIn, sagaInvoices } from '../testing/month-files';

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'],
    {},
    { anaf: true },
  );
});
afterAll(() => shop.close());

const upload = (file: string | Buffer, query = '') =>
  shop.staff.post(`/api/admin/supplier-invoices${query}`).type('application/octet-stream').send(file);
const get = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const zipped = (xml: string) =>
  Buffer.from(zipSync({ 'semnatura_1.xml': new Uint8Array(9), '1.xml': Buffer.from(xml) }));
const copiesOf = (number: string) => get(`received/invoices?search=${number}`);

async function monthFiles() {
  const { body } = await shop.staff.get(`/api/admin/accounting/${dayOf(new Date()).slice(0, 7)}`).expect(200);
  return filesIn(body);
}

function fetched(xml: string, number: string, more = {}): Promise<string> {
  shop.anaf.add({ filter: 'P', xml, ...more });
  return eventually(async () => {
    await shop.query('svc-documents', 'UPDATE received_polls SET due_at = now() WHERE NOT is_running');
    return (await copiesOf(number)).find(({ isUploaded }) => !isUploaded).id;
  });
}

test.each(['uploadfirst', 'inboxfirst', 'atonce'])(
  'an invoice that comes both ways (%s) is known, received and booked once',
  async (number) => {
    const { productId, gtin } = await addBarcoded(shop);
    const xml = todaysInvoiceXml({ number, items: [{ name: 'SSD', gtin, quantity: 2, price: 100 }] });
    const receive = (invoiceId: string) =>
      shop.staff.post('/api/admin/goods-receipts').send({ invoiceId, lines: [{ productId, quantity: 2 }] });
    const ids: string[] = [];
    const byUpload = async (file: string | Buffer) => ids.push((await upload(file).expect(200)).body.id);
    const byInbox = async () => ids.push(await fetched(xml, number));
    if (number === 'inboxfirst') await byInbox();
    await Promise.all([byUpload(xml), byUpload(zipped(xml)), number === 'atonce' && byInbox()]);
    if (number === 'uploadfirst') {
      await eventually(() => receive(ids[0]).expect(201));
      await byInbox();
    }
    for (const id of ids) await eventually(() => get(`incoming-invoices/${id}`));
    await atOnce(ids.length, (at) => receive(ids[at]));

    expect((await shop.stockOf(productId)).stock).toBe(2);
    const [copy, ...others] = await copiesOf(number);
    expect([copy.isUploaded, others]).toEqual([false, []]);
    expect(await get(`incoming-invoices?state=done&search=${number}`)).toHaveLength(1);
    expect(await get(`incoming-invoices/${ids[0]}`)).toMatchObject({ documentId: copy.id, wasResent: false });
    const booked = sagaInvoices(await monthFiles(), '2-intrari');
    expect(booked.filter(({ head }) => head.FacturaNumar === number)).toHaveLength(1);
  },
);

test("one that is only uploaded is in the accountant's files, with its XML and a note", async () => {
  const xml = todaysInvoiceXml({ number: 'ONLY 9' });
  const { id } = await uploadInvoice(shop, xml);
  const files = await monthFiles();
  expect(files['CITESTE.txt']).toMatch(/ONLY 9 .* încărcată de mână/);
  expect(Object.keys(files)).toContain(`incarcate/${id}.zip`);
  expect((await shop.staff.get(`/api/admin/received/files/${id}/xml`)).body.toString()).toBe(xml);
  expect((await upload(xml.replace('ONLY 9', 'only-9'))).body).toMatchObject({ id, isKnown: true });
  const dearer = todaysInvoiceXml({ number: 'ONLY 9', items: [{ name: 'SSD', quantity: 2, price: 101 }] });
  expect((await upload(dearer).expect(409)).body.code).toBe('invoice_differs');
});

test("another firm's is read in a dry run, in lei, and is otherwise refused", async () => {
  const buyer = { name: 'Alta SRL', cui: 'RO91000039', street: 'A', city: 'Arad', county: 'RO-AR' };
  const xml = todaysInvoiceXml({ number: 'NOTOURS', buyer, foreign: { currency: 'EUR', rate: 5 } });
  expect((await upload(zipped(xml), '?dryRun=true').expect(200)).body).toMatchObject({
    id: null,
    number: 'NOTOURS',
    total: 1210,
    lines: [{ name: 'SSD', quantity: 2, unitCost: 500 }],
  });
  expect((await upload(xml).expect(422)).body.code).toBe('invoice_not_ours');
  await upload(todaysInvoiceXml({ number: 'NOTOURS' }), '?dryrun=true').expect(400);
  await upload(todaysInvoiceXml({ number: 'NOTOURS' }), '?dryRun=true').expect(200);
  expect(await copiesOf('NOTOURS')).toEqual([]);
});

test.each([
  ['', 'xml_malformed'],
  ['%PDF-1.7', 'xml_malformed'],
  ['<header/>', 'not_an_invoice'],
  [todaysInvoiceXml({}).slice(0, 900), 'xml_malformed'],
  [zipped(todaysInvoiceXml({})).subarray(0, 300), 'invoice_zip_damaged'],
])('file %# is refused with its cause', async (file, code) => {
  expect((await upload(file).expect(422)).body.code).toBe(code);
});

test('an old one is no task, and can be received even when its event is long gone', async () => {
  const { productId, gtin } = await addBarcoded(shop);
  const xml = todaysInvoiceXml({ number: 'OLDONE', items: [{ name: 'SSD', gtin, quantity: 2, price: 100 }] });
  const invoiceId = await fetched(xml, 'OLDONE', { createdAt: Date.now() - 40 * 86_400_000 });
  const isEarlier = () =>
    eventually(async () => expect((await get(`incoming-invoices/${invoiceId}`)).state).toBe('earlier'));
  await isEarlier();
  await shop.query('svc-catalog', "DELETE FROM incoming_invoices WHERE number = 'OLDONE'");
  await shop.staff.post(`/api/admin/received/invoices/${invoiceId}/announcements`).expect(204);
  await isEarlier();
  expect(await get('incoming-invoices?search=oldone')).toEqual([]);
  await shop.staff
    .post('/api/admin/goods-receipts')
    .send({ invoiceId, lines: [{ productId, quantity: 1 }] })
    .expect(201);
  expect(await get('incoming-invoices?search=oldone')).toHaveLength(1);
});
