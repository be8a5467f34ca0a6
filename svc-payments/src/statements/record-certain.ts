import type { StaffMember } from '@rigshop/contracts/gateway';
import type { CreditTally, Proposal } from '@rigshop/contracts/payments';
import type { Sql } from '@rigshop/service-kit/database';
import { IsNull, Raw, type FindOptionsWhere } from 'typeorm';
import { Credits, type CreditRow } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { lockBook } from '../ledger/book';
import { findPayouts } from '../payouts/find-payouts';
import { COURIER_SPELLINGS } from '../payouts/match-payout';
import { lockCredits } from './credit-parts';
import { tallyOf } from './list-credits';
import { findCandidates } from './matching/find-candidates';
import { propose, type Candidate } from './matching/propose';
import { settleCredit } from './settle-credit';

const MAX_LOOKED_AT = 2000;
const BATCH = 200;
/** The receipts that one call can record well within its time. The next call takes the next ones. */
const MAX_RECORDED = 200;

type CertainMatch = CreditRow & { proposal: Proposal; orders: Candidate[] };

function waiting(sql: Sql, where: FindOptionsWhere<CreditRow>, take: number): Promise<CreditRow[]> {
  return sql.find(Credits, {
    where: { ...where, state: 'waiting', caution: IsNull(), warning: IsNull() },
    order: { day: 'DESC', position: 'DESC' },
    take,
  });
}

async function certainTransfers(dependencies: Dependencies): Promise<CertainMatch[]> {
  const numbered = { numbers: Raw((numbers) => `${numbers} <> '{}'`) };
  const credits = await waiting(dependencies.database.manager, numbered, MAX_LOOKED_AT);
  const certain: CertainMatch[] = [];
  for (let at = 0; at < credits.length && certain.length < MAX_RECORDED; at += BATCH) {
    const batch = credits.slice(at, at + BATCH);
    const candidates = await findCandidates(dependencies, batch, 'named');
    for (const credit of batch) {
      const orders = candidates.filter(({ id }) => credit.numbers.includes(id));
      const [proposal] = propose(credit, orders);
      if (proposal?.doubt === null) certain.push({ ...credit, proposal, orders });
    }
  }
  return certain;
}

async function certainPayouts(dependencies: Dependencies): Promise<CertainMatch[]> {
  const spellings = COURIER_SPELLINGS.join('|');
  const ofCourier = { searchText: Raw((text) => `replace(${text}, ' ', '') ~ :spellings`, { spellings }) };
  const credits = await waiting(dependencies.database.manager, ofCourier, BATCH);
  const payouts = await findPayouts(dependencies, credits);
  return credits.flatMap((credit) => {
    const found = payouts.get(credit.id);
    return found?.proposal.doubt === null ? [{ ...credit, ...found }] : [];
  });
}

export async function findCertain(dependencies: Dependencies): Promise<CertainMatch[]> {
  const transfers = await certainTransfers(dependencies);
  const payouts = (await certainPayouts(dependencies)).filter(
    ({ id }) => !transfers.some((each) => each.id === id),
  );
  let receipts = 0;
  return [...transfers, ...payouts].filter(
    ({ orders }) => (receipts += orders.length) - orders.length < MAX_RECORDED,
  );
}

async function isUnchanged(sql: Sql, { id, orders }: CertainMatch): Promise<boolean> {
  await lockCredits(sql);
  if (!(await sql.existsBy(Credits, { id, state: 'waiting', caution: IsNull(), warning: IsNull() })))
    return false;
  for (const order of orders.toSorted((a, b) => a.id.localeCompare(b.id)))
    if ((await lockBook(sql, order.id)).sequence !== order.sequence) return false;
  return true;
}

/** A credit is passed over when it or one of its orders' accounts has changed since it was found certain. */
export async function recordCertain(dependencies: Dependencies, staff: StaffMember): Promise<CreditTally> {
  const recorded: CertainMatch[] = [];
  for (const credit of await findCertain(dependencies)) {
    await dependencies.database.transaction(async (sql) => {
      if (!(await isUnchanged(sql, credit))) return;
      const { method } = credit.proposal;
      const parts = credit.proposal.parts.map(({ orderId, amount }) => ({ orderId, amount }));
      await settleCredit(
        sql,
        credit.id,
        { method, parts, difference: 0 },
        { staff, now: dependencies.now() },
      );
      recorded.push(credit);
    });
  }
  return tallyOf(recorded);
}
