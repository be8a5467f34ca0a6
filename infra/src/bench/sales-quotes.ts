import { say } from '../say';
import { BUYER, withBenchShop } from './bench-shop';
import { timeCalls } from './time-calls';

const QUOTES = 100_000;
const TARGET_MS = 100;

/** With the page size that the back office asks for. */
const CALLS = {
  Quotes: 'sales-quotes?limit=25',
  'Last page': `sales-quotes?limit=25&offset=${QUOTES - 25}`,
  Sent: 'sales-quotes?limit=25&state=sent',
  Expired: 'sales-quotes?limit=25&state=expired',
  'By number': 'sales-quotes?limit=25&search=OF-54321',
  'By company': 'sales-quotes?limit=25&search=firma+4711',
  'By CUI': 'sales-quotes?limit=25&search=RO20004711',
  'By a word that all have': 'sales-quotes?limit=25&search=srl',
  'By one letter': 'sales-quotes?limit=25&search=s',
  'One quote': 'sales-quotes/54321',
  Today: 'order-tasks',
};

/** Copies of the first quote, for 5,000 companies over five years. None is accepted, since that needs an order. */
const COPIES = `
  INSERT INTO sales_quotes SELECT (jsonb_populate_record(model, jsonb_build_object(
      'id', n, 'token', md5(n::text),
      'state', CASE WHEN n % 10 = 0 THEN 'withdrawn' WHEN n % 997 = 0 THEN 'requested' ELSE 'sent' END,
      'valid_until', current_date + 14 - (${QUOTES} - n) / 55))).*
  FROM sales_quotes AS model, generate_series(2, ${QUOTES}) AS n`;

const LISTINGS = `
  INSERT INTO sales_quote_listings SELECT id, state, valid_until,
    format(' of%s ro%s achizitiifirma%sexample %s firma %s srl cumparator de test ',
      to_char(id, 'FM900000'), 20000000 + firm, firm, 700000000 + firm, firm),
    format('achizitii@firma%s.example', firm), ARRAY[(700000000 + firm)::text]
  FROM (SELECT *, id % 5000 AS firm FROM sales_quotes WHERE id > 1) AS copies`;

export function benchSalesQuotes(): Promise<void> {
  return withBenchShop(async ({ call, cluster }) => {
    say(`Making ${QUOTES} quotes`);
    const products = await call<{ id: number }[]>('/api/products?limit=5');
    await call('/api/admin/sales-quotes', {
      ...BUYER,
      company: { name: 'Firma de Test SRL', cui: '12345674' },
      billingAddress: BUYER,
      items: products.map(({ id }) => ({ productId: id })),
    });
    for (const statement of [COPIES, LISTINGS, 'VACUUM ANALYZE', 'CHECKPOINT'])
      await cluster.query('orders', statement);
    await timeCalls(call, CALLS, TARGET_MS);
  });
}
