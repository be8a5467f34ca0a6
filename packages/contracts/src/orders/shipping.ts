import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { route, routesOf } from '../route';
import { was } from '../was';
import {
  day,
  errorReply,
  idempotencyHeaders,
  instant,
  nearDay,
  numeric,
  orderParams,
  paging,
  ron,
  text,
  unlessBlank,
} from '../wire';
import { awbPurpose, courierName } from './awbs';
import { deliveryAddress } from './addresses';
import { MAX_ORDERS_AT_ONCE, orderNumber } from './desk';
import { lineSerials } from './lifecycle';
import { lineNumber } from './lines';
import { lineUnits } from './returns';

const box = {
  boxes: numeric(z.int().min(1).max(20)).default(1),
  weightKg: numeric(z.number().min(0.01).max(500))
    .optional()
    .describe('Of all the boxes. By default, that of the products'),
};

const options = {
  insure: z.boolean().optional().describe("For the goods' price. By default, as the settings say"),
  openOnDelivery: z.boolean().optional().describe('By default, as the settings say. Never at a locker'),
};

const newShipment = z.object({
  courier: courierName,
  lines: lineUnits.optional().describe('Without them, all that is left'),
  serials: lineSerials.optional().describe('Added to those that the lines have'),
  ...box,
  ...options,
  was,
});
export type NewShipment = z.infer<typeof newShipment>;

const newShipments = z.object({
  courier: courierName.describe('For the orders that go to an address. A locker has its own courier'),
  ...options,
  orders: z
    .array(z.object({ id: orderNumber, was }))
    .min(1)
    .max(MAX_ORDERS_AT_ONCE),
});
export type NewShipments = z.infer<typeof newShipments>;

const newReturnAwb = z.object({
  courier: courierName,
  purpose: awbPurpose.exclude(['delivery']).default('return'),
  viaLocker: z.boolean().default(false).describe('The customer gets a code, and leaves it in any locker'),
  address: deliveryAddress.optional().describe("The customer's. By default, the one that the order knows"),
  ...box,
});
export type NewReturnAwb = z.infer<typeof newReturnAwb>;

const madeShipment = z.object({ id: z.uuid(), awb: z.string() });
export type MadeShipment = z.infer<typeof madeShipment>;

const shipmentOutcome = z.object({
  orderId: z.string(),
  shipment: madeShipment.nullable(),
  refusal: errorReply.nullable(),
});
export type ShipmentOutcome = z.infer<typeof shipmentOutcome>;

const waitingParcel = madeShipment.extend({
  orderId: z.string(),
  fullName: z.string(),
  courier: courierName,
  ramburs: ron,
  createdAt: instant,
  isPrinted: z.boolean(),
});
export type WaitingParcel = z.infer<typeof waitingParcel>;

const pickLine = z.object({
  productId: z.int(),
  sku: z.string().nullable(),
  name: z.string(),
  quantity: z.int(),
  orders: z.array(z.string()).describe('The oldest 20 that need it'),
});
export type PickLine = z.infer<typeof pickLine>;

const packing = z.object({
  lines: z.array(
    z.object({
      line: lineNumber,
      name: z.string(),
      imageUrl: z.string().nullable(),
      sku: z.string().nullable(),
      gtin: z.string().nullable(),
      quantity: z.int().describe('Still in the shop'),
      grams: z.int().describe('Of one unit'),
      isWeightGuessed: z.boolean(),
      serials: z.array(z.string()).describe('Those that are recorded already'),
      serialsLeft: z.int().describe('How many more serial numbers the line takes'),
      productId: z.int(),
      needsSerial: z.boolean().describe('Each unit leaves only with a serial that is on the shelf'),
    }),
  ),
  ramburs: ron.describe('What the next parcel collects'),
  couriers: z
    .array(z.object({ courier: courierName, knowsTown: z.boolean() }))
    .describe('Those that can take it, the likeliest first'),
});
export type Packing = z.infer<typeof packing>;

const time = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Expected a time such as 14:00');
const newPickup = z.object({ day: nearDay, from: time, to: time });
export type NewPickup = z.infer<typeof newPickup>;

const courierDesk = z.object({
  courier: courierName,
  waiting: z.int().describe('Parcels that it has yet to collect'),
  unprinted: z.int(),
  needsPickup: z.boolean().describe('Parcels wait, and nobody will come until a pickup is ordered'),
  pickup: z.object({ day, from: z.string(), to: z.string() }).nullable().describe('The next that is ordered'),
});
export type CourierDesk = z.infer<typeof courierDesk>;

const labelQuery = z.object({
  format: unlessBlank(z.enum(['A6', 'A4']).optional()).describe('By default, as the settings say'),
});

const byStaff = { permission: 'orders.manage' } as const;
const ofAwb = { ...byStaff, params: z.object({ id: z.uuid() }) } as const;
const makesAwb = { ...byStaff, headers: idempotencyHeaders, status: 201, reply: madeShipment } as const;

export const shippingRoutes = routesOf('orders', ['orders'], {
  pickList: route('GET /api/admin/pick-list', {
    ...byStaff,
    summary: 'What to take off the shelves for the orders that can be shipped or prepared',
    query: paging,
    reply: z.array(pickLine),
  }),
  packing: route('GET /api/admin/orders/:orderId/packing', {
    ...byStaff,
    summary: 'What an order has left to pack, with the codes to scan',
    reply: packing,
  }),
  ship: route('POST /api/admin/orders/:orderId/shipments', {
    ...makesAwb,
    summary: 'Make an AWB, and mark its goods as shipped. A repeat gives the same one',
    body: refusingMisspelt(newShipment),
  }),
  shipMany: route('POST /api/admin/shipments', {
    ...byStaff,
    summary: 'Ship all that is left of many orders. One that is refused does not stop the others',
    body: refusingMisspelt(newShipments),
    reply: z.array(shipmentOutcome),
  }),
  waiting: route('GET /api/admin/shipments', {
    ...byStaff,
    summary: 'List the parcels that have an AWB and wait for their courier, newest first',
    query: paging,
    reply: z.array(waitingParcel),
  }),
  label: route('GET /api/admin/shipments/:id/label', {
    ...ofAwb,
    summary: "Download an AWB's label",
    query: labelQuery,
    produces: 'application/pdf',
  }),
  labels: route('GET /api/admin/labels', {
    ...byStaff,
    summary: 'Download, as one PDF, the labels of up to 200 parcels that wait for their courier',
    query: labelQuery.extend({
      orders: unlessBlank(text(MAX_ORDERS_AT_ONCE * 9).optional()).describe(
        'Order numbers, between commas. Without them, the labels that were never downloaded',
      ),
    }),
    produces: 'application/pdf',
  }),
  cancel: route('POST /api/admin/shipments/:id/cancel', {
    ...ofAwb,
    summary: 'Cancel an AWB that the courier has not collected. Its goods then wait to be shipped again',
  }),
  makeReturnAwb: route('POST /api/admin/orders/:orderId/return-awbs', {
    ...makesAwb,
    summary: 'Make an AWB for a return or a repair, from the customer or back to them, and mail it to them',
    body: refusingMisspelt(newReturnAwb),
  }),
  returnLabel: route('GET /api/orders/:orderId/return-labels/:id', {
    ...byStaff,
    access: 'order',
    rate: 'order',
    summary: 'Download the label for what the customer sends to the shop',
    params: orderParams.extend({ id: z.uuid() }),
    produces: 'application/pdf',
  }),
  couriers: route('GET /api/admin/couriers', {
    ...byStaff,
    summary: 'The connected couriers, with what waits for each',
    reply: z.array(courierDesk),
  }),
  orderPickup: route('POST /api/admin/couriers/:courier/pickups', {
    ...byStaff,
    summary: "Order a courier's pickup, once a day",
    params: z.object({ courier: courierName }),
    body: newPickup,
  }),
});
