import { sum, toBani } from '@rigshop/money';
import fc from 'fast-check';
import { goodsOf, lineCosts } from './invoice-costs';
import { matchLines, memoryKeys } from './match-lines';
import { costTaker } from './restate-lines';
import { typedCosts } from './typed-costs';

const line = (fields: object) => ({
  name: 'SSD',
  supplierCode: null,
  buyerCode: null,
  gtin: null,
  quantity: 1,
  unit: 'H87',
  net: 100,
  cost: 100,
  vatPercent: 21,
  ...fields,
});
const product = (productId: number, quantity: number, cost: number, packSize = 1) =>
  line({ quantity, net: cost, cost, match: { kind: 'product', productId, packSize } });
const other = (kind: string, cost: number) => line({ net: cost, cost, match: { kind } });
const IN_LEI = { exchangeRate: 1, vat: null };

const amount = (min: number, max: number) => fc.integer({ min, max }).map((cents) => cents / 100);
const invoices = fc.record({
  goods: fc.array(
    fc.tuple(
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 40 }),
      amount(10_000, 9_000_000),
      fc.constantFrom(1, 5),
    ),
    { minLength: 1, maxLength: 8 },
  ),
  charge: amount(-5000, 90_000),
  stamp: amount(0, 9000),
  exchangeRate: fc.constantFrom(1, 5.0912, 0.0129),
  vat: fc.option(amount(0, 1)),
});

test("the goods bear all of an invoice's cost, to the ban, however they are delivered", () => {
  fc.assert(
    fc.property(
      invoices,
      fc.integer({ min: 1, max: 7 }),
      ({ goods, charge, stamp, exchangeRate, vat: odd }, part) => {
        const lines = [
          ...goods.map((each) => product(...each)),
          other('charge', charge),
          other('green_stamp', stamp),
        ];
        const net = sum(lines.map(({ cost }) => toBani(cost)));
        const vat = odd === null ? null : Math.round(net * 0.21) / 100 + odd;
        const lots = goodsOf(lines, { exchangeRate, vat }, new Map([[1, 2.5]]));
        const take = costTaker({ goods: lots, exchangeRate }, new Map());
        let paid = 0;
        for (const [id, { units }] of lots)
          for (let left = units; left > 0; left -= part) paid += take(id, Math.min(part, left));
        expect(paid).toBe(sum(lineCosts(lines, { exchangeRate, vat })));
        expect(Math.abs(paid - (net + toBani(vat ?? 0)) * exchangeRate)).toBeLessThan(0.501);
      },
    ),
  );
});

test('freight falls by value, the green stamp on the products that have one, and what is not stock on nothing', () => {
  const lines = [
    product(1, 1, 300),
    product(2, 2, 100, 10),
    other('charge', 40),
    other('green_stamp', 7),
    other('not_stock', 900),
  ];
  expect([...goodsOf(lines, IN_LEI, new Map([[1, 7]]))]).toEqual([
    [1, { units: 1, cost: 33_700 }],
    [2, { units: 20, cost: 11_000 }],
  ]);
});

test('typed costs add up to the lines and their charges', () => {
  const lines = fc.array(
    fc.record({ quantity: fc.integer({ min: 1, max: 50 }), unitCost: amount(0, 900_000) }),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(lines, amount(0, 50_000), (typed, charges) => {
      const whole = sum(typed.map(({ quantity, unitCost }) => toBani(unitCost) * quantity)) + toBani(charges);
      expect(sum(typedCosts(typed, { charges }, { vatPayer: true }))).toBe(whole);
    }),
  );
});

describe('matching', () => {
  const products = [
    { id: 1, gtin: '036000291452', sku: '1001', makerCode: 'MZ-V9P2T0BW' },
    { id: 2, gtin: null, sku: 'CBL-20', makerCode: 'TWIN-77' },
    { id: 3, gtin: null, sku: null, makerCode: 'TWIN-77' },
  ];
  const known = { remembered: new Map(), offers: [{ code: 'de-5', productId: 3 }], products };
  const found = (...lines: object[]) =>
    matchLines(lines.map(line), known).map((match) => match && [match.by, match.productId]);

  test.each([
    [{ supplierCode: 'DE-5' }, ['supplier_code', 3]],
    [{ gtin: '0036000291452' }, ['gtin', 1]],
    [{ buyerCode: '1001' }, ['sku', 1]],
    [{ supplierCode: 'cbl-20' }, ['sku', 2]],
    [{ supplierCode: 'mz-v9p2t0bw' }, ['maker_code', 1]],
    [{ supplierCode: '1001' }, null],
    [{ supplierCode: 'TWIN-77' }, null],
    [{ supplierCode: 'MZ-V9P2T0BW', gtin: '4006381333931' }, null],
    [{ supplierCode: 'DE-5', gtin: '036000291452' }, null],
    [{ name: 'MZ-V9P2T0BW' }, null],
    [{ supplierCode: 'DE-5', quantity: 2.5 }, null],
    [{ supplierCode: 'DE-5', unit: 'XBX' }, null],
    [{ gtin: '0036000291452', unit: 'XPA', net: -10 }, null],
    [{ supplierCode: 'DE-5', name: 'PASTA MX-6 CUTIE 10 BUC' }, null],
    [{ supplierCode: 'DE-5', name: 'Cablu, 25buc/set' }, null],
    [{ supplierCode: 'DE-5', name: 'Ryzen 5 7600 box, 1 buc' }, ['supplier_code', 3]],
  ])('%j matches %j', (fields, expected) => expect(found(fields)).toEqual([expected]));

  test("a green stamp that carries its product's code is not a second product", () => {
    const ssd = { supplierCode: 'DE-5', gtin: '036000291452' };
    expect(found(ssd, { supplierCode: 'DE-5', name: 'Timbru verde' })).toEqual([['gtin', 1], null]);
  });

  test('a pack size is remembered only for the unit that it was given for', () => {
    const box = line({ supplierCode: 'X', unit: 'XBX' });
    const match = { kind: 'product', productId: 2, packSize: 10 };
    const remembered = new Map(memoryKeys(box, box).map((key) => [key, match]));
    const matchOf = (fields: object) => matchLines([{ ...box, ...fields }], { ...known, remembered })[0];
    expect(matchOf({ name: 'Alt nume' })).toMatchObject(match);
    expect(matchOf({ gtin: '4006381333931' })).toMatchObject(match);
    expect(matchOf({ gtin: '036000291452' })).toBeNull();
    expect(matchOf({ unit: 'H87' })).toBeNull();
  });
});
