import type { StaffMember } from '@rigshop/contracts/gateway';
import type { CreditTally } from '@rigshop/contracts/payments';
import { toRon } from '@rigshop/money';
import { IsNull, Raw } from 'typeorm';
import { Credits, type CreditRow } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { lockBook } from '../ledger/book';
import { lockCredits } from './credit-parts';
import { tallyOf } from './list-credits';
import { findCandidates } from './matching/find-candidates';
import { propose, type Candidate } from './matching/propose';
import { settleCredit } from './settle-credit';

const MAX_LOOKED_AT = 2000;
const BATCH = 200;
/** What one call can record well within its time. The next call takes the next ones. */
const MAX_RECORDED = 200;

type CertainMatch = CreditRow & { order: Candidate };

export async function findCertain(dependencies: Dependencies): Promise<CertainMatch[]> {
  const credits = await dependencies.database.manager.find(Credits, {
    where: { state: 'waiting', caution: IsNull(), numbers: Raw((numbers) => `${numbers} <> '{}'`) },
    order: { day: 'DESC', position: 'DESC' },
    take: MAX_LOOKED_AT,
  });
  const certain: CertainMatch[] = [];
  for (let at = 0; at < credits.length && certain.length < MAX_RECORDED; at += BATCH) {
    const batch = credits.slice(at, at + BATCH);
    const orders = await findCandidates(dependencies, batch, 'named');
    for (const credit of batch) {
      const named = orders.filter(({ id }) => credit.numbers.includes(id));
      if (named[0] && propose(credit, named)[0]?.doubt === null) certain.push({ ...credit, order: named[0] });
    }
  }
  return certain.slice(0, MAX_RECORDED);
}

/** A credit is passed over when it or its order's account has changed since it was found certain. */
export async function recordCertain(dependencies: Dependencies, staff: StaffMember): Promise<CreditTally> {
  const recorded: CertainMatch[] = [];
  for (const credit of await findCertain(dependencies)) {
    const { id, order, amount } = credit;
    await dependencies.database.transaction(async (sql) => {
      await lockCredits(sql);
      const stillWaits = await sql.existsBy(Credits, { id, state: 'waiting', caution: IsNull() });
      if (!stillWaits || (await lockBook(sql, order.id)).sequence !== order.sequence) return;
      const parts = [{ orderId: order.id, amount: toRon(amount) }];
      const by = { staff, now: dependencies.now() };
      await settleCredit(sql, id, { method: 'banktransfer', parts, difference: 0 }, by);
      recorded.push(credit);
    });
  }
  return tallyOf(recorded);
}
