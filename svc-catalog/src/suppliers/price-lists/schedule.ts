import type { PriceListSchedule, PriceListState } from '@rigshop/contracts/catalog';
import type { Language, Localized } from '@rigshop/contracts/wire';
import type { Cipher } from '@rigshop/service-kit/cipher';
import { rows, values, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';

interface StateRow {
  appliedAt: Date | null;
  host: string | null;
  everyHours: number | null;
  dueAt: Date | null;
  failedAt: Date | null;
  failure: Localized[] | null;
}

export async function readListState(
  sql: Sql,
  supplierId: number,
  language: Language,
): Promise<PriceListState> {
  const [row] = await rows<StateRow>(
    sql,
    `SELECT applied_at AS "appliedAt", host, every_hours AS "everyHours", failed_at AS "failedAt", failure,
       CASE WHEN layout IS NOT NULL AND NOT archived THEN due_at END AS "dueAt"
     FROM suppliers LEFT JOIN price_lists ON supplier_id = id WHERE id = $1`,
    [supplierId],
  );
  if (!row) throw notFound('Supplier');
  const { failedAt: at, failure, ...state } = withIsoTimes(row);
  return {
    ...state,
    failure: at && failure ? { at, reasons: failure.map((reason) => reason[language]) } : null,
  };
}

/** The list is due at once. Gives the address's host, which alone may be shown or logged. */
export async function saveSchedule(
  sql: Sql,
  supplierId: number,
  { address, everyHours }: PriceListSchedule,
  cipher: Cipher | undefined,
): Promise<string> {
  if (address && !cipher) throw new ApiError(409, 'connection_cannot_save');
  const [host] = await values<string | null>(
    sql,
    `INSERT INTO price_lists AS list (supplier_id, address, host, every_hours, due_at) VALUES ($1, $2, $3, $4, now())
     ON CONFLICT (supplier_id) DO UPDATE
       SET address = coalesce($2, list.address), host = coalesce($3, list.host), every_hours = $4, due_at = now()
     RETURNING host`,
    [supplierId, address && cipher?.encrypt(address), address && new URL(address).host, everyHours],
  );
  if (!host) throw invalid({ address: 'Give the address of the list' });
  return host;
}

export async function removeSchedule(sql: Sql, supplierId: number): Promise<void> {
  await sql.query(
    `UPDATE price_lists SET address = NULL, host = NULL, every_hours = NULL, due_at = NULL, failure = NULL, failed_at = NULL
     WHERE supplier_id = $1`,
    [supplierId],
  );
}

export async function readAddress(sql: Sql, supplierId: number, cipher: Cipher | undefined): Promise<string> {
  const [sealed] = await values<string | null>(
    sql,
    'SELECT address FROM price_lists WHERE supplier_id = $1',
    [supplierId],
  );
  try {
    if (sealed && cipher) return cipher.decrypt(sealed);
  } catch {
    // It was sealed under another ENCRYPTION_SECRET, and is as good as missing.
  }
  throw new ApiError(409, 'price_list_no_address');
}
