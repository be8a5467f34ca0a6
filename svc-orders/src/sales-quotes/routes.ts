import { salesQuoteRoutes as routes, type AdminSalesQuote } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { dayOf } from '@rigshop/romania/calendar';
import type { Reply } from '@rigshop/service-kit/download';
import { grantOf } from '@rigshop/service-kit/grants';
import { GRANT_HEADER } from '@rigshop/service-kit/identity';
import { mapPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { senderOf } from '../checkout/sender';
import type { Dependencies } from '../dependencies';
import { acceptQuote } from './accept-quote';
import { changeQuote, createQuote, reviseQuote } from './change-quote';
import { listQuotes } from './list-quotes';
import { checkStock } from './price-quote';
import { previewQuote } from './read-terms';
import { requestQuote } from './request-quote';
import { findQuote } from './store';
import type { SalesQuote } from './tables';
import { sent, withdrawn } from './transitions';
import { toAdminQuote, toBuyersQuote, toListed, toPrices, type Reading } from './views';

/** The link went to the order's first address, so correcting that ends what the link grants. */
function grantOrder(reply: Reply, id: string): void {
  void reply.header(GRANT_HEADER, grantOf({ id, details: {} }));
}

export function salesQuoteApi(server: Server, dependencies: Dependencies): void {
  const sql = dependencies.database.manager;
  const today = (): string => dayOf(dependencies.now());

  async function readingOf(quote: SalesQuote, language: Language): Promise<Reading> {
    return { language, today: today(), stock: await checkStock(dependencies, quote) };
  }
  async function forStaff(quote: SalesQuote, language: Language): Promise<AdminSalesQuote> {
    return toAdminQuote(quote, await readingOf(quote, language));
  }

  serve(server, routes.list, async ({ query }) =>
    mapPage(await listQuotes(sql, query, today()), (quote) => toListed(quote, today())),
  );
  serve(server, routes.read, async ({ params, language }) =>
    forStaff(await findQuote(sql, params), language),
  );
  serve(server, routes.preview, async ({ body, staff, language }) => {
    const { pricing, stock } = await previewQuote(dependencies, body, staff);
    return toPrices(pricing, { language, stock });
  });
  serve(server, routes.create, async ({ body, request, staff, language }) =>
    forStaff(await createQuote(dependencies, body, senderOf(request).key, staff), language),
  );
  serve(server, routes.revise, async ({ params, body, staff, language }) =>
    forStaff(await reviseQuote(dependencies, params.id, body, staff), language),
  );
  serve(server, routes.send, async ({ params, body, staff, language }) => {
    const step = { ...params, action: 'send', staff } as const;
    return forStaff(await changeQuote(dependencies, step, (quote, day) => sent(quote, body, day)), language);
  });
  serve(server, routes.withdraw, async ({ params, staff, language }) =>
    forStaff(await changeQuote(dependencies, { ...params, action: 'withdraw', staff }, withdrawn), language),
  );
  serve(server, routes.acceptAsStaff, async ({ params, body, request, staff }) =>
    acceptQuote(dependencies, await findQuote(sql, params), body, senderOf(request), staff),
  );

  serve(server, routes.request, async ({ body, request, language }) =>
    toListed(await requestQuote(dependencies, body, senderOf(request), language), today()),
  );
  serve(server, routes.open, async ({ body, reply, language }) => {
    const quote = await findQuote(sql, body);
    if (quote.orderId) grantOrder(reply, quote.orderId);
    return toBuyersQuote(quote, await readingOf(quote, language));
  });
  serve(server, routes.accept, async ({ body: { token, ...given }, request, reply }) => {
    const quote = await findQuote(sql, { token });
    const accepted = await acceptQuote(dependencies, quote, given, senderOf(request), null);
    grantOrder(reply, accepted.orderId);
    return accepted;
  });
}
