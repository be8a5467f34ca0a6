import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { addMonths } from '@rigshop/romania/calendar';
import fc from 'fast-check';
import { changed, paidOrder, refunded, withUnits } from '../testing/orders';
import { coverOf, warrantyView } from './cover';

const company = { name: 'Firma de Test SRL', cui: 'RO14399840', registerNumber: '' };
const view = (snapshot: OrderSnapshot, warrantyMonths: number | null = null, now = '2027-01-10T10:00:00Z') =>
  warrantyView({ snapshot, warrantyMonths, policies: sampleSettings.policies }, 'ro', new Date(now));
const order = paidOrder(
  '1',
  [0, 12, 36].map((warrantyMonths) => ({ unitPrice: 100, quantity: 2, warrantyMonths })),
);
const periods = (snapshot: OrderSnapshot, chosen?: number) =>
  view(snapshot, chosen).items.map((item) => item.warrantyMonths);

test("each item has its product's period, or a longer one that staff chose, and a consumer never under two years", () => {
  const toCompany = changed(order, {}, { company });
  expect([periods(toCompany), periods(toCompany, 12)]).toEqual([
    [12, 36],
    [12, 12, 36],
  ]);
  expect([periods(order), periods(order, 12), periods(order, 36)]).toEqual([
    [24, 24, 36],
    [24, 24, 36],
    [36, 36, 36],
  ]);
});

test('no period that staff choose ends any cover sooner than it was sold', () => {
  const sold = fc.record({
    warrantyMonths: fc.nat(120),
    repairWarrantyDays: fc.integer({ min: 1, max: 1500 }),
    kind: fc.constantFrom('product' as const, 'service' as const),
    company: fc.constantFrom(null, company),
  });
  fc.assert(
    fc.property(
      sold,
      fc.constantFrom(12, 24, 36),
      ({ warrantyMonths, repairWarrantyDays, kind, ...buyer }, chosen) => {
        const snapshot = changed(paidOrder('1', [{ unitPrice: 100, warrantyMonths }], { kind }), {}, buyer);
        const policies = { ...sampleSettings.policies, repairWarrantyDays };
        const endWith = (months: number | null) =>
          coverOf({ snapshot, policies, warrantyMonths: months }).items[0]?.warrantyEndDate ?? '';
        expect(endWith(chosen)).toBe([endWith(null), addMonths('2027-01-04', chosen)].toSorted().at(-1));
      },
    ),
  );
});

test('a consumer is never told of an end before two years from the handover', () => {
  const handovers = fc.date({
    min: new Date('2027-01-05'),
    max: new Date('2033-01-01'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(handovers, fc.constantFrom(null, 12, 24, 36), (handover, chosen) => {
      const { items, startDate } = view(changed(order, { handedOverAt: handover.toISOString() }), chosen);
      expect(items.map(({ warrantyEndDate }) => warrantyEndDate >= addMonths(startDate, 24))).toEqual([
        true,
        true,
        true,
      ]);
    }),
  );
});

test.each([
  ['2028-12-04T21:59:00Z', 31, 'active'],
  ['2028-12-04T22:00:00Z', 30, 'expiring_soon'],
  ['2029-01-03T21:59:00Z', 1, 'expiring_soon'],
  ['2029-01-03T22:00:00Z', 0, 'expired'],
  ['2030-01-01T00:00:00Z', 0, 'expired'],
])('at %s, by the clocks of Bucharest, %i days remain and it is %s', (now, daysRemaining, status) => {
  expect(view(order, null, now).items[0]).toMatchObject({
    warrantyEndDate: '2029-01-04',
    daysRemaining,
    status,
  });
});

test('cover starts at the order until a handover is recorded', () => {
  const delivered = changed(order, {
    fulfilmentState: 'delivered',
    handedOverAt: '2027-01-08T22:30:00.000Z',
  });
  expect(view(order)).toMatchObject({ startDate: '2027-01-04', handedOver: false, hasCertificate: false });
  expect(view(delivered)).toMatchObject({ startDate: '2027-01-09', handedOver: true, hasCertificate: true });
});

test('refunded units and a sale that is off have no cover', () => {
  expect(view(refunded(order, [0, 2], [1, 1])).items.map(({ quantity }) => quantity)).toEqual([1, 2]);
  expect(view(changed(order, { fulfilmentState: 'refused' }))).toMatchObject({
    items: [],
    hasCertificate: false,
  });
});

test('work is covered for the days in the settings, unless staff choose a period', () => {
  const repair = paidOrder('2', [{ unitPrice: 15_000, warrantyMonths: 0 }], { kind: 'service' });
  expect(view(repair).items).toMatchObject([{ warrantyDays: 30, warrantyEndDate: '2027-02-03' }]);
  expect(view(repair, 12).items).toMatchObject([{ warrantyMonths: 12, warrantyEndDate: '2028-01-04' }]);
});

describe('the units on a certificate', () => {
  const pair = paidOrder('1', [{ name: 'Old', unitPrice: 100, quantity: 2 }]);
  const goods = (snapshot: OrderSnapshot) =>
    view(snapshot).items.map(({ quantity, name, serials }) => `${quantity} ${name} ${serials.join()}`);

  test('leave out a serial that came back, and all that may have', () => {
    const partlyRefunded = refunded(pair, [0, 1]);
    expect(goods(withUnits(partlyRefunded, 'A', { serial: 'B', state: 'returned' }))).toEqual(['1 Old A']);
    expect(goods(withUnits(pair, 'A', { serial: 'B', state: 'returned' }))).toEqual(['1 Old A']);
    expect(goods(withUnits(partlyRefunded, 'A', 'B'))).toEqual(['1 Old ']);
  });

  test('name a replacement as the product that it is', () => {
    const supplied = (id: number) => ({ product: { id, name: { ro: 'New', en: 'New' } } });
    const replaced = (id: number) =>
      withUnits(pair, { serial: 'A', state: 'replaced' }, 'B', { serial: 'C', supplied: supplied(id) });
    expect(goods(replaced(9))).toEqual(['1 Old B', '1 New C']);
    expect(goods(replaced(1))).toEqual(['2 Old B,C']);
  });
});
