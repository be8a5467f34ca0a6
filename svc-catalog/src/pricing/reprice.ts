import type { Repriced } from '@rigshop/contracts/catalog';
import type { Bani } from '@rigshop/money';
import { values, type Database, type Sql } from '@rigshop/service-kit/database';
import type { Log } from '@rigshop/service-kit/log';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { editAlone } from '../catalogue-lock';
import { raiseVersion } from '../catalogue-version';
import { readProducts } from '../products/find-for-staff';
import { updateProducts } from '../products/save-products';
import { eachBatch, markRuled, readCandidates } from './candidates';
import { decidePrice, isAsProposed, type Candidate, type Move } from './decide-price';
import { readRuleBook, type RuleBook } from './rule-book';

const EVERY_MS = 3_600_000;

export interface Decided {
  product: Candidate;
  move: Move | null;
}

interface Pass {
  /** Without them, every product. */
  batches?: AsyncIterable<Candidate[]> | Candidate[][];
  /** Picks the products of a change to the rules, which the owner has previewed. */
  previewed?: (product: Candidate) => boolean;
  stopping?: AbortSignal;
}

/** The caller edits alone. This comes last in its transaction, since a sale waits from here. */
export async function giveRulePrices(sql: Sql, prices: { id: number; price: Bani }[]): Promise<number> {
  const wanted = new Map(prices.map(({ id, price }) => [id, price]));
  await sql.query('DELETE FROM price_proposals WHERE product_id = ANY ($1)', [[...wanted.keys()]]);
  await markRuled(sql, prices);
  const edits = (await readProducts(sql, [...wanted.keys()]))
    .map((before) => ({
      before,
      after: { ...before, price: wanted.get(before.id) ?? before.price },
      isRoutine: true,
    }))
    .filter(({ before, after }) => before.price !== after.price);
  if (edits.length === 0) return 0;
  await updateProducts(sql, edits, new Date());
  await raiseVersion(sql);
  return edits.length;
}

function isOutstanding({ product, move }: Decided): boolean {
  if (move?.reason) return !isAsProposed(product, move);
  if (product.proposal) return true;
  return move !== null && (move.price !== product.price || move.price !== product.ruledPrice);
}

/** Sets the prices that need no approval, and brings the queue up to date. The caller edits alone. */
export async function carryOut(sql: Sql, decided: Decided[]): Promise<Repriced> {
  const due = decided.filter(isOutstanding);
  const moves = due.flatMap(({ product, move }) => (move ? [{ ...move, id: product.id }] : []));
  const waiting = moves.filter(({ reason }) => reason);
  await sql.query('DELETE FROM price_proposals WHERE product_id = ANY ($1)', [
    due.map(({ product }) => product.id),
  ]);
  await sql.query(
    `INSERT INTO price_proposals (product_id, price_before, price, cost, reason)
     SELECT * FROM json_to_recordset($1) AS move (id int, "priceBefore" int, price int, cost bigint, reason text)`,
    [JSON.stringify(waiting)],
  );
  const changed = await giveRulePrices(
    sql,
    moves.filter(({ reason }) => !reason),
  );
  return { changed, waiting: waiting.length };
}

/** Each batch is a short transaction of its own, and one with nothing to do takes no lock. */
export async function reprice(
  database: Database,
  { batches = eachBatch(database.manager), previewed, stopping }: Pass,
): Promise<Repriced> {
  const decide = (book: RuleBook, products: Candidate[]): Decided[] =>
    products.map((product) => ({ product, move: decidePrice(book, product, previewed !== undefined) }));
  const total = { changed: 0, waiting: 0 };
  const [hasWork] = await values<boolean>(
    database.manager,
    'SELECT EXISTS (SELECT FROM price_rules) OR EXISTS (SELECT FROM price_proposals)',
  );
  if (!hasWork) return total;
  const book = await readRuleBook(database.manager);
  for await (const batch of batches) {
    if (stopping?.aborted) break;
    const due = decide(book, previewed ? batch.filter(previewed) : batch).filter(isOutstanding);
    if (due.length === 0) continue;
    const ids = due.map(({ product }) => product.id);
    const { changed, waiting } = await editAlone(database, async (sql) =>
      carryOut(sql, decide(await readRuleBook(sql), await readCandidates(sql, ids))),
    );
    total.changed += changed;
    total.waiting += waiting;
  }
  return total;
}

/** Call it once a supplier's offers are committed, and outside the catalogue's lock. */
export function repriceFromOffers(database: Database, supplierId: number): Promise<Repriced> {
  return reprice(database, { batches: eachBatch(database.manager, supplierId) });
}

/** The same for an offer that was set by hand. */
export async function repriceProduct(database: Database, id: number): Promise<Repriced> {
  return reprice(database, { batches: [await readCandidates(database.manager, [id])] });
}

/** Follows what no price list announces: an offer gone stale, a dearer receipt, a new VAT rate, a run cut short. */
export function startRepricing(database: Database, log: Log): Poller {
  return startPoller({ name: 'Repricing', everyMs: EVERY_MS, log }, async (stopping) => {
    await reprice(database, { stopping });
  });
}
