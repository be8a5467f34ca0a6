import { holdRoutes } from '@rigshop/contracts/catalog';
import { amendmentOf } from '@rigshop/contracts/order-rules';
import type { Dependencies } from '../dependencies';
import type { Order } from '../lifecycle/order';

/** Frees the units that an edit removed. The order's event asks for the same, so a catalog that is down only delays it. */
export async function amendAtOnce({ catalog, log }: Dependencies, order: Order): Promise<void> {
  const [{ holdId }, body] = [order, amendmentOf(order)];
  if (!body) return;
  await catalog(holdRoutes.amend, { params: { holdId }, body }).catch((err: unknown) =>
    log.warn({ err, holdId }, 'The hold will be amended by its event'),
  );
}
