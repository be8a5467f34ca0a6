import { shippingRoutes } from '@rigshop/contracts/orders';
import { asDownload, type Reply } from '@rigshop/service-kit/download';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import type { AwbRecord } from '../lifecycle/order';
import { askForReturn } from './awb-steps';
import { returnAddressOf, returnConsignment } from './consignment';
import { findLabelled, printLabels } from './labels';
import { makeAwb } from './make-awb';
import { packingOf, pickList } from './packing';
import { courierDesks, orderPickup } from './pickups';
import { cancelAwb, findAwb } from './settle-awb';
import { shipOrder, shipOrders } from './ship-orders';
import { listWaiting } from './waiting-parcels';

export function shippingApi(server: Server, dependencies: Dependencies): void {
  const { database, couriers, now } = dependencies;
  const sql = database.manager;

  serve(server, shippingRoutes.pickList, ({ query, language }) => pickList(sql, query, language));
  serve(server, shippingRoutes.packing, async ({ params, language }) =>
    packingOf(dependencies, await readOrder(sql, params.orderId), language),
  );

  serve(server, shippingRoutes.ship, ({ params, staff, headers, body }) =>
    shipOrder(dependencies, { ...params, staff, key: headers['idempotency-key'] }, body),
  );
  serve(server, shippingRoutes.shipMany, ({ body, staff }) => shipOrders(dependencies, body, staff));
  serve(server, shippingRoutes.makeReturnAwb, ({ params, staff, headers, body }) =>
    makeAwb(dependencies, {
      ...params,
      staff,
      body,
      key: headers['idempotency-key'],
      ask: (opening) => (order) => askForReturn(opening, body, returnAddressOf(order, body))(order),
      describe: (order, reference) => returnConsignment(dependencies, order, reference, body),
    }),
  );
  serve(server, shippingRoutes.cancel, ({ params, staff }) => cancelAwb(dependencies, params.id, staff));

  async function label(reply: Reply, awb: AwbRecord, format?: 'A6' | 'A4'): Promise<Buffer> {
    const { state, number } = awb;
    if (state !== 'made' || number === null) throw new ApiError(409, 'no_labels');
    const pdf = await printLabels(dependencies, [{ ...awb, number }], format);
    return asDownload(reply, `AWB-${number.replace(/\W/g, '')}`, 'pdf', pdf);
  }
  serve(server, shippingRoutes.label, async ({ params, query, reply }) =>
    label(reply, (await findAwb(sql, params.id)).awb, query.format),
  );
  serve(server, shippingRoutes.returnLabel, async ({ params, reply }) => {
    const { orderId, awb } = await findAwb(sql, params.id);
    if (orderId !== params.orderId || awb.purpose !== 'return') throw notFound('AWB');
    return label(reply, awb, 'A4');
  });
  serve(server, shippingRoutes.labels, async ({ query: { orders, format }, reply }) => {
    const awbs = await findLabelled(sql, orders?.split(/[\s,]+/));
    return asDownload(reply, 'AWB', 'pdf', await printLabels(dependencies, awbs, format));
  });

  serve(server, shippingRoutes.waiting, ({ query }) => listWaiting(sql, query));
  serve(server, shippingRoutes.couriers, async () => {
    const connected = couriers();
    return (await courierDesks(sql, now())).filter(({ courier }) => connected[courier]);
  });
  serve(server, shippingRoutes.orderPickup, ({ params, body, staff }) =>
    orderPickup(dependencies, params.courier, body, staff),
  );
}
