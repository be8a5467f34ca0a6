import { goesStraightToProvider, offeredMethods } from './methods';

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
  expect(goesStraightToProvider('revolutpay', { revolutHandle: '' })).toBe(true);
  expect(goesStraightToProvider('revolutpay', { revolutHandle: 'shop' })).toBe(false);
});
