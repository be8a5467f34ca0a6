import type { CustomerContact, OrderDetails } from '@rigshop/contracts/orders';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { inParts } from '../lifecycle/views';
import { COMPANY, nameOf, taxIdOf } from './customer-key';

/** How far back a detail that the latest order lacks is looked for. */
const RECENT_ORDERS = 10;

interface Recent {
  id: string;
  /** Newest first. */
  given: [OrderDetails, ...OrderDetails[]];
}

function toContact({ id, given }: Recent): CustomerContact {
  const [latest] = given;
  // A colleague's phone is not that of whoever ordered last for the company.
  const own = given.filter(({ email }) => email === latest.email);
  return {
    id,
    name: nameOf(latest),
    taxId: taxIdOf(latest),
    fullName: latest.fullName,
    email: latest.email,
    phone: own.find(({ phone }) => phone)?.phone ?? '',
    language: latest.language,
    company: latest.company,
    billingAddress: inParts(given.find(({ billingAddress }) => billingAddress)?.billingAddress ?? null),
    shippingAddress: inParts(
      given.find((each) => each.shippingAddress && !each.locker)?.shippingAddress ?? null,
    ),
  };
}

/**
 * In the order of their keys. Anyone can type a CUI, so once a company has bought something, only the orders that
 * it paid for or received say where to reach it.
 */
export async function readContacts(
  sql: Sql,
  keys: string[],
  jobsOnly = false,
): Promise<Map<string, CustomerContact>> {
  const theirs = `FROM customer_orders WHERE customer_key = key AND (kind = 'service' OR NOT $2)`;
  const found = await rows<Recent & { key: string }>(
    sql,
    `SELECT key, first.id, (
       SELECT json_agg(coalesce(details, customer) ORDER BY recent.created_at DESC)
       FROM (SELECT id, created_at ${theirs} AND (spent > 0 OR NOT has_bought) ORDER BY created_at DESC LIMIT ${RECENT_ORDERS}) AS recent
         LEFT JOIN orders USING (id) LEFT JOIN jobs USING (id)) AS given
     FROM unnest($1::text[]) WITH ORDINALITY AS wanted (key, place),
       LATERAL (SELECT id ${theirs} ORDER BY created_at LIMIT 1) AS first,
       LATERAL (SELECT key LIKE '${COMPANY}%' AND EXISTS (SELECT ${theirs} AND spent > 0) AS has_bought OFFSET 0) AS known
     ORDER BY place`,
    [keys, jobsOnly],
  );
  return new Map(found.map((recent) => [recent.key, toContact(recent)]));
}
