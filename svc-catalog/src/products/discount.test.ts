import fc from 'fast-check';
import { discountPercent, priceBeforeReduction } from './discount';

const now = new Date('2027-03-01T10:00:00Z');
const until = (days: number, price: number) => ({
  price,
  offeredUntil: new Date(now.getTime() - days * 86_400_000),
});

test('a discount is measured from the lowest price of the last 30 days, not from a raise just before it', () => {
  const history = [until(40, 5000), until(2, 10_000), { price: 100, offeredUntil: null }, until(0, 20_000)];
  expect(priceBeforeReduction(history, 9000, now)).toBe(10_000);
  expect(priceBeforeReduction(history, 15_000, now)).toBeNull();
  expect(discountPercent(9000, 10_000)).toBe(10);
});

test('the price that is shown as earlier is above the new one, and no recent price was lower', () => {
  const prices = fc.integer({ min: 1, max: 1000 });
  fc.assert(
    fc.property(fc.array(prices, { minLength: 1, maxLength: 20 }), prices, (earlier, price) => {
      const history = earlier.map((each, index) => until(earlier.length - index, each));
      const lowest = Math.min(...earlier);
      expect(priceBeforeReduction(history, price, now)).toBe(price < lowest ? lowest : null);
    }),
  );
});
