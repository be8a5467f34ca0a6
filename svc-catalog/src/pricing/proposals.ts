import type {
  DecisionOnAll,
  PriceProposal,
  PricingSummary,
  ProposalQuery,
  WaitReason,
} from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import { rows, values, type Database, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import type { Page } from '@rigshop/service-kit/serve';
import { editAlone } from '../catalogue-lock';
import { readSettings } from '../settings/settings';
import { BATCH, readCandidates } from './candidates';
import { decidePrice, isAsProposed, type Move } from './decide-price';
import { amountsOf } from './preview-rules';
import { carryOut, giveRulePrices } from './reprice';
import { readRuleBook } from './rule-book';

type Decision = DecisionOnAll['decision'];
type ProposalRow = Move &
  Pick<PriceProposal, 'id' | 'productId' | 'name' | 'sku'> & { reason: WaitReason; at: Date };

/** One whose product was archived or priced anew is out of the queue, even before the next run takes it away. */
const WAITING = `price_proposals AS proposal
  JOIN products ON products.id = product_id AND products.price = price_before AND NOT archived`;
const OF_REASON = '($1::text IS NULL OR reason = $1)';

export async function readSummary(sql: Sql): Promise<PricingSummary> {
  const [summary] = await rows<PricingSummary>(
    sql,
    `SELECT (SELECT max_jump_percent FROM catalogue) AS "maxJumpPercent", count(*) AS waiting,
       max(proposal.id) AS "newestId" FROM ${WAITING}`,
  );
  if (!summary) throw new Error('A count gave no row');
  return summary;
}

export async function listProposals(
  sql: Sql,
  { reason, limit, offset }: ProposalQuery,
  language: Language,
): Promise<Page<PriceProposal>> {
  const { invoicing } = await readSettings(sql);
  const page = await rows<ProposalRow>(
    sql,
    `SELECT proposal.id, product_id AS "productId", name ->> $2 AS name, sku, price_before AS "priceBefore",
       proposal.price, cost, reason, proposed_at AS at
     FROM ${WAITING} WHERE ${OF_REASON}
     ORDER BY abs(proposal.price - price_before)::float8 / price_before DESC, product_id LIMIT $3 OFFSET $4`,
    [reason, language, limit, offset],
  );
  const [total = 0] = await values<number>(sql, `SELECT count(*) FROM ${WAITING} WHERE ${OF_REASON}`, [
    reason,
  ]);
  return {
    rows: page.map((row) => ({ ...row, ...amountsOf(row, invoicing), proposedAt: row.at.toISOString() })),
    total,
  };
}

/** Rejecting also says that the present price is the owner's own, if no rule has set one yet. */
async function reject(sql: Sql, productIds: number[]): Promise<void> {
  await sql.query(
    `WITH rejected AS (DELETE FROM price_proposals WHERE product_id = ANY ($1) RETURNING product_id, price)
     INSERT INTO product_pricing AS own (product_id, ruled_price, rejected_prices)
     SELECT product_id, price, ARRAY[price] FROM rejected
     ON CONFLICT (product_id) DO UPDATE SET ruled_price = coalesce(own.ruled_price, excluded.ruled_price),
       rejected_prices = own.rejected_prices || excluded.rejected_prices`,
    [productIds],
  );
}

/**
 * Works each price out afresh, and gives those that are still what the owner saw, and so were decided. The others
 * are withdrawn or proposed anew.
 */
async function decide(
  sql: Sql,
  productIds: number[],
  decision: Decision,
): Promise<(Move & { id: number })[]> {
  const book = await readRuleBook(sql);
  const products = await readCandidates(sql, productIds);
  const decided = products.map((product) => ({ product, move: decidePrice(book, product) }));
  const current = decided.flatMap(({ product, move }) =>
    move && isAsProposed(product, move) ? [{ ...move, id: product.id }] : [],
  );
  const outdated = decided.filter(({ product, move }) => !isAsProposed(product, move));
  const ids = current.map(({ id }) => id);
  // No price is set here for an outdated one: the owner is about to be told that nothing was done.
  await carryOut(
    sql,
    outdated.map(({ product, move }) => ({ product, move: move?.reason ? move : null })),
  );
  await (decision === 'approve' ? giveRulePrices(sql, current) : reject(sql, ids));
  return current;
}

export async function decideOne(
  database: Database,
  id: number,
  decision: Decision,
  staff: StaffMember,
): Promise<void> {
  const isDecided = await editAlone(database, async (sql) => {
    const productIds = await values<number>(sql, 'SELECT product_id FROM price_proposals WHERE id = $1', [
      id,
    ]);
    const [move] = await decide(sql, productIds, decision);
    if (!move) return false;
    const details = { priceBefore: toRon(move.priceBefore), price: toRon(move.price) };
    await audit(sql, staff, `pricing.${decision}`, String(move.id), details);
    return true;
  });
  if (!isDecided) throw new ApiError(409, 'proposal_changed');
}

export async function decideAll(
  database: Database,
  { decision, upToId, reason }: DecisionOnAll,
  staff: StaffMember,
): Promise<{ decided: number; outdated: number }> {
  const total = { decided: 0, outdated: 0 };
  // Whatever a batch finds, it removes or gives a later id.
  const [newest = 0] = await values<number>(
    database.manager,
    'SELECT coalesce(max(id), 0) FROM price_proposals',
  );
  async function decideBatch(sql: Sql): Promise<boolean> {
    const productIds = await values<number>(
      sql,
      `SELECT product_id FROM price_proposals WHERE ${OF_REASON} AND id <= $2 ORDER BY id LIMIT ${BATCH}`,
      [reason, Math.min(upToId, newest)],
    );
    const { length } = await decide(sql, productIds, decision);
    if (length > 0) await audit(sql, staff, `pricing.${decision}`, `${length} products`);
    total.decided += length;
    total.outdated += productIds.length - length;
    return productIds.length === BATCH;
  }
  while (await editAlone(database, decideBatch));
  return total;
}
