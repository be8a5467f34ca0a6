import { reductionIn } from '@rigshop/contracts/order-rules';
import { sampleOrder } from '@rigshop/infra/testing/samples';
import { splitVat, sum, toEuroCents } from '@rigshop/money';
import fc from 'fast-check';
import type { AttemptRow, LedgerRow, RefundRow } from '../db/schema';
import { balance } from '../ledger/book';
import { planRefund, refundableLines } from './plan-refund';

const sample = sampleOrder('10000001');
const taxed = (total: number) => ({ total, vatRate: 21, vat: splitVat(total, 21).vat });

const sales = fc.record({
  lines: fc.array(fc.record({ quantity: fc.integer({ min: 1, max: 7 }), total: fc.nat(2_000_000) }), {
    minLength: 1,
    maxLength: 5,
  }),
  fee: fc.constantFrom(1, 6000),
  byTransfer: fc.double({ min: 0, max: 0.9, noNaN: true }),
  eurPerRon: fc.integer({ min: 150_000, max: 250_000 }).map((millionths) => millionths / 1e6),
  picks: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('none', 'none', 'line', 'order')), {
    minLength: 40,
    maxLength: 40,
  }),
});

test('in whatever steps an order is reduced and refunded, lei, VAT and euros each add up to exactly what was paid', () => {
  fc.assert(
    fc.property(sales, ({ lines, fee, byTransfer, eurPerRon, picks }) => {
      const priced = lines.map(({ quantity, total }, line) => ({
        ...sample.lines[0],
        line,
        quantity,
        ...taxed(total),
      }));
      const total = sum(priced.map((line) => line.total)) + fee;
      const order = { ...sample, lines: priced, delivery: taxed(fee), total };
      const amount = total - Math.floor(total * byTransfer);
      const charge = { minor: toEuroCents(amount, eurPerRon), currency: 'EUR' };
      const book = {
        ledger: [{ id: 'r', kind: 'receipt', method: 'banktransfer', totalReceived: total } as LedgerRow],
        attempts: [
          { id: 'a', state: 'paid', provider: 'paypal', method: 'paypal', amount, charge } as AttemptRow,
        ],
        refunds: [] as RefundRow[],
      };

      let reductions = 0;
      for (const [which, howMany, reduces] of picks) {
        const open = refundableLines(order, book);
        const item = open[which % open.length];
        if (!item) break;
        const most = reduces === 'line' ? item.total : sum(open.map((each) => each.total));
        if (reduces !== 'none' && most > 0) {
          const off = 1 + (howMany % most);
          const line = reduces === 'line' ? item.line : undefined;
          const parts = planRefund(order, book, {
            lines: [],
            surplus: false,
            reference: '',
            amount: off / 100,
            line,
          });
          reductions += off;
          book.refunds.push(...(parts as RefundRow[]));
        }
        const request = {
          lines: [{ line: item.line, quantity: 1 + (howMany % item.quantity) }],
          surplus: false,
          reference: '',
        };
        book.refunds.push(...(planRefund(order, book, request) as RefundRow[]));
      }

      const named = book.refunds.flatMap((refund) => refund.lines);
      expect(reductionIn(named)).toBe(reductions);
      expect(balance(order, book)).toEqual({ held: 0, outstanding: 0, surplus: 0 });
      expect(sum(named.map(({ vat }) => vat))).toBe(sum([...priced, order.delivery].map(({ vat }) => vat)));
      expect(sum(book.refunds.map((refund) => refund.charge?.minor ?? 0))).toBe(charge.minor);
      expect(named.filter(({ total: paid, vat }) => vat < 0 || vat > paid)).toEqual([]);
      expect(book.refunds.filter((refund) => refund.amount < 0)).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});
