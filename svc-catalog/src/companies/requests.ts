import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { MAX_CUIS_A_CALL, TIMEOUT_SECONDS } from './anaf-register';

/** Whoever asked for a form has long typed on. */
const FORM_WAITS = "interval '30 seconds'";
const ORDER_WAITS = "interval '30 days'";

/** A form's request is tried once, and an order's until it is answered. */
export async function request(sql: Sql, cui: string, asker: 'form' | 'order'): Promise<void> {
  await sql.query(
    `INSERT INTO company_requests AS waiting (cui, for_order) VALUES ($1, $2)
     ON CONFLICT (cui) DO UPDATE SET for_order = waiting.for_order OR $2, due_at = now()`,
    [cui, asker === 'order'],
  );
}

/** False once it is answered, or its call has failed. */
export async function isDue(sql: Sql, cui: string): Promise<boolean> {
  return (
    (await rows(sql, 'SELECT FROM company_requests WHERE cui = $1 AND due_at <= now()', [cui])).length > 0
  );
}

/**
 * Takes the one turn that all replicas share, with the CUIs to ask about: the orders' first, so that no crowd of
 * visitors holds them up. The turn of a process that dies lapses after the longest call.
 */
export function claimCall(sql: Sql): Promise<string[]> {
  return values(
    sql,
    `WITH turn AS (
       UPDATE company_pace SET next_call_at = now() + make_interval(secs => $1)
       WHERE next_call_at <= now() AND EXISTS (SELECT FROM company_requests WHERE due_at <= now()) RETURNING id)
     SELECT cui FROM company_requests, turn WHERE due_at <= now() ORDER BY for_order DESC, due_at LIMIT $2`,
    [TIMEOUT_SECONDS + 2, MAX_CUIS_A_CALL],
  );
}

/** Those of the answered CUIs that were still asked for: an erasure may have come during the call. */
export function closeRequests(sql: Sql, answered: string[]): Promise<string[]> {
  return values(sql, 'DELETE FROM company_requests WHERE cui = ANY ($1) RETURNING cui', [answered]);
}

/** The second counts from the reply, since ANAF may have got the call at any moment before that. */
export async function endCall(sql: Sql, asked: string[]): Promise<void> {
  await sql.query('DELETE FROM company_requests WHERE cui = ANY ($1) AND NOT for_order', [asked]);
  await sql.query(
    `UPDATE company_requests
     SET due_at = now() + least(interval '5 minutes', greatest(interval '2 seconds', now() - asked_at))
     WHERE cui = ANY ($1)`,
    [asked],
  );
  await sql.query("UPDATE company_pace SET next_call_at = clock_timestamp() + interval '1 second'");
}

export async function dropOldRequests(sql: Sql): Promise<void> {
  await sql.query(
    `DELETE FROM company_requests WHERE asked_at < now() - ${ORDER_WAITS}
       OR (NOT for_order AND due_at < now() - ${FORM_WAITS})`,
  );
}
