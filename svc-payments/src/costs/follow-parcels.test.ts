import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { openDatabase } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { Costs } from '../db/costs';
import { schema } from '../db/schema';
import { followParcels } from './follow-parcels';

test('in whatever order its events come, an order costs what its AWBs that stand do', async () => {
  const database = await openDatabase(await createTestDatabase(), schema, createLog('test', 'silent'));
  const first = { id: randomUUID(), courier: 'fan', number: '1', state: 'made', cost: 2500 };
  const second = { id: randomUUID(), courier: 'sameday', number: '2', state: 'made', cost: null };
  const cancelled = { ...first, state: 'cancelled' };
  const history = [
    [first],
    [{ ...first, state: 'cancelling' }],
    [cancelled],
    [cancelled, second],
    [cancelled, { ...second, cost: 1900 }],
  ];
  const costAt = [2500, 2500, 0, 0, 1900];

  await fc
    .assert(
      fc.asyncProperty(fc.array(fc.nat(4), { minLength: 1, maxLength: 8 }), async (revisions) => {
        const id = randomUUID();
        for (const revision of revisions)
          await database.transaction((sql) =>
            followParcels(sql, { id, revision, awbs: history[revision], shipments: [] }, new Date()),
          );
        const costs = await database.manager.findBy(Costs, { orderId: id });
        expect(costs.reduce((total, { amount }) => total + amount, 0)).toBe(costAt[Math.max(...revisions)]);
      }),
      { numRuns: 30 },
    )
    .finally(() => database.destroy());
});
