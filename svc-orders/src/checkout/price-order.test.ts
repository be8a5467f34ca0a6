import { sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { priceOrder } from './price-order';

const lines = fc.array(
  fc
    .record({ unitPrice: fc.integer({ min: 1, max: 1e9 }), quantity: fc.integer({ min: 1, max: 999 }) })
    .map((amounts) => ({
      id: 1,
      type: 'product' as const,
      name: { ro: 'Piesă', en: 'Part' },
      sku: null,
      imageUrl: null,
      warrantyMonths: 24,
      ...amounts,
    })),
  { minLength: 1, maxLength: 100 },
);
const buyer = { deliveryMethod: 'delivery' as const, countyCode: 'CJ', isCompany: false };

test('the total is the lines and the delivery to the ban, and VAT is inside it', () => {
  fc.assert(
    fc.property(lines, fc.boolean(), (priced, vatPayer) => {
      const pricing = priceOrder(
        priced,
        buyer,
        {
          ...sampleSettings,
          invoicing: { ...sampleSettings.invoicing, vatPayer },
        },
        '2027-01-08',
      );
      const exact = priced.reduce(
        (total, line) => total + BigInt(line.unitPrice) * BigInt(line.quantity),
        6000n,
      );
      expect(BigInt(pricing.total)).toBe(exact);
      const share = vatPayer ? 21 / 121 : 0;
      expect(pricing.lines.filter(({ total, vat }) => Math.abs(vat - total * share) > 0.501)).toEqual([]);
    }),
  );
});

test('delivery is free from the free-above amount, and not a ban sooner', () => {
  const settings = { ...sampleSettings, delivery: { ...sampleSettings.delivery, freeAbove: 500 } };
  const [line] = fc.sample(lines, 1).flat();
  const feeAt = (unitPrice: number) =>
    line && priceOrder([{ ...line, unitPrice, quantity: 1 }], buyer, settings, '2027-01-08').delivery.total;
  expect([feeAt(49_999), feeAt(50_000)]).toEqual([6000, 0]);
});
