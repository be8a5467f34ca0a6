import {
  checkoutRoutes,
  type FlatOrder,
  type OrderWithCart,
  type PlacedOrder,
} from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { placerGrant } from '@rigshop/service-kit/grants';
import { GRANT_HEADER } from '@rigshop/service-kit/identity';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { readOrderOrDraft } from '../lifecycle/find-orders';
import type { Order } from '../lifecycle/order';
import { toOrderWithItems } from '../lifecycle/views';
import { chooseLocker } from '../places/choose-locker';
import { placeDraft } from './drafts';
import { openCheckout } from './open-checkout';
import { placeOrder } from './place-order';
import { quoteCart } from './quote-cart';
import { readDetails } from './read-details';
import { senderOf, type Sender } from './sender';

function toPlaced(order: Order): PlacedOrder {
  return { id: order.id, orderId: order.id, ...toOrderWithItems(order, order.details.language) };
}

export function checkoutApi(server: Server, dependencies: Dependencies): void {
  serve(server, checkoutRoutes.quote, ({ body, language }) => quoteCart(dependencies, body, language));

  async function place(body: OrderWithCart | FlatOrder, sender: Sender, language: Language): Promise<Order> {
    const [details, request] = [readDetails(body, language), { ...sender, body }];
    if ('orderData' in body) {
      const { lockerId } = body.orderData;
      return placeOrder(dependencies, request, { ...body, details, lockerId, lines: body.cartItems });
    }
    const sql = dependencies.database.manager;
    const destination = body.deliveryMethod === 'locker' && (await chooseLocker(sql, body.lockerId ?? ''));
    // The flat payload names no items, so it only takes a number and keeps the buyer's details.
    const { id } = await openCheckout(dependencies, request, { draft: { ...details, ...destination } });
    return readOrderOrDraft(sql, id);
  }
  serve(server, checkoutRoutes.place, async ({ body, language, request, reply }) => {
    const order = await place(body, senderOf(request), language);
    void reply.header(GRANT_HEADER, placerGrant(order.id));
    return toPlaced(order);
  });

  serve(server, checkoutRoutes.placeDraft, async ({ params, body, request }) =>
    toPlaced(
      await placeDraft(dependencies, params.orderId, { ...body, lines: body.items }, senderOf(request)),
    ),
  );
}
