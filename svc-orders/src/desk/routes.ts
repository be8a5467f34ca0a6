import { deskRoutes } from '@rigshop/contracts/orders';
import { pageOf, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { quoteCart } from '../checkout/quote-cart';
import { senderOf } from '../checkout/sender';
import type { Dependencies } from '../dependencies';
import { toAdminOrderWithItems } from '../lifecycle/views';
import { cartOf, priceStaffLines } from '../pricing/staff-lines';
import { countTasks } from './count-tasks';
import { enterOrder } from './enter-order';
import { readHistory } from './history';
import { addInternalNote, readNotes } from './notes';
import { stepMany } from './step-many';

export function deskApi(server: Server, dependencies: Dependencies): void {
  const { database, now } = dependencies;
  const sql = database.manager;

  serve(server, deskRoutes.tasks, () => countTasks(sql, now()));
  serve(server, deskRoutes.stepMany, ({ body, staff }) => stepMany(dependencies, body, staff));
  serve(server, deskRoutes.preview, ({ body: { items, ...draft }, staff, language }) =>
    quoteCart(dependencies, { ...draft, cartItems: cartOf(items) }, language, (checked, settings) =>
      priceStaffLines(items, checked, { staff, settings, reason: null }),
    ),
  );
  serve(server, deskRoutes.placeAsStaff, async ({ body, request, staff, language }) => {
    const order = await enterOrder(dependencies, body, senderOf(request), staff);
    return toAdminOrderWithItems(order, language, now());
  });

  serve(server, deskRoutes.history, ({ params, query }) => readHistory(sql, params.orderId, query));
  serve(server, deskRoutes.notes, async ({ params, query }) =>
    pageOf(await readNotes(sql, params.orderId), query),
  );
  serve(server, deskRoutes.addNote, ({ params: { orderId }, body, staff }) =>
    database.transaction((inside) => addInternalNote(inside, body.text, { orderId, staff, now: now() })),
  );
}
