import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { matchLedger } from '../accounting/match-ledger';
import { filingAddresses } from '../filing/addresses';
import { toUbl } from '../filing/ubl';
import { settleWaitingOrder } from '../orders/issue-owed';
import { openBooks, settingsWith, type Books } from '../testing/books';
import { issuedFor } from '../testing/histories';
import { changed, FIRM, paidOrder, paidUp, partPaid, retaxed } from '../testing/orders';
import { fiscalDocumentsOf } from './find-invoices';

const pc = paidOrder('1', [{ unitPrice: 121_000 }]);
const half = partPaid(pc, 60_500);
const summary = (...history: OrderSnapshot[]) =>
  issuedFor(history).map(
    ({ kind, content }) => `${content.isAdvance ? 'advance ' : ''}${kind} ${content.total / 100}`,
  );
const forFirm = (order: OrderSnapshot) =>
  changed(order, { billingRevision: order.billingRevision + 1 }, { company: FIRM });
const xmlOf = (...history: OrderSnapshot[]) => {
  const { content } = issuedFor(history).at(-1);
  return toUbl(content, filingAddresses(content, { company: sampleSettings.company, billingAddress: null }));
};

test('the final invoice reverses and cites each advance, and counts neither as prepaid', () => {
  const history = [partPaid(pc, 12_100), half, changed(half, { fulfilmentState: 'shipped' })];
  expect(summary(...history)).toEqual(['advance invoice 121', 'advance invoice 484', 'invoice 605']);
  expect(issuedFor(history)[2]?.content).toMatchObject({
    paid: 0,
    vat: 10_500,
    lines: [
      { quantity: 1 },
      { quantity: -1, net: -10_000, vat: -2100 },
      { quantity: -1, net: -40_000, vat: -8400 },
    ],
  });
  const xml = xmlOf(...history);
  expect(xml.match(/<cac:BillingReference>/g)).toHaveLength(2);
  expect(xml).not.toContain('PrepaidAmount');
  expect(xml).toContain('605.00</cbc:PayableAmount>');
  expect(xmlOf(half, pc)).toContain('605.00</cbc:PrepaidAmount>');
  expect(xmlOf(half)).toContain('>380</cbc:InvoiceTypeCode>');
});

test.each<[string, OrderSnapshot[], string[]]>([
  ['the order is cancelled', [changed(half, { fulfilmentState: 'cancelled' })], ['advance storno -605']],
  [
    'its receipt is corrected',
    [partPaid(pc, 70_500), partPaid(pc, 10_000)],
    ['advance invoice 100', 'advance storno -605'],
  ],
  ['the payer is corrected', [forFirm(half)], ['advance storno -605', 'advance invoice 605']],
  [
    'the payer is corrected after the final',
    [pc, forFirm(pc)],
    ['invoice 605', 'storno -605', 'advance storno -605', 'invoice 1210'],
  ],
  [
    'the final is issued anew for the same payer',
    [pc, changed(pc, { billingRevision: 1 })],
    ['invoice 605', 'storno -605', 'invoice 605'],
  ],
  [
    'the receipt of the rest is corrected',
    [pc, changed(half, { paymentRevision: 1, billingRevision: 1 })],
    ['invoice 605', 'storno -605'],
  ],
  [
    'the sale is cancelled after the final',
    [pc, changed(pc, { fulfilmentState: 'cancelled' })],
    ['invoice 605', 'storno -1210'],
  ],
  [
    'the total falls below it',
    [paidUp(partPaid(paidOrder('1', [{ unitPrice: 40_000 }]), 60_500))],
    ['advance storno -205', 'invoice 0'],
  ],
])('after an advance, %s', (_case, later, documents) => {
  expect(summary(half, ...later)).toEqual(['advance invoice 605', ...documents]);
});

test("an advance has the sale's rates, in proportion", () => {
  const mixed = retaxed(
    paidOrder('1', [{ unitPrice: 121_000, listedGoods: 'device' }, { unitPrice: 121_000 }]),
  );
  const [exempt, taxed] = [paidOrder('1', undefined, { vatRate: null }), mixed].map(
    (order) => issuedFor([partPaid(order, 22_100)])[0]?.content.lines,
  );
  expect(exempt).toMatchObject([{ vatRate: null, net: 22_100, vat: 0 }]);
  expect(taxed).toMatchObject([
    { reverseCharge: true, net: 10_000, vat: 0 },
    { vatRate: 21, net: 10_000, vat: 2100 },
  ]);
});

test('a sale at the till has no advance, and one with no billing address gets its invoice with the address', () => {
  expect(summary(changed(half, {}, { atTill: true }), changed(pc, {}, { atTill: true }))).toEqual([
    'invoice 1210',
  ]);
  const nameless = changed(half, {}, { billingAddress: null });
  expect([summary(nameless), summary(nameless, half)]).toEqual([[], ['advance invoice 605']]);
});

test('each receipt settles its own invoice in SAGA', () => {
  const receipt = { kind: 'receipt', amount: 60_500, recordedAt: '2027-01-05T09:00:00.000Z' };
  const matches = matchLedger(
    [
      { ...receipt, id: 'a' },
      { ...receipt, id: 'b' },
    ],
    issuedFor([half, pc]),
  );
  expect(matches.map(({ debt }) => debt?.content.number)).toEqual(['TEST-000001', 'TEST-000002']);
});

describe('in the books', () => {
  let books: Books;
  beforeAll(async () => (books = await openBooks()));
  afterAll(() => books.database.destroy());
  const contentsOf = async (id: string) =>
    (await fiscalDocumentsOf(books.database.manager, id)).map(({ content }) => content);
  const totalsOf = async (id: string) => (await contentsOf(id)).map(({ total }) => total);

  test('an advance that waited for the seller says when it was paid, and a late event changes nothing', async () => {
    const order = partPaid(paidOrder('2'), 50_000);
    await books.hear(order, { settings: settingsWith({}, { cui: '' }) });
    await settleWaitingOrder(books.database, '2', sampleSettings, new Date('2027-01-20T10:00:00Z'));
    expect(await contentsOf('2')).toMatchObject([{ total: 50_000, chargeableOn: '2027-01-04' }]);
    await books.hear(partPaid(order, 0));
    await books.hear(order);
    expect(await totalsOf('2')).toEqual([50_000, -50_000]);
  });

  test('an order stays with whoever was invoicing when its advance came', async () => {
    const elsewhere = { settings: settingsWith({ invoicedElsewhere: true }) };
    const [ours, theirs] = ['3', '4'].map((id) => partPaid(paidOrder(id), 21_000));
    await books.hear(ours);
    await books.hear(theirs, elsewhere);
    await books.hear(paidUp(ours), elsewhere);
    await books.hear(paidUp(theirs));
    expect([await totalsOf('3'), await totalsOf('4')]).toEqual([[21_000, 100_000], []]);
  });

  test('one that was partly paid before the upgrade gets one invoice for the whole', async () => {
    const order = partPaid(paidOrder('5'), 0);
    await books.hear(order);
    await books.database.query("UPDATE order_copies SET skips_advances = true WHERE id = '5'");
    await books.hear(partPaid(order, 21_000));
    await books.hear(paidUp(partPaid(order, 21_000)));
    expect(await totalsOf('5')).toEqual([121_000]);
  });
});
