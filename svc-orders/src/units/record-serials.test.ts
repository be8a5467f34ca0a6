import { serialsOf } from '@rigshop/contracts/order-rules';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { correct } from '../lifecycle/correcting';
import { takeStep } from '../lifecycle/fulfilling';
import { newOrder } from '../lifecycle/new-order';
import type { Decision } from '../lifecycle/order';
import { advanceReturn } from '../returns/advance-return';
import { unitsBack } from '../returns/quantities';
import { restock } from '../returns/restock';
import { withdraw } from '../returns/withdraw';
import { apply } from '../testing/apply';

const moment = { now: new Date('2027-03-01T10:00:00Z'), settings: sampleSettings };
const sample = sampleOrder('10000001');
const details = { ...sample.details, paymentMethod: 'cash' };
const placed = newOrder({ ...sample, details, lines: [{ ...sample.lines[0], quantity: 3 }] }, null);
const shipped = apply(placed, takeStep({ state: 'shipped' }, moment));

const serials = fc.shuffledSubarray(['A', 'B', 'C', 'D']).map((some) => [{ line: 0, serials: some }]);
const declare: Decision = (order) =>
  withdraw(String(order.revision), { lines: [{ line: 0, quantity: 1 }] }, moment)(order);
const decide =
  (state: 'received' | 'rejected' | 'closed'): Decision =>
  (order) =>
    advanceReturn(order.returns.at(-1)?.id ?? '', { state, note: '' })(order);
const decisions = fc.oneof(
  serials.map((typed) => correct({ serials: typed })),
  serials.map((typed) => correct({ returnedSerials: typed })),
  fc.constantFrom(declare, decide('received'), decide('received'), decide('rejected'), decide('closed')),
  fc.constantFrom(declare, decide('received'), restock([{ line: 0, quantity: 1 }], undefined)),
);

test('however serials, returns and their answers cross, no more units count as back than came back', () => {
  const reached = new Set<number>();
  fc.assert(
    fc.property(fc.array(decisions, { maxLength: 40, size: 'max' }), (steps) => {
      steps.reduce((before, step) => {
        const order = apply(before, step);
        const [line] = order.lines;
        const [all, returned] = [serialsOf(line, 'sold', 'returned'), serialsOf(line, 'returned')];
        const ofReturn = (id: string) => line.units.filter(({ returnId }) => returnId === id).length;
        const broken = {
          repeatsSerial: new Set(all).size < all.length,
          tooManySerials: all.length > line.quantity,
          tooManyBack: returned.length > unitsBack(order, line),
          overfillsReturn: order.returns.some(
            ({ id, state }) => ofReturn(id) > (state === 'received' ? 1 : 0),
          ),
        };
        expect(Object.entries(broken).filter(([, holds]) => holds)).toEqual([]);
        reached.add(returned.length);
        return order;
      }, shipped);
    }),
    { numRuns: 1000 },
  );
  expect(reached.size).toBe(4);
});
