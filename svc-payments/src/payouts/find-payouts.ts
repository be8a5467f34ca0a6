import type { Proposal } from '@rigshop/contracts/payments';
import { In } from 'typeorm';
import { Credits, type CreditRow } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { findNumbered } from '../statements/matching/find-candidates';
import type { Candidate } from '../statements/matching/propose';
import { courierNamedBy, matchPayout, proposePayout, type PayoutLine, type PayoutList } from './match-payout';
import { linesOf, openLists } from './payout-lines';

export interface FoundPayout {
  proposal: Proposal;
  /** Those of its parts. */
  orders: Candidate[];
}

/** By the credit's id. `amount` is what is left of each to place. */
export async function findPayouts(
  dependencies: Dependencies,
  credits: CreditRow[],
): Promise<Map<string, FoundPayout>> {
  const sql = dependencies.database.manager;
  const days = credits.map(({ day }) => day).sort();
  const [first, last] = [days[0], days.at(-1)];
  const lists = first && last ? await openLists(sql, first, last) : [];
  const matched = credits.flatMap((credit) => {
    const match = matchPayout(credit, lists);
    return match ? [{ credit, match }] : [];
  });
  const found = new Map<string, FoundPayout>();
  if (matched.length === 0) return found;

  const lines = new Map<PayoutList, PayoutLine[]>();
  for (const list of new Set(matched.map(({ match }) => match.list)))
    lines.set(list, await linesOf(sql, list));
  const orders = await findNumbered(
    dependencies,
    [...lines.values()].flat().flatMap(({ orderId }) => orderId ?? []),
  );
  const alike = await sql.findBy(Credits, {
    state: 'waiting',
    amount: In(matched.map(({ credit }) => credit.amount)),
  });

  for (const { credit, match } of matched) {
    const isRival = (other: CreditRow): boolean =>
      other.id !== credit.id &&
      other.amount === credit.amount &&
      !!courierNamedBy(other) &&
      !!matchPayout(other, [match.list]);
    const doubt = match.doubt ?? (alike.some(isRival) ? 'other_payout' : null);
    const proposal = proposePayout(credit, { ...match, doubt }, lines.get(match.list) ?? [], orders);
    found.set(credit.id, {
      proposal,
      orders: proposal.parts.flatMap(({ orderId }) => orders.get(orderId) ?? []),
    });
  }
  return found;
}
