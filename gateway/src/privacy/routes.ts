import { EVENT_SOURCES } from '@rigshop/contracts/event';
import {
  personalDataRoutes,
  privacyRoutes,
  type Customer,
  type FoundCustomer,
  type Subject,
} from '@rigshop/contracts/privacy';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { phonesIn } from '@rigshop/romania/phones';
import { ApiError } from '@rigshop/service-kit/errors';
import { maskContacts } from '@rigshop/service-kit/personal-data';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { freeTextOf } from '@rigshop/service-kit/table-rules';
import { writeAudit } from '../audit/audit-log';
import type { Dependencies } from '../dependencies';
import { gateway } from '../operations';

/** Documents go first, because they may refuse. Orders go last, because a repeat finds the customer through them. */
const ERASING_ORDER = ['documents', 'payments', 'catalog', 'orders'] as const;

function subjectOf(typed: Customer, { orders, salesQuotes, messageIds }: FoundCustomer): Subject {
  const sales = [...orders, ...salesQuotes];
  const all = (contact: 'email' | 'phone'): string[] => [
    ...new Set([typed, ...sales].flatMap((each) => each[contact] || [])),
  ];
  return {
    orders: orders.map(({ id, revision }) => ({ id, revision })),
    messageIds,
    salesQuoteIds: salesQuotes.map(({ id }) => id),
    emails: all('email'),
    phones: all('phone').flatMap(phonesIn),
    names: [...new Set(sales.map(({ fullName }) => fullName))],
    cuis: [...new Set(sales.flatMap(({ cui }) => cuiDigits(cui) || []))],
  };
}

/** The gateway may call every service, so it is what asks them all. Its log names orders, and never the person. */
export function privacyApi(server: Server, { database, services }: Dependencies): void {
  const find = (body: Customer): Promise<FoundCustomer> => services.orders(personalDataRoutes.find, { body });
  const numbersOf = ({ orders }: Subject): { orders: string[] } => ({ orders: orders.map(({ id }) => id) });

  serve(server, privacyRoutes.find, ({ body }) => find(body));

  serve(server, privacyRoutes.export, async ({ body, staff }) => {
    const subject = subjectOf(body, await find(body));
    const parts = await Promise.all(
      EVENT_SOURCES.map((name) => services[name](personalDataRoutes.read, { body: subject })),
    );
    await writeAudit(database.manager, staff, 'customer.export', '', numbersOf(subject));
    return {
      exportedAt: new Date().toISOString(),
      records: Object.fromEntries(parts.flatMap((part) => Object.entries(part))),
    };
  });

  serve(server, privacyRoutes.erase, async ({ body, staff }) => {
    const found = await find(body);
    const unfinished = found.orders.filter((order) => order.unfinished).map(({ id }) => id);
    if (unfinished.length > 0)
      throw new ApiError(
        409,
        'customer_unfinished',
        `Finish or cancel these orders first: ${unfinished.join(', ')}`,
      );

    const subject = subjectOf(body, found);
    for (const name of ERASING_ORDER) await services[name](personalDataRoutes.erase, { body: subject });
    await database.transaction(async (sql) => {
      await maskContacts(sql, subject, freeTextOf(gateway.tables));
      await writeAudit(sql, staff, 'customer.erase', '', numbersOf(subject));
    });
    return { orders: found.orders.length, messages: found.messageIds.length };
  });
}
