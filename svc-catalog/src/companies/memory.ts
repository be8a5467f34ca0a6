import { companyEvents, type RegisteredCompany } from '@rigshop/contracts/catalog';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import type { Config } from '../config';

export type Mode = Config['SHOP_MODE'];

/** An older answer is asked for again, and serves only until the new one comes. */
const FRESH_FOR = "interval '1 day'";
/** A sole trader's record is personal data, and a VAT status can change. */
const KEPT_FOR = "interval '7 days'";
const MAX_COMPANIES = 20_000;

export interface Answer {
  /** The digits. */
  cui: string;
  /** Null when ANAF knows no such company. */
  company: RegisteredCompany | null;
  checkedAt: Date;
}

export async function recall(sql: Sql, cui: string): Promise<(Answer & { isFresh: boolean }) | undefined> {
  const [answer] = await rows<Answer & { isFresh: boolean }>(
    sql,
    `SELECT cui, company, checked_at AS "checkedAt", checked_at > now() - ${FRESH_FOR} AS "isFresh"
     FROM companies WHERE cui = $1 AND checked_at > now() - ${KEPT_FOR}`,
    [cuiDigits(cui)],
  );
  return answer;
}

/** A demo's register has only its few examples, so a firm that it lacks may well exist and pay VAT. */
export function vatStatusIn({ company }: Pick<Answer, 'company'>, mode: Mode): boolean | null {
  return company?.paysVat ?? (mode === 'live' ? false : null);
}

/** From memory alone, so it never waits for ANAF. Null is unknown. The CUI may have its `RO`. */
export async function paysVat(sql: Sql, cui: string, mode: Mode): Promise<boolean | null> {
  const answer = await recall(sql, cui);
  return answer ? vatStatusIn(answer, mode) : null;
}

export async function announce(sql: Sql, answer: Answer, mode: Mode): Promise<void> {
  const [{ cui, checkedAt }, status] = [answer, vatStatusIn(answer, mode)];
  if (status !== null)
    await publish(sql, companyEvents.checked, { cui, paysVat: status, checkedAt: checkedAt.toISOString() });
}

export async function remember(sql: Sql, answer: Answer, mode: Mode): Promise<void> {
  await sql.query(
    `INSERT INTO companies (cui, company, checked_at) VALUES ($1, $2, $3)
     ON CONFLICT (cui) DO UPDATE SET company = $2, checked_at = $3`,
    [answer.cui, answer.company, answer.checkedAt],
  );
  await announce(sql, answer, mode);
}

export async function forgetOldAnswers(sql: Sql): Promise<void> {
  await sql.query(
    `DELETE FROM companies WHERE checked_at <= greatest(now() - ${KEPT_FOR},
       (SELECT checked_at FROM companies ORDER BY checked_at DESC OFFSET ${MAX_COMPANIES} LIMIT 1))`,
  );
}
