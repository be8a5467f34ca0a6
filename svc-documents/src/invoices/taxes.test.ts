import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { filingAddresses } from '../filing/addresses';
import { toUbl } from '../filing/ubl';
import { issuedFor } from '../testing/histories';
import { changed, FIRM, paidOrder, refunded, retaxed, withJob, type Item } from '../testing/orders';
import { mentions } from './invoice-notes';
import { mayBeReverseCharge } from './reverse-charge';

const laptops: Item = {
  name: 'Laptop',
  unitPrice: 605_000,
  quantity: 5,
  listedGoods: 'device',
  greenStamp: 450,
};
const bag: Item = { name: 'Geantă', unitPrice: 12_100 };
const withTerms = (terms: object) => ({
  ...sampleSettings,
  invoicing: { ...sampleSettings.invoicing, ...terms },
});

function lastOf(revisions: OrderSnapshot[], settings = sampleSettings) {
  const content = issuedFor(revisions, settings).at(-1)?.content;
  if (!content) throw new Error('No document is owed');
  return content;
}
const notesOf = (...given: Parameters<typeof lastOf>) =>
  mentions(lastOf(...given)).map(({ ro }) => ro.replaceAll('\u00a0', ' '));

test('a coupon leaves the stamp whole, a price that is below it caps it, and a free order has none', () => {
  const stamps = (item: Item, discount = 0) =>
    lastOf([paidOrder('1', [item], { discount })]).lines[0]?.greenStamp;
  expect(stamps(laptops, 1_000_000)).toBe(2250);
  expect(stamps({ unitPrice: 121, quantity: 2, greenStamp: 450 })).toBe(200);
  expect(stamps(laptops, 3_025_000)).toBeUndefined();
});

test('a mixed invoice has a subtotal of each category, and its storno keeps reverse charge below the threshold', () => {
  const order = retaxed(paidOrder('1', [laptops, bag]));
  const content = lastOf([changed(order, {}, { company: { ...FIRM, cui: '14399840' } })]);
  const xml = toUbl(content, filingAddresses(content, { ...sampleSettings, billingAddress: null }));
  const said = xml.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');
  expect(said).toContain('21.00 25000.00 0.00 AE 0 VATEX-EU-AE Taxare inversă VAT 100.00 21.00 S 21 VAT');
  expect(said).toContain('1 din care timbru verde: 22,50 lei 5 25000.00 Laptop AE 0 VAT 5000');
  expect(said).toContain('RO14399840 VAT');
  expect(lastOf([refunded(order, [0, 2])]).lines).toMatchObject([
    { quantity: -2, net: -1_000_000, vat: 0, total: -1_000_000, reverseCharge: true, greenStamp: -900 },
  ]);
});

test('the mentions name reverse charge, the stamp and the coupon without VAT, and no VAT on collection where none is collected', () => {
  const order = retaxed(paidOrder('1', [laptops], { discount: 121_000 }));
  expect(notesOf([order], withTerms({ vatOnCollection: true }))).toEqual([
    expect.stringMatching(/^Taxare inversă/),
    expect.stringContaining('timbrul verde, în total 22,50 lei'),
    expect.stringContaining('reducerea de 1.000 lei'),
  ]);
  expect(notesOf([paidOrder('1')])).toEqual([]);
});

test('the accountant is shown VAT on listed goods above the threshold, and reverse charge after the last day', () => {
  const forFirm = (items: Item[]) =>
    changed(paidOrder('1', items), { pricedOn: '2027-01-08' }, { company: FIRM });
  const isShown = (order: OrderSnapshot, terms = {}) => mayBeReverseCharge(lastOf([order]), withTerms(terms));
  const processors = { ...laptops, listedGoods: 'processor' } as const;
  const pcs = forFirm([{ ...laptops, listedGoods: undefined }]);
  const charged = retaxed(paidOrder('1', [laptops]));
  expect({
    listed: isShown(forFirm([laptops])),
    belowThreshold: isShown(forFirm([{ ...laptops, quantity: 4 }, { unitPrice: 900_000 }])),
    consumer: isShown(paidOrder('1', [laptops])),
    pcs: isShown(pcs),
    fromBeforeLinesSaid: isShown({ ...pcs, pricedOn: undefined }),
    fitted: isShown(withJob(forFirm([processors]))),
    inTime: isShown(charged, { reverseChargeUntil: '2999-01-01' }),
    late: isShown(charged, { reverseChargeUntil: '2020-01-01' }),
  }).toEqual({
    listed: true,
    belowThreshold: false,
    consumer: false,
    pcs: false,
    fromBeforeLinesSaid: true,
    fitted: false,
    inTime: false,
    late: true,
  });
});
