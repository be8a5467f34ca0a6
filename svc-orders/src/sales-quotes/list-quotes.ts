import type { SalesQuoteQuery, SalesQuoteState } from '@rigshop/contracts/orders';
import type { Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { In } from 'typeorm';
import { holds, type Bind } from '../search/search-orders';
import { searchTerms } from '../search/search-terms';
import { SalesQuotes, type SalesQuote } from './tables';

function isIn(state: SalesQuoteState, today: Day, bind: Bind): string {
  if (state === 'sent') return `state = 'sent' AND valid_until >= ${bind(today)}`;
  if (state === 'expired') return `state = 'sent' AND valid_until < ${bind(today)}`;
  return `state = ${bind(state)}`;
}

/** Newest first. */
export async function listQuotes(
  sql: Sql,
  { search = '', state, limit, offset }: SalesQuoteQuery,
  today: Day,
): Promise<Page<SalesQuote>> {
  const parameters: unknown[] = [];
  const bind: Bind = (value) => `$${parameters.push(value)}`;
  const conditions = [
    searchTerms(search)
      .parts.map((part) => holds(part, bind))
      .join(' AND ') || String(search === ''),
    ...(state ? [isIn(state, today, bind)] : []),
  ];
  const found = `FROM sales_quote_listings WHERE ${conditions.join(' AND ')}`;
  const [page = { rows: [], total: 0 }] = await rows<Page<number>>(
    sql,
    `SELECT (SELECT count(*) ${found}) AS total,
       ARRAY(SELECT id ${found} ORDER BY id DESC LIMIT ${bind(limit)} OFFSET ${bind(offset)}) AS rows`,
    parameters,
  );
  return {
    ...page,
    rows: await sql.find(SalesQuotes, { where: { id: In(page.rows) }, order: { id: 'DESC' } }),
  };
}
