import { receivedEvents } from '@rigshop/contracts/documents';
import { anafAddresses, anafKeys } from '@rigshop/infra/testing/anaf';
import { eventually } from '@rigshop/infra/testing/eventually';
import {
  addDemoPurchases,
  buyerMessageXml,
  supplierInvoiceXml,
} from '@rigshop/infra/testing/supplier-invoices';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { dayOf } from '@rigshop/romania/calendar';
import { zipSync } from 'fflate';
import { ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { anafConnector } from '../anaf/connect';
import { openBooks, settingsWith, type Books } from '../testing/books';
import { fetchNext } from './fetch-next';
import { listInvoices, readStatus } from './find-received';
import { findReceivedZip, purchasesOfMonth } from './purchases';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

let shop: TestShop;
let books: Books;
beforeAll(async () => {
  [shop, books] = await Promise.all([
    openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'], {}, { anaf: true }),
    openBooks(),
  ]);
});
afterAll(() => Promise.all([shop.close(), books.database.destroy()]));

const zipped = (content: Buffer) =>
  Buffer.from(zipSync({ '1.xml': content, 'semnatura_1.xml': new Uint8Array(9) }));

describe('the back office', () => {
  const RECEIVED = '/api/admin/received';
  const get = async (path: string, query = {}) =>
    (
      await shop.staff
        .get(RECEIVED + path)
        .query(query)
        .expect(200)
    ).body;
  const numbers = async (query: object) =>
    (await get('/invoices', query)).map(({ invoice }) => invoice?.number);
  const SCRIPT = '<script>alert(1)</script>';
  let sale: { id: string };

  beforeAll(async () => {
    addDemoPurchases(shop.anaf);
    const attachment = { name: '../"x"\r\n.html', type: 'text/html', content: Buffer.from(SCRIPT) };
    const xml = supplierInvoiceXml({ number: 'F/77', issuedOn: '2020-05-04', note: SCRIPT, attachment });
    for (const each of [xml, xml, '<a>']) shop.anaf.add({ filter: 'P', xml: each });
    sale = await shop.buy(await shop.addProduct());
    await shop.pay(sale);
    const { index } = await eventually(async () => {
      const sent = shop.anaf.messages.find(({ filter }) => filter === 'T');
      ok(sent);
      return sent;
    });
    shop.anaf.add({ filter: 'R', xml: buyerMessageXml(index, 'Lipsește &lt;b&gt;un cablu') });
    await eventually(async () => {
      await shop.query('svc-documents', 'UPDATE received_polls SET due_at = now() WHERE NOT is_running');
      const { newInvoices, newMessages } = await get('');
      ok(newInvoices === 8 && newMessages === 1);
    });
    // The stand-in's samples are for every company, and the other tests have companies of their own.
    for (const message of shop.anaf.messages) message.cif = '12345674';
  });

  test("the demo's invoices add up, and their barcodes are those of products that it sells", async () => {
    const sold = JSON.parse(readFileSync('demo/products.json', 'utf8')).map(({ gtin }) => gtin);
    const demo = (await get('/invoices')).filter(({ invoice }) => invoice && invoice.number !== 'F/77');
    const invoices = await Promise.all(demo.map(async ({ id }) => (await get(`/invoices/${id}`)).invoice));
    expect(invoices.map(({ addsUp }) => addsUp)).toEqual([true, true, true, true, true]);
    const codes = invoices.flatMap(({ lines }) => lines.flatMap(({ gtin }) => gtin ?? []));
    expect(codes.filter((code) => sold.includes(code))).toHaveLength(8);
  });

  test('an invoice is found by its words, number, sum, item and month', async () => {
    expect(await numbers({ search: 'proba RYZEN' })).toEqual(['CDP-2291']);
    expect(await numbers({ search: 'dex104388' })).toEqual(['DEX 104388']);
    expect(await numbers({ search: '1.282,60' })).toEqual(['AMB 0577']);
    expect(await numbers({ month: '2020-05', limit: 1, offset: 1 })).toEqual(['F/77']);
    expect(await numbers({ show: 'problems' })).toEqual([undefined]);
    expect(await numbers({ search: '%_', show: 'former' })).toEqual([]);
  });

  test('an attachment is only ever a download under a name of ours, and a repeated invoice is pointed out', async () => {
    const both = await Promise.all(
      (await get('/invoices', { month: '2020-05' })).map(({ id }) => get(`/invoices/${id}`)),
    );
    const [first, second] = both.toSorted((a, b) => a.uploadIndex - b.uploadIndex);
    expect([first.repeats, second.repeats, first.invoice.notes]).toEqual([null, first.id, [SCRIPT]]);
    const { headers } = await shop.staff.get(`${RECEIVED}/files/${first.id}/attachments/1`).expect(200);
    expect(headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename="${first.uploadIndex}-anexa-1.bin"`,
      'x-content-type-options': 'nosniff',
    });
    await shop.staff.get(`${RECEIVED}/files/${first.id}/attachments/2`).expect(404);
  });

  test("a buyer's message is shown with the invoice that it answers, and is new until it is seen", async () => {
    await eventually(async () =>
      expect(await get('/messages')).toMatchObject([
        { text: 'Lipsește <b>un cablu', sale: { orderId: sale.id } },
      ]),
    );
    const [{ id }] = await get('/invoices');
    await shop.staff.post(`${RECEIVED}/seen`).send({ kind: 'invoice', id }).expect(204);
    await shop.staff.post(`${RECEIVED}/seen`).send({ kind: 'message' }).expect(204);
    expect(await get('')).toMatchObject({ newInvoices: 7, newMessages: 0 });
  });
});

describe('the poller', () => {
  let cui = '1000';
  let aheadMs = 0;
  beforeEach(async () => {
    [cui, aheadMs] = [`${Number(cui) + 1}`, 0];
    shop.anaf.fault();
    await books.database.query('TRUNCATE received_documents, received_polls, outbox, anaf_calls');
  });

  /** One replica of a live shop. */
  function replica(environment = 'production') {
    const settings = async () => settingsWith({}, { cui: `RO${cui}` });
    const config = { SHOP_MODE: 'live', ENCRYPTION_SECRET: 'a secret for this test alone' };
    const keys = { ...anafKeys(shop.anaf.secret), ...anafAddresses(shop.urlOf('providers'), shop.url) };
    const connector = anafConnector({ ...books, config, settings, modeOfData: async () => 'live' });
    const anaf = connector.connect('anaf', { ...keys, ANAF_ENVIRONMENT: environment }, () => {});
    return { ...books, settings, anaf: async () => anaf, now: () => new Date(Date.now() + aheadMs) };
  }
  async function poll(laterMs = 0, needs = replica()) {
    aheadMs += laterMs;
    while (await fetchNext(needs).catch((error) => (error.fault ? false : Promise.reject(error))));
  }
  const arrives = (number: string, more = {}) =>
    shop.anaf.add({
      filter: 'P',
      environment: 'prod',
      cif: cui,
      xml: supplierInvoiceXml({ number }),
      ...more,
    });
  const listed = async (show?: string, needs = replica()) =>
    (await listInvoices(needs, { limit: 50, offset: 0, show })).rows.toSorted(
      (a, b) => a.uploadIndex - b.uploadIndex,
    );
  const published = async () =>
    (await books.database.query('SELECT envelope FROM outbox ORDER BY position')).map(({ envelope }) =>
      receivedEvents.invoiceReceived.data.parse(envelope.data),
    );
  const downloadsOf = ({ id }) => shop.anaf.calls.filter(({ query }) => query.id === id).length;
  const lists = () => shop.anaf.calls.filter(({ query }) => query.cif === cui && query.filtru === 'P').length;

  test('two replicas list once and download once, keep the ZIP as it came, and publish what purchasing needs', async () => {
    const zip = zipped(Buffer.from(supplierInvoiceXml({ credits: 'F 0' })));
    const messages = [arrives('', { zip: zip.toString('base64') }), arrives('F 2'), arrives('F 3')];
    for (const laterMs of [0, MINUTE, 15 * MINUTE]) await Promise.all([poll(laterMs), poll()]);
    expect([lists(), messages.map(downloadsOf)]).toEqual([2, [1, 1, 1]]);
    const [{ id }] = await listed();
    expect(await findReceivedZip(books.database.manager, id)).toEqual(zip);
    const events = await published();
    expect(events).toHaveLength(3);
    expect(events.find((event) => event.id === id).invoice).toMatchObject({
      supplier: { cui: expect.stringMatching(/^\d{8}$/) },
      lines: [{ supplierCode: 'S-1', gtin: '2000000003207', quantity: -2, unitCost: 100 }],
      ron: { total: -24_200 },
    });
  });

  test('three days of ANAF being down lose nothing, nor does a late listing, and use up no quota', async () => {
    const waiting = arrives('F 1');
    shop.anaf.fault({ download: 'cut_off' });
    await poll();
    shop.anaf.fault({ status: 503 });
    arrives('F 2', { createdAt: Date.now() - 10 * DAY });
    for (let hours = 0; hours < 72; hours += 6) await poll(6 * HOUR);
    expect([downloadsOf(waiting), await readStatus(replica())]).toMatchObject([1, { isFailing: true }]);
    shop.anaf.fault();
    await poll(2 * MINUTE);
    expect((await listed()).map(({ state }) => state)).toEqual(['read', 'read']);
    expect(await readStatus(replica())).toMatchObject({ isFailing: false, gap: null, newInvoices: 2 });
  });

  test.each([
    ['cut_off', 'waiting', 5],
    ['quota', 'waiting', 5],
    ['expired', 'expired', 1],
  ])('a download that is %s leaves it %s, after %i tries in a day', async (download, state, tries) => {
    const message = arrives('F 1');
    shop.anaf.fault({ download });
    for (const minutes of [0, 1, 4, 15, 45, 120, 120, 240, 240, 240, 239]) await poll(minutes * MINUTE);
    expect([downloadsOf(message), await listed('problems')]).toMatchObject([tries, [{ state }]]);
    expect(await published()).toEqual([]);
  });

  test('one that cannot be read is archived as unreadable, and holds up no other', async () => {
    const xml = supplierInvoiceXml();
    const files = {
      too_large: Buffer.alloc(20_000_000, ' '),
      xml_has_entities: xml.replace('<Invoice', '<!DOCTYPE i [<!ENTITY a "a">]>$&'),
      xml_malformed: xml.slice(0, 900),
      not_an_invoice: '<Order/>',
    };
    const zips = Object.values(files).map((content) => zipped(Buffer.from(content)));
    for (const zip of zips) arrives('', { zip: zip.toString('base64'), details: 'cif_emitent=14399840' });
    arrives('F 1');
    await poll();
    const unreadable = await listed('problems');
    expect(unreadable).toMatchObject(
      Object.keys(files).map((fault) => ({ state: 'unreadable', fault, senderCui: '14399840' })),
    );
    for (const [at, { id }] of unreadable.entries())
      expect((await findReceivedZip(books.database.manager, id)).equals(zips[at])).toBe(true);
    expect(await published()).toMatchObject([{ invoice: { number: 'F 1' } }]);
  });

  test('a restored shop fetches what it lacks, under the same id, and says so after a gap of over 60 days', async () => {
    const messages = [arrives('F 1'), arrives('F 2', { createdAt: Date.now() - 50 * DAY })];
    await poll();
    const before = await listed();
    const backedUpAt = new Date(Date.now() - 70 * DAY);
    await books.database.query('DELETE FROM received_documents WHERE id = $1', [before[1].id]);
    await books.database.query('UPDATE received_polls SET listed_at = $1, due_at = $1', [backedUpAt]);
    await poll();
    await poll(HOUR);
    expect([await listed(), messages.map(downloadsOf)]).toEqual([before, [1, 2]]);
    expect((await readStatus(replica())).gap).toMatchObject({ from: dayOf(backedUpAt) });
  });

  test("the test service's invoices, another company's and its own stay out of the books", async () => {
    const inBooks = async () =>
      (await purchasesOfMonth(books.database.manager, cui, '2027-01')).map(({ invoice }) => invoice.number);
    const trial = replica('test');
    const { id } = arrives('TEST 1', { environment: 'test' });
    await poll(0, trial);
    expect([await listed(undefined, trial), await inBooks()]).toMatchObject([[{ isTrial: true }], []]);

    arrives('F 1', { id });
    arrives('', { xml: supplierInvoiceXml({ number: 'OWN 1' }).replace(/RO\d{8}/, `RO${cui}`) });
    await poll();
    expect([await inBooks(), (await published()).length, (await listed()).length]).toEqual([['F 1'], 1, 2]);

    cui += '0';
    arrives('F 2');
    await poll();
    expect([await inBooks(), (await listed()).length, (await listed('former')).length]).toEqual([
      ['F 2'],
      1,
      3,
    ]);
  });
});
