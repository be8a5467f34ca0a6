import { sum } from '@rigshop/money';
import fc from 'fast-check';
import { EMPTY_BASKET, serialsLacking, toItems, totalOf, withEdit, withScan } from './basket';

const product = (id: number, fields = {}) => ({
  id,
  name: `P${id}`,
  sku: null,
  price: 0.1,
  stock: 3,
  needsSerial: false,
  published: true,
  ...fields,
});
const code = (of: object, serial?: string, state = 'on_shelf') => ({
  products: [of],
  unit: serial ? { serial, state, orderId: null } : null,
  named: [],
});
const scanned = (...found) => found.reduce((basket, each) => withScan(basket, 'code', each), EMPTY_BASKET);
const kinds = ({ problems }) => problems.map(({ kind }) => kind);

test('a serial names the unit whose barcode was scanned, or adds its own, and only once', () => {
  const card = product(1, { needsSerial: true });
  expect(scanned(code(card)).lines.map(serialsLacking)).toEqual([1]);
  const basket = scanned(
    code(card),
    code(card, 'A'),
    code(card, 'B'),
    code(card, 'A'),
    code(card, 'C', 'sold'),
  );
  expect(toItems(basket.lines)).toEqual([{ productId: 1, quantity: 2, serials: ['A', 'B'] }]);
  expect(kinds(basket)).toEqual(['serialTwice', 'serialGone']);
  expect(withEdit(basket, { kind: 'count', by: -1 }).lines[0].serials).toEqual(['A']);
});

test('a price of its own stays with its line, and the next scan is at the catalogue’s', () => {
  const basket = withScan(
    withEdit(scanned(code(product(1))), { kind: 'price', price: 0.2 }),
    'code',
    code(product(1)),
  );
  expect(toItems(basket.lines).map(({ price }) => price)).toEqual([0.2, undefined]);
  expect(totalOf(basket.lines)).toBe(30);
});

test('a name adds nothing until it is chosen, and a scan over it says so', () => {
  const asked = scanned({ products: [], unit: null, named: [product(1), product(2)] });
  expect(asked.lines).toEqual([]);
  expect(withEdit(asked, { kind: 'choose', at: 1 }).lines).toMatchObject([{ name: 'P2' }]);
  expect(kinds(withScan(asked, 'code', code(product(3))))).toEqual(['notChosen']);
});

test('each scan is a unit in the basket or a problem, and the basket never has more than the shelf', () => {
  const found = fc.oneof(
    fc.integer({ min: 1, max: 4 }).map((id) => code(product(id, { published: id < 4 }))),
    fc.constantFrom(null, { products: [], unit: null, named: [] }),
  );
  fc.assert(
    fc.property(fc.array(found, { maxLength: 30 }), (all) => {
      const { lines, problems } = scanned(...all);
      expect(sum(lines.map(({ quantity }) => quantity)) + problems.length).toBe(all.length);
      expect(lines.filter(({ quantity }) => quantity > 3)).toEqual([]);
    }),
  );
});
