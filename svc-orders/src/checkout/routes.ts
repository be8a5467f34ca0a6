import { checkoutRoutes, type OrderWithItems, type PlacedOrder } from '@rigshop/contracts/orders';
import { placerGrant } from '@rigshop/service-kit/grants';
import { GRANT_HEADER } from '@rigshop/service-kit/identity';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { readOrderOrDraft } from '../lifecycle/find-orders';
import { toOrderWithItems } from '../lifecycle/views';
import { openDraft, placeDraft } from './drafts';
import { placeOrder } from './place-order';
import { quoteCart } from './quote-cart';
import { readDetails } from './read-details';
import { senderOf } from './sender';

function toPlaced(view: OrderWithItems): PlacedOrder {
  return { id: view.order.id, orderId: view.order.id, ...view };
}

export function checkoutApi(server: Server, dependencies: Dependencies): void {
  serve(server, checkoutRoutes.quote, ({ body, language }) => quoteCart(dependencies, body, language));

  serve(server, checkoutRoutes.place, async ({ body, language, reply }) => {
    const details = readDetails(body, language);
    const request = { ...senderOf(reply.request), body };
    const order =
      'orderData' in body
        ? await placeOrder(dependencies, request, {
            details,
            lines: body.cartItems,
            couponCode: body.couponCode,
            expectedTotal: body.expectedTotal,
          })
        : await readOrderOrDraft(
            dependencies.database.manager,
            await openDraft(dependencies, request, details),
          );
    void reply.header(GRANT_HEADER, placerGrant(order.id));
    return toPlaced(toOrderWithItems(order, order.details.language));
  });

  serve(server, checkoutRoutes.placeDraft, async ({ params, body, request }) => {
    const order = await placeDraft(
      dependencies,
      params.orderId,
      {
        lines: body.items,
        couponCode: body.couponCode,
        expectedTotal: body.expectedTotal,
      },
      senderOf(request),
    );
    return toPlaced(toOrderWithItems(order, order.details.language));
  });
}
