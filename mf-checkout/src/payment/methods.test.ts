import { euroCharge, goesStraightToProvider, offeredMethods } from './methods';

test('a method is offered only when the shop can take it, and cash always is', () => {
  expect(offeredMethods([], '', '')).toEqual(['cash']);
  expect(offeredMethods([], 'RO49AAAA1B31007593840000', 'shop')).toEqual([
    'revolutpay',
    'banktransfer',
    'cash',
  ]);
  expect(offeredMethods(['revolutpay', 'googlepay'], '', '')).toEqual(['googlepay', 'revolutpay', 'cash']);
});

test('Revolut goes straight to its hosted page only when there is no manual way', () => {
  expect(goesStraightToProvider('revolutpay', { revolutHandle: '', eurPerRon: 0.2 })).toBe(true);
  expect(goesStraightToProvider('revolutpay', { revolutHandle: 'shop', eurPerRon: 0.2 })).toBe(false);
});

test('the euro sum is rounded to the cent', () => {
  expect(euroCharge(4299.99, { revolutHandle: '', eurPerRon: 0.187_266 })).toEqual({
    amount: 805.24,
    currency: 'EUR',
  });
});
