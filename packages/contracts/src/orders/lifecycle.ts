import { z } from 'zod';
import { route } from '../route';
import { line, orderParams, paging, text, unlessBlank } from '../wire';
import { typedAddress } from './checkout';
import {
  adminOrder,
  adminOrderWithItems,
  fulfilmentStep,
  orderSnapshot,
  orderStatus,
  orderWithItems,
} from './order';

const orderQuery = paging.extend({
  search: text(200).optional(),
  status: unlessBlank(orderStatus.optional()),
});
export type OrderQuery = z.infer<typeof orderQuery>;

const fulfilmentChange = z.object({
  state: fulfilmentStep,
  courier: line(60).optional(),
  trackingNumber: line(60).optional(),
});
export type FulfilmentChange = z.infer<typeof fulfilmentChange>;

const ownOrder = { access: 'order', params: orderParams, reply: orderWithItems } as const;
const staffList = { method: 'GET', access: 'staff', query: orderQuery, reply: z.array(adminOrder) } as const;

export const orderRoutes = {
  read: route({ ...ownOrder, method: 'GET', path: '/api/orders/:orderId', summary: 'Read an order' }),
  cancel: route({
    ...ownOrder,
    method: 'POST',
    path: '/api/orders/:orderId/cancel',
    summary: 'Cancel an order that has not left; a buyer only while nothing is paid',
  }),
  setStatus: route({
    ...ownOrder,
    method: 'POST',
    path: '/api/orders/:orderId/status',
    summary: 'A buyer may cancel; staff may also ship and deliver. Nothing here makes an order paid',
    body: z.object({ status: orderStatus }),
  }),
  claimPayment: route({
    ...ownOrder,
    method: 'POST',
    path: '/api/orders/:orderId/notify-payment',
    summary: 'Tell the shop that the money was sent',
  }),
  addBillingAddress: route({
    ...ownOrder,
    method: 'POST',
    path: '/api/orders/:orderId/billing-address',
    summary: 'Add the billing address that an invoice is waiting for',
    body: typedAddress,
  }),
  list: route({ ...staffList, path: '/api/admin/orders', summary: 'List orders, newest first' }),
  listAtPublicPath: route({ ...staffList, path: '/api/orders', summary: 'The same as /api/admin/orders' }),
  readAsStaff: route({
    method: 'GET',
    path: '/api/admin/orders/:orderId',
    access: 'staff',
    summary: 'Read an order with its next allowed steps',
    params: orderParams,
    reply: adminOrderWithItems,
  }),
  fulfil: route({
    method: 'POST',
    path: '/api/admin/orders/:orderId/fulfilment',
    access: 'staff',
    summary: "Take one of the order's next steps",
    params: orderParams,
    body: fulfilmentChange,
    reply: adminOrderWithItems,
  }),
  snapshot: route({
    method: 'GET',
    path: '/internal/orders/:orderId',
    access: 'service',
    summary: 'Read a placed order as its events carry it',
    params: orderParams,
    reply: orderSnapshot,
  }),
};
