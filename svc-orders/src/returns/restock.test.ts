import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { correct } from '../lifecycle/correcting';
import { takeStep } from '../lifecycle/fulfilling';
import { newOrder } from '../lifecycle/new-order';
import { apply } from '../testing/apply';
import { advanceReturn } from './advance-return';
import { restock } from './restock';
import { withdraw } from './withdraw';

const moment = { now: new Date('2027-03-01T10:00:00Z'), settings: sampleSettings };
const sample = sampleOrder('10000001');
const one = [{ line: 0, quantity: 1 }];

/** The buyer has two units of the product sold, and B, which is another. */
const SERIALS = ['A1', 'A2', 'B'];
const supplied = { jobId: '', holdId: '', product: { ...sample.lines[0], id: 2 }, restocked: false };
const units = SERIALS.map((serial) => ({
  serial,
  state: 'sold',
  returnId: null,
  supplied: serial === 'B' ? supplied : null,
}));
const details = { ...sample.details, paymentMethod: 'cash' };
const placed = newOrder({ ...sample, details, lines: [{ ...sample.lines[0], quantity: 3, units }] }, null);
const shipped = apply(placed, takeStep({ state: 'shipped' }, moment));

const acts = fc.tuple(
  fc.constantFrom('bring', 'bring', 'name', 'name', 'exchange', 'restock'),
  fc.constantFrom(...SERIALS),
);

test('however exchanges and restocks cross, no product goes on sale more often than it came back', () => {
  const reached = new Set<string>();
  fc.assert(
    fc.property(fc.array(acts, { maxLength: 40, size: 'max' }), (steps) => {
      let order = shipped;
      const inShop = new Map<string, string>();
      const cameBack = { own: 0, other: 0 };
      for (const [act, serial] of steps) {
        const id = inShop.get(serial) ?? String(order.revision);
        const step = (state: 'received' | 'closed') => advanceReturn(id, { state, note: '' });
        if (act === 'bring' && !inShop.has(serial)) {
          const declared = apply(order, withdraw(id, { lines: one }, moment));
          const received = apply(declared, step('received'));
          if (received === declared) continue;
          order = received;
          inShop.set(serial, id);
          cameBack[serial === 'B' ? 'other' : 'own']++;
        }
        if (act === 'name')
          order = apply(order, correct({ returnedSerials: [{ line: 0, serials: [...inShop.keys()] }] }));
        if (act === 'exchange') {
          const closed = apply(order, step('closed'));
          if (closed !== order) inShop.delete(serial);
          order = closed;
        }
        if (act === 'restock') order = apply(order, restock(one, undefined));

        const [line] = order.lines;
        const other = line.units.filter((unit) => unit.supplied?.restocked).length;
        expect(other).toBeLessThanOrEqual(cameBack.other);
        expect(line.restocked - other).toBeLessThanOrEqual(cameBack.own);
        reached.add(`${line.restocked - other} ${other}`);
      }
    }),
    { numRuns: 1000 },
  );
  expect([...reached]).toEqual(expect.arrayContaining(['0 1', '1 0', '2 1']));
});
