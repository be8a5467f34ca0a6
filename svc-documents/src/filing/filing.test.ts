import { sampleSettings } from '@rigshop/infra/testing/samples';
import { readAddress } from '@rigshop/romania/address';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { buffer } from 'node:stream/consumers';
import { Documents } from '../db/schema';
import { findFiscal } from '../invoices/find-invoices';
import { createRenderer } from '../pdf/render';
import { openBooks, settingsWith, type Books } from '../testing/books';
import { AWKWARD_NAME, changed, paidOrder, refunded } from '../testing/orders';
import { exportMonth } from './export-month';
import { withAddresses, xmlOf } from './filings';
import { listFilings } from './list-filings';
import { fitted } from './xml';

let books: Books;
beforeEach(async () => (books = await openBooks()));
afterEach(() => books.database.destroy());

const render = createRenderer({ PUBLIC_URL: 'https://shop.example', LINK_SECRET: 'a test secret' });
const fileable = async (settings = sampleSettings) =>
  withAddresses(books.database.manager, await findFiscal(books.database.manager, {}), settings);
const unfiled = async (now: string, search?: string) => {
  const dependencies = {
    ...books,
    settings: () => Promise.resolve(sampleSettings),
    render,
    now: () => new Date(now),
    wakeWorkers() {},
    anaf: async () => undefined,
  };
  return (
    await listFilings(dependencies, { state: 'unfiled', orderId: undefined, search, limit: 50, offset: 0 })
  ).rows;
};
const month = async (name: string) =>
  unzipSync(await buffer(await exportMonth(books.database.manager, name, sampleSettings)));
const textOf = (file = new Uint8Array()) => Buffer.from(file).toString('utf8');

test.each([
  ['New Year', '2026-12-31T22:30:00.000Z', '2027-01-01', '1 ianuarie 2027', '2027-01-12'],
  ['the night before summer time', '2027-03-27T21:30:00.000Z', '2027-03-27', '27 martie 2027', '2027-04-02'],
  ['the night after it starts', '2027-03-28T21:30:00.000Z', '2027-03-29', '29 martie 2027', '2027-04-05'],
  ['the night before it ends', '2027-10-30T21:30:00.000Z', '2027-10-31', '31 octombrie 2027', '2027-11-05'],
  ['the night after it ends', '2027-10-31T21:30:00.000Z', '2027-10-31', '31 octombrie 2027', '2027-11-05'],
])(
  "at %s the page, the XML, the month and the deadline go by Bucharest's day",
  async (_when, at, day, written, fileBy) => {
    await books.hear(changed(paidOrder('1'), { createdAt: at }), { at });
    const [invoice] = await fileable();
    if (!invoice) throw new Error('An invoice is owed');
    expect((await render(invoice.content)).split(`>${written}<`)).toHaveLength(3);
    expect(xmlOf(invoice)).toContain(`<cbc:IssueDate>${day}<`);
    expect(Object.keys(await month(day.slice(0, 7)))).toContain('xml/TEST-000001.xml');
    expect(Object.keys(await month('2026-12'))).toEqual(['facturi-2026-12.csv']);
    expect(invoice.fileBy).toBe(fileBy);
  },
);

test('an invoice is found by its number as people type it', async () => {
  for (const id of ['1', '2']) await books.hear(paidOrder(id));
  const found = async (search: string) => (await unfiled('2027-01-01', search)).map(({ number }) => number);
  for (const search of ['TEST-000002', 'test 2', 'test2', '2', '#002', 'Factură seria TEST nr. 2'])
    expect(await found(search)).toEqual(['TEST-000002']);
  for (const search of ['rig 2', 'test', 'test 20', '2 2', '9'.repeat(12)])
    expect(await found(search)).toEqual([]);
});

test("a buyer's text stays text in the XML and the CSV", async () => {
  await books.hear(
    changed(paidOrder('1', [{ name: '@SUM(A1)', unitPrice: 100 }]), {}, { fullName: AWKWARD_NAME }),
  );
  const files = await month('2027-01');
  expect(textOf(files['xml/TEST-000001.xml'])).toContain(
    '>=1+1 ĂÂÎȘȚ ăâîșț şţ &lt;b&gt;&amp;amp; R&amp;D; {{x}} {order} $&amp; 💥<',
  );
  expect(textOf(files['facturi-2027-01.csv'])).toMatch(/;"'=1\+1 ĂÂÎȘȚ .* \$& +💥";.*;'@SUM\(A1\);/);
});

test('any text fits its field, in characters that XML can hold', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary', maxLength: 40 }),
      fc.integer({ min: 2, max: 30 }),
      (text, limit) => {
        const value = fitted(text, limit);
        expect([value.length <= limit, /[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(value)]).toEqual([true, false]);
      },
    ),
    { numRuns: 1000 },
  );
});

test('a month holds each document as PDF and XML, a CSV of their lines, and a note of what is missing', async () => {
  const order = paidOrder('1', [{ name: 'Placă video', unitPrice: 129_999, quantity: 3 }], { fee: 6000 });
  await books.hear(refunded(order, [0, 1]));
  await books.database.manager.update(
    Documents,
    { aboutId: '1' },
    { pdf: Buffer.from('printed'), dueAt: null },
  );
  await books.hear(changed(paidOrder('2'), {}, { billingAddress: readAddress('Strada 1', 'București', '') }));
  await books.hear(paidOrder('3'), { at: '2027-02-01T10:00:00.000Z' });

  const files = await month('2027-01');
  expect(Object.keys(files).toSorted()).toEqual([
    'DE-REZOLVAT.txt',
    'facturi-2027-01.csv',
    'pdf/TEST-000001.pdf',
    'pdf/TEST-000002.pdf',
    'xml/TEST-000001.xml',
    'xml/TEST-000002.xml',
  ]);
  expect(strFromU8(files['pdf/TEST-000002.pdf'] ?? new Uint8Array())).toBe('printed');
  expect(textOf(files['DE-REZOLVAT.txt'])).toMatch(
    /TEST-000003: PDF-ul[^]*TEST-000003: .*sectorul clientului/,
  );
  const [headings, ...lines] = textOf(files['facturi-2027-01.csv']).trimEnd().split('\r\n');
  expect(headings).toMatch(/^\ufeffTip;Număr;Data;/);
  expect(lines).toHaveLength(4);
  expect(lines[2]).toBe(
    'Storno;TEST-000002;04.01.2027;TEST-000001;1;Test Buyer;;;Arad;Arad;Strada Testelor 1;1;Placă video;buc;-1,00;1074,37;-1074,37;21,00;-225,62;-1299,99;Transfer bancar;;;RO;Nu;0,00',
  );
});

test('an address without a county blocks the XML, until a correction lets all three documents be filed', async () => {
  const order = changed(paidOrder('1'), {}, { billingAddress: readAddress('Strada 1', 'Undeva', 'Xyz') });
  await books.hear(order);
  const [blocked] = await fileable();
  expect(() => blocked && xmlOf(blocked)).toThrow("e-Factura needs the buyer's county");

  await books.hear(
    changed(
      order,
      { billingRevision: 1 },
      { billingAddress: readAddress('Strada 1', 'Sector 2', 'București') },
    ),
  );
  expect((await fileable()).map(xmlOf)).toEqual(Array(3).fill(expect.stringContaining('>SECTOR2<')));
});

test("the seller's missing sector blocks the XML until the settings have it, and a complete address never changes", async () => {
  const noSector = settingsWith({}, { city: 'București', county: 'București' });
  await books.hear(paidOrder('1'), { settings: noSector });
  await books.hear(paidOrder('2'));
  expect((await fileable(noSector)).map(({ addresses }) => addresses.blockers)).toEqual([
    ['seller_sector'],
    [],
  ]);
  const mended = await fileable(settingsWith({}, { city: 'Sector 4', county: 'București' }));
  expect(mended.map((document) => xmlOf(document).includes('SECTOR4'))).toEqual([true, false]);
});

test('what is to be filed comes by its deadline, and a large sale between VAT payers is pointed out', async () => {
  const company = { name: 'Firma de Test SRL', cui: 'RO14399840', registerNumber: '' };
  const large = (id: string) => paidOrder(id, [{ unitPrice: 2_722_500 }]);
  await books.hear(large('1'), { settings: settingsWith({ filingWorkingDays: 10 }) });
  await books.hear(changed(large('2'), {}, { company }));
  expect(await unfiled('2027-01-15T10:00:00Z')).toMatchObject([
    { orderId: '2', fileBy: '2027-01-13', daysLeft: -2, mayBeReverseCharge: true },
    { orderId: '1', fileBy: '2027-01-20', daysLeft: 5, mayBeReverseCharge: false },
  ]);
});
