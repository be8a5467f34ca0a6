import type { CustomerQuery } from '@rigshop/contracts/orders';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { searchTerms } from '../search/search-terms';
import { COMPANY } from './customer-key';

const ONLY: Record<NonNullable<CustomerQuery['only']>, string> = {
  companies: `customer_key LIKE '${COMPANY}%'`,
  terms: `customer_key IN (SELECT '${COMPANY}' || tax_id FROM company_terms)`,
  owing: "customer_key IN (SELECT debtor FROM order_debts WHERE kind <> 'courier')",
};

/** A CUI is the same with its label, its dots or its `RO`. */
const LABELLED_CUI = /^\s*(?:c\.?u\.?i\.?|c\.?i\.?f\.?)?[\s:]*(?:ro)?[\s.-]*(?=\d[\d\s.]*$)/i;

export interface CustomerFilters extends CustomerQuery {
  jobsOnly?: boolean;
}

/** The keys of the customers who have an order that matches, the latest first. Whatever they once gave finds them. */
export async function searchCustomers(sql: Sql, filters: CustomerFilters): Promise<Page<string>> {
  const { search, only, jobsOnly, limit, offset } = filters;
  const { parts } = searchTerms(search.replace(LABELLED_CUI, ''));
  const conditions = [
    String(search === '' || parts.length > 0),
    ...parts.map((_part, at) => `search_text LIKE $${at + 3}`),
    ...(only ? [ONLY[only]] : []),
    ...(jobsOnly ? ["kind = 'service'"] : []),
  ];
  // The index gives each customer's latest order in passing. Grouping would hash them all, and spill to disk.
  const [page] = await rows<Page<string>>(
    sql,
    `WITH found AS MATERIALIZED (
       SELECT DISTINCT ON (customer_key) customer_key, created_at AS last_at FROM customer_orders
       WHERE ${conditions.join(' AND ')} ORDER BY customer_key DESC, created_at DESC)
     SELECT (SELECT count(*) FROM found) AS total,
       ARRAY(SELECT customer_key FROM found ORDER BY last_at DESC, customer_key LIMIT $1 OFFSET $2) AS rows`,
    [limit, offset, ...parts.map((part) => `%${part}%`)],
  );
  return page ?? { rows: [], total: 0 };
}
