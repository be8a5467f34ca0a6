import { sampleOrder } from '@rigshop/infra/testing/samples';
import { sum, toBani } from '@rigshop/money';
import fc from 'fast-check';
import { planRefund } from './plan-refund';
import { previewRefund } from './preview-refund';
import { returnForRefund } from './return-for-refund';

const sample = sampleOrder('10000001');

/** A delivered order that is paid in full, `online` bani of it by PayPal. */
function sale(items: { quantity: number; total: number }[], fee: number, online = 0) {
  const lines = items.map((item, line) => ({ ...sample.lines[0], ...item, line, vat: 0 }));
  const total = sum(items.map((item) => item.total)) + fee;
  const delivery = { total: fee, vatRate: 21, vat: 0 };
  const order = {
    ...sample,
    lines,
    delivery,
    total,
    wasPaid: true,
    fulfilmentState: 'delivered',
    returns: [],
  };
  const charge = { minor: online, currency: 'EUR' };
  const book = {
    ledger: [{ id: 'r', kind: 'receipt', method: 'banktransfer', totalReceived: total }],
    attempts:
      online > 0
        ? [{ id: 'a', state: 'paid', provider: 'paypal', method: 'paypal', amount: online, charge }]
        : [],
    refunds: [],
  };
  const preview = (draft = {}) => previewRefund(order, book, { surplus: false, ...draft }, 0);
  const withdraw = (units: number[]) => {
    const id = String(order.returns.length + 1);
    order.returns.push({ id, state: 'received', lines: units.map((quantity, line) => ({ line, quantity })) });
    return id;
  };
  const refund = (named, returnId) => {
    const request = { lines: named.filter(({ quantity }) => quantity > 0), surplus: false, returnId };
    const served = returnForRefund(order, book, request);
    const parts = planRefund(order, book, request).map((part) => ({ ...part, returnId: served }));
    book.refunds.push(...parts);
    return parts;
  };
  return { order, book, preview, withdraw, refund };
}
const ITEMS = [
  { quantity: 3, total: 10_000 },
  { quantity: 1, total: 10 },
];
const quantities = ({ lines }) => lines.map(({ quantity }) => quantity);

test('the amount is that of the units picked, and never of more than are left', () => {
  const { preview } = sale(ITEMS, 6000);
  expect(preview().amount).toBe(0);
  expect(
    preview({
      lines: [
        { line: 0, quantity: 2 },
        { line: 1, quantity: 1 },
      ],
    }).amount,
  ).toBe(66.77);
  expect(
    preview({
      lines: [
        { line: 0, quantity: 5 },
        { line: 'delivery', quantity: 1 },
      ],
    }).amount,
  ).toBe(160);
});

test('only a return of everything gets the delivery back', () => {
  const { preview, withdraw } = sale(ITEMS, 6000);
  expect(quantities(preview({ returnId: withdraw([3]) }))).toEqual([3, 0, 0]);
  expect(quantities(preview({ returnId: withdraw([3, 1]) }))).toEqual([3, 1, 1]);
  expect(() => preview({ returnId: 'other' })).toThrow('This order has no such return');
});

test('a return that is refunded in part is offered only its own rest', () => {
  const { preview, withdraw, refund } = sale(ITEMS, 6000);
  const returnId = withdraw([2]);
  refund([{ line: 0, quantity: 1 }], returnId);
  expect(quantities(preview({ returnId }))).toEqual([1, 0, 0]);
});

test('a surplus names no line, and a method by hand leaves nothing to the provider', () => {
  const { preview, book } = sale(ITEMS, 0, 300);
  book.ledger[0].totalReceived += 500;
  expect(preview({ surplus: true })).toEqual({
    lines: [],
    mostReduction: 0,
    offDebt: 0,
    amount: 5,
    byProvider: 3,
    byHand: 2,
    suggestedMethod: null,
  });
  expect(preview({ surplus: true, method: 'cash' })).toMatchObject({ byProvider: 0, byHand: 5 });
});

test.each([
  ['cash', 'pickup', false, 'cash'],
  ['cash', 'pickup', true, 'card'],
  ['cash', 'delivery', false, 'banktransfer'],
  ['banktransfer', 'pickup', false, 'banktransfer'],
])('%s at %s (card only: %s) goes back by %s', (paymentMethod, deliveryMethod, cardOnlyAtCounter, method) => {
  const { order, preview } = sale(ITEMS, 0);
  Object.assign(order, { cardOnlyAtCounter, details: { ...order.details, paymentMethod, deliveryMethod } });
  expect(preview().suggestedMethod).toBe(method);
});

test('in whatever returns an order comes back, each refund is its preview, and the delivery goes with the last', () => {
  const items = fc.array(fc.record({ quantity: fc.integer({ min: 1, max: 5 }), total: fc.nat(500_000) }), {
    minLength: 1,
    maxLength: 4,
  });
  const picks = fc.array(fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }), { maxLength: 4 });
  fc.assert(
    fc.property(items, fc.nat(100), picks, (sold, percentOnline, steps) => {
      const online = Math.floor((sum(sold.map(({ total }) => total)) * percentOnline) / 100);
      const { order, book, preview, withdraw, refund } = sale(sold, 2500, online);
      let kept = sold.map(({ quantity }) => quantity);
      for (const step of [...steps, kept]) {
        const units = kept.map((left, line) => Math.min(left, step[line]));
        if (sum(units) === 0) continue;
        kept = kept.map((left, line) => left - units[line]);
        const returnId = withdraw(units);
        const shown = preview({ returnId });
        const parts = refund(shown.lines, returnId);
        const sent = (byProvider) =>
          sum(parts.filter(({ provider }) => !!provider === byProvider).map(({ amount }) => amount));
        expect([shown.byProvider, shown.byHand, shown.amount].map(toBani)).toEqual([
          sent(true),
          sent(false),
          sent(true) + sent(false),
        ]);
        expect(shown.lines.at(-1)).toEqual({ line: 'delivery', left: 1, quantity: sum(kept) === 0 ? 1 : 0 });
      }
      expect(sum(book.refunds.map(({ amount }) => amount))).toBe(order.total);
    }),
    { numRuns: 500 },
  );
});
