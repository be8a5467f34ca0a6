import type { Account } from '@rigshop/contracts/payments';
import { pickedForReturn, refundAmount } from './refund-plan';

const refundable: Account['refundable'] = [
  { line: 0, quantity: 3, amounts: [33.33, 66.67, 100] },
  { line: 1, quantity: 1, amounts: [0.1] },
  { line: 'delivery', quantity: 1, amounts: [60] },
];

test('the amount is that of the units picked, and never of more than are left', () => {
  expect(refundAmount(refundable, {})).toBe(0);
  expect(refundAmount(refundable, { 0: 2, 1: 1 })).toBe(6677);
  expect(refundAmount(refundable, { 0: 5, delivery: 1 })).toBe(16_000);
});

test('only a return of everything gets the delivery back', () => {
  const most = [{ line: 0, quantity: 3 }];
  expect(pickedForReturn(refundable, most)).toEqual({ 0: 3 });
  expect(pickedForReturn(refundable, [...most, { line: 1, quantity: 1 }])).toEqual({
    0: 3,
    1: 1,
    delivery: 1,
  });
});
