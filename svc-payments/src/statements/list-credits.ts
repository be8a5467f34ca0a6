import type {
  BankCredit,
  CreditQuery,
  CreditTally,
  Proposal,
  UnlinkedReceipt,
} from '@rigshop/contracts/payments';
import type { Paging } from '@rigshop/contracts/wire';
import { minus, parseLei, sum, toRon, type Bani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import { rows, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { isOutage } from '@rigshop/service-kit/errors';
import { mapPage, pageOf, type Page } from '@rigshop/service-kit/serve';
import { pageOfTable } from '@rigshop/service-kit/table';
import { And, In, Like, type FindOptionsWhere } from 'typeorm';
import { CreditParts, Credits, type CreditRow } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { findPayouts } from '../payouts/find-payouts';
import { IS_UNLINKED } from './credit-parts';
import { findCandidates } from './matching/find-candidates';
import { propose } from './matching/propose';

/** By its words, or by its amount. */
function whereOf({ state, search = '' }: CreditQuery): FindOptionsWhere<CreditRow>[] {
  const inState = state === 'all' ? {} : { state };
  const amount = parseLei(search);
  // The digits of an amount, taken apart, are in most order numbers.
  const terms = amount ? [words(search).join(' ')] : words(search);
  const patterns = terms.map((term) => Like(`%${term}%`));
  if (patterns.length === 0) return [inState];
  return [{ ...inState, searchText: And(...patterns) }, ...(amount ? [{ ...inState, amount }] : [])];
}

/** A courier's list is better than a guess at its parcels, unless the credit does not name the courier. */
function withPayout(others: Proposal[], payout: Proposal | undefined): Proposal[] {
  if (!payout || others[0]?.doubt === null) return others;
  if (payout.doubt === null) return [payout];
  const ordersOf = ({ parts }: Proposal): string =>
    parts
      .map(({ orderId }) => orderId)
      .sort()
      .join();
  const different = others.filter((other) => ordersOf(other) !== ordersOf(payout));
  return payout.reasons.includes('courier') ? [payout, ...different] : [...different, payout];
}

async function proposalsFor(dependencies: Dependencies, open: CreditRow[]): Promise<Map<string, Proposal[]>> {
  const candidates = open.length === 0 ? [] : await findCandidates(dependencies, open, 'likely');
  const payouts = await findPayouts(dependencies, open);
  return new Map(
    open.map((credit) => [
      credit.id,
      withPayout(propose(credit, candidates), payouts.get(credit.id)?.proposal),
    ]),
  );
}

export async function listCredits(dependencies: Dependencies, query: CreditQuery): Promise<Page<BankCredit>> {
  const sql = dependencies.database.manager;
  const { rows: credits, total } = await pageOfTable(sql, Credits, query, {
    where: whereOf(query),
    order: { day: 'DESC', position: 'DESC' },
  });
  const allParts = await sql.find(CreditParts, {
    where: { creditId: In(credits.map(({ id }) => id)) },
    order: { orderId: 'ASC' },
  });
  const shown = credits.map((credit) => {
    const parts = allParts.filter(({ creditId }) => creditId === credit.id);
    const unassigned = minus(credit.amount, ...parts.map(({ amount }) => amount));
    const isOpen = credit.state === 'waiting' && unassigned > 0;
    return { credit, parts, unassigned, open: isOpen ? { ...credit, amount: unassigned } : null };
  });

  const open = shown.flatMap((each) => each.open ?? []);
  const proposals = await proposalsFor(dependencies, open).catch((error: unknown) =>
    isOutage(error) ? null : Promise.reject(error),
  );
  return {
    total,
    rows: shown.map((each) => ({
      ...each.credit,
      amount: toRon(each.credit.amount),
      unassigned: toRon(each.unassigned),
      parts: each.parts.map((part) => ({ ...part, amount: toRon(part.amount) })),
      proposals: each.open ? (proposals?.get(each.open.id) ?? null) : [],
    })),
  };
}

export function tallyOf(credits: Pick<CreditRow, 'amount'>[]): CreditTally {
  return { count: credits.length, amount: toRon(sum(credits.map(({ amount }) => amount))) };
}

export async function countWaiting(sql: Sql): Promise<CreditTally> {
  const [waiting] = await rows<{ count: number; amount: Bani }>(
    sql,
    "SELECT count(*), coalesce(sum(amount), 0)::bigint AS amount FROM bank_credits WHERE state = 'waiting'",
  );
  return { count: waiting?.count ?? 0, amount: toRon(waiting?.amount ?? 0) };
}

export async function unlinkedReceipts(
  sql: Sql,
  orderId: string,
  paging: Paging,
): Promise<Page<UnlinkedReceipt>> {
  const found = await rows<{ id: string; amount: Bani; recordedAt: Date }>(
    sql,
    `SELECT id, amount, recorded_at AS "recordedAt" FROM ledger WHERE order_id = $1 AND ${IS_UNLINKED} ORDER BY position`,
    [orderId],
  );
  return mapPage(pageOf(found, paging), (row) => ({ ...withIsoTimes(row), amount: toRon(row.amount) }));
}
