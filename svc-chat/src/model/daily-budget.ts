import type { Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';

/** Takes the tokens before the call is made, in one statement, so that replicas cannot spend the same ones. */
export async function reserveTokens(sql: Sql, day: Day, tokens: number, limit: number): Promise<boolean> {
  if (tokens > limit) return false;
  const taken = await rows(
    sql,
    `INSERT INTO daily_spend AS spent (day, tokens) VALUES ($1, $2)
     ON CONFLICT (day) DO UPDATE SET tokens = spent.tokens + $2 WHERE spent.tokens + $2 <= $3 RETURNING tokens`,
    [day, tokens, limit],
  );
  return taken.length > 0;
}

export async function settleTokens(sql: Sql, day: Day, reserved: number, used: number): Promise<void> {
  await sql.query('UPDATE daily_spend SET tokens = tokens + $2 WHERE day = $1', [day, used - reserved]);
}
