import { ASSEMBLY_SKU } from '@rigshop/contracts/reverse-charge';
import { deliveredOrder, soldLine } from '../testing/sold-orders';
import { workOutMargin } from './work-out';

const pcs = soldLine(0, 1, 2, 2420);
const left = (units: number, cost: number | null, productId = 1, orderId = '41234567') => ({
  orderId,
  productId,
  category: 'pc',
  units,
  recovered: 0,
  cost,
});
const parcel = { kind: 'parcel', payee: 'FAN', amount: 2420 };
const refundOfOne = { state: 'failed', lines: [{ line: 0, quantity: 1, total: 121_000, vat: 21_000 }] };
const marginOf = (changes, goods = [left(2, 150_000)], costs = []) =>
  workOutMargin({ order: deliveredOrder({ lines: [pcs], ...changes }), goods, costs });
const lineOf = (...given: Parameters<typeof marginOf>) => marginOf(...given)?.lines[0];

test('lines bear the delivery and the fees by their value, and only a courier’s fees have VAT to deduct', () => {
  const costs = [parcel, { kind: 'provider_fee', payee: 'PayPal', amount: 1000 }];
  const goods = [left(2, 150_000), left(1, 100, 2)];
  expect(marginOf({ lines: [pcs, soldLine(1, 2, 1, 605)] }, goods, costs)).toMatchObject({
    day: '2027-02-01',
    fees: [{ amount: 2000 }, { amount: 1000 }],
    lines: [
      { net: 200_000, delivery: 4000, fees: 2400, goodsCost: 150_000 },
      { net: 50_000, delivery: 1000, fees: 600, goodsCost: 100 },
    ],
  });
});

test('a shop that pays no VAT keeps the whole price, and bears the whole fee', () => {
  const exempt = { vatRate: null, vat: 0 };
  const order = { lines: [{ ...pcs, ...exempt }], delivery: { total: 6050, ...exempt } };
  expect(lineOf(order, undefined, [parcel])).toMatchObject({ net: 242_000, delivery: 6050, fees: 2420 });
});

test('under reverse charge the total is the net', () => {
  const line = { ...pcs, total: 200_000, vat: 0, vatRate: 0, reverseCharge: true };
  expect(lineOf({ lines: [line] }, undefined, [parcel])).toMatchObject({ net: 200_000, fees: 2000 });
});

test('units that have yet to leave count for nothing', () => {
  const part = { fulfilmentState: 'shipped', unsent: [{ line: 0, quantity: 1 }] };
  expect(lineOf(part, [left(1, 75_000)])).toMatchObject({ units: 1, net: 100_000, goodsCost: 75_000 });
  const none = { ...part, unsent: [{ line: 0, quantity: 2 }] };
  expect(lineOf(none, [])).toMatchObject({ units: 0, net: 0, goodsCost: 0 });
});

test('a refund that is owed is off the sale, and its unit costs until it is restocked', () => {
  const refunds = [refundOfOne];
  expect(lineOf({ refunds })).toMatchObject({ net: 100_000, goodsCost: 150_000, unitsWrittenOff: 1 });
  const restocked = lineOf({ refunds, lines: [{ ...pcs, restocked: 1 }] }, [left(1, 75_000)]);
  expect(restocked).toMatchObject({ net: 100_000, goodsCost: 75_000, unitsWrittenOff: 0 });
});

test('a refunded unit that its supplier made good is not written off', () => {
  const goods = [{ ...left(2, 75_000), recovered: 1 }];
  expect(lineOf({ refunds: [refundOfOne] }, goods)).toMatchObject({ goodsCost: 75_000, unitsWrittenOff: 0 });
});

test.each(['refused', 'lost'])('a %s parcel earns nothing, and its goods and its courier cost', (state) => {
  const line = lineOf({ fulfilmentState: state }, undefined, [parcel]);
  expect(line).toMatchObject({ net: 0, delivery: 0, goodsCost: 150_000, fees: 2000, unitsWrittenOff: 2 });
});

test('an order that never left has a margin only when it was called off with fees spent', () => {
  const cancelled = { leftAt: null, fulfilmentState: 'cancelled' };
  expect(marginOf({ leftAt: null, fulfilmentState: 'open' }, [], [parcel])).toBeNull();
  expect(marginOf(cancelled, [], [parcel, { ...parcel, amount: -2420 }])).toBeNull();
  expect(lineOf(cancelled, [], [parcel])).toMatchObject({ net: 0, goodsCost: 0, fees: 2000 });
});

test('a cost is unknown when the catalog says so, or has not spoken of every unit', () => {
  for (const goods of [[], [left(2, null)], [left(1, 75_000)]])
    expect(lineOf({}, goods)?.goodsCost).toBeNull();
});

test('assembly is work, and takes no goods', () => {
  expect(lineOf({ lines: [{ ...pcs, sku: ASSEMBLY_SKU }] }, [left(2, null)])?.goodsCost).toBe(0);
});

test('what a claim supplies is a cost of the item that failed', () => {
  const claimed = { repairs: [{ jobId: '49999999', line: 0 }] };
  const withPart = (cost) => lineOf(claimed, [left(2, 150_000), left(1, cost, 7, '49999999')]);
  expect(withPart(9000)).toMatchObject({ goodsCost: 159_000, warrantyCost: 9000 });
  expect(withPart(null)).toMatchObject({ goodsCost: null, warrantyCost: null });
});

test('a service in a cart is sold by its own job', () => {
  expect(marginOf({ lines: [pcs, { ...soldLine(1, 4, 1, 121), type: 'service' }] })?.lines).toHaveLength(1);
});
