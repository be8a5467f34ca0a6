import type { SerialFacts, SupplierClaim, SupplierClaimQuery } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { dayOf, daysBetween } from '@rigshop/romania/calendar';
import { codeKey, words } from '@rigshop/romania/text';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { NEXT_STEPS } from './transitions';

export interface Claim extends Omit<SupplierClaim, 'steps' | 'daysAway' | 'isOverdue' | 'openedAt'> {
  openedAt: Date;
  movementId: number | null;
  receiptId: number | null;
  needsSerial: boolean | null;
}

const CLAIMS = `
  SELECT claim.id, number, state, product_id AS "productId", products.name ->> $1 AS name, sku, serial,
    new_serial AS "newSerial", source, order_id AS "orderId", line, job_id AS "jobId", is_buyers AS "isBuyers",
    (SELECT json_build_object('id', id, 'name', name, 'cui', cui, 'language', language) FROM suppliers
     WHERE id = claim.supplier_id) AS supplier,
    invoice_number AS "invoiceNumber", fault, rma_number AS "rmaNumber", awb, opened_at AS "openedAt",
    sent_on::text AS "sentOn", due_on::text AS "dueOn", closed_on::text AS "closedOn", note,
    movement_id AS "movementId", receipt_id AS "receiptId", needs_serial AS "needsSerial"
  FROM supplier_claims AS claim JOIN products ON products.id = product_id`;

export function toView(claim: Claim, now: Date): SupplierClaim {
  const { state, sentOn, dueOn, closedOn, openedAt } = claim;
  const today = dayOf(now);
  return {
    ...claim,
    openedAt: openedAt.toISOString(),
    steps: NEXT_STEPS[state],
    daysAway: sentOn === null ? null : daysBetween(sentOn, closedOn ?? today),
    isOverdue: state === 'sent' && dueOn !== null && dueOn < today,
  };
}

export async function readClaim(sql: Sql, id: number, language: Language = 'ro'): Promise<Claim> {
  const [claim] = await rows<Claim>(sql, `${CLAIMS} WHERE claim.id = $2`, [language, id]);
  if (!claim) throw notFound('Claim');
  return claim;
}

/** After each change, so that a search finds a claim by what it says now. */
export async function indexClaim(sql: Sql, id: number): Promise<void> {
  const { number, serial, newSerial, rmaNumber, awb, sku, name, supplier } = await readClaim(sql, id);
  const codes = [number, serial, newSerial, rmaNumber, awb, sku].map(codeKey);
  const text = [...codes, ...words(`${name} ${supplier?.name ?? ''}`)].join(' ');
  await sql.query('UPDATE supplier_claims SET search_text = $2 WHERE id = $1', [id, text]);
}

export async function listClaims(
  sql: Sql,
  { state, search = '', orderId, limit, offset }: SupplierClaimQuery,
  language: Language,
  now: Date,
): Promise<Page<SupplierClaim>> {
  const matching = `${CLAIMS}
    WHERE CASE $2::text WHEN 'open' THEN closed_on IS NULL WHEN 'overdue' THEN closed_on IS NULL AND state = 'sent' AND due_on < $3
        ELSE $2 IS NULL OR state = $2 END
      AND search_text LIKE ALL ($4) AND ($5::text IS NULL OR $5 IN (order_id, job_id))`;
  const filters = [language, state, dayOf(now), words(search).map((word) => `%${word}%`), orderId];
  const [total = 0] = await values<number>(sql, `SELECT count(*) FROM (${matching}) AS found`, filters);
  const page = await rows<Claim>(
    sql,
    `${matching} ORDER BY closed_on DESC NULLS FIRST, due_on NULLS FIRST, claim.id DESC LIMIT $6 OFFSET $7`,
    [...filters, limit, offset],
  );
  return { rows: page.map((claim) => toView(claim, now)), total };
}

/** A unit that is back as it was, and not on sale, is its order's to restock again. */
export const TOOK_THE_UNIT = "(state NOT IN ('cancelled', 'refused') OR is_back_on_sale)";

export function sentToSuppliers(sql: Sql, orderId: string): Promise<SerialFacts['sentToSuppliers']> {
  return rows(
    sql,
    `SELECT line, count(*) AS quantity FROM supplier_claims
     WHERE order_id = $1 AND is_restockable AND ${TOOK_THE_UNIT} GROUP BY line`,
    [orderId],
  );
}

export async function replacementFor(sql: Sql, jobId: string): Promise<SerialFacts['replacement']> {
  const [replacement = null] = await rows<{ serial: string | null }>(
    sql,
    "SELECT new_serial AS serial FROM supplier_claims WHERE job_id = $1 AND state = 'replaced' AND is_buyers",
    [jobId],
  );
  return replacement;
}
