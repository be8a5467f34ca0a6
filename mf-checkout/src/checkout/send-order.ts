import type { Order, OrderRequest, PlacedOrder } from '@rigshop/contracts/orders';
import { sendJson } from '@rigshop/shell-api';
import { hasCode } from '@rigshop/ui/failure';
import { beginAttempt } from './saved-checkout';

interface Outcome {
  order: Order;
  request: OrderRequest;
  /** An earlier attempt had gone through, so this is its order and no new one was placed. */
  wasEarlier: boolean;
}

/** A key that is taken means that an earlier request became an order. Sending that one again finds it. */
export async function sendOrder(latest: OrderRequest): Promise<Outcome> {
  const { key, earlier } = beginAttempt(latest);

  async function send(request: OrderRequest, [next, ...rest]: OrderRequest[]): Promise<Outcome> {
    try {
      const { order } = await sendJson<PlacedOrder>('/api/orders', request, { idempotencyKey: key });
      return { order, request, wasEarlier: request !== latest };
    } catch (error) {
      if (!next || !hasCode(error, 'idempotency_key_reused')) throw error;
      return send(next, rest);
    }
  }
  return send(latest, earlier);
}
