import { z } from 'zod';
import { soldType } from '../catalog/holds';
import { day, instant, language, ron } from '../wire';
import { awbPurpose } from './awbs';
import { chosenLocker, company } from './details';
import { jobState } from './job';
import { lineNumber } from './lines';
import { adminParcel, parcel } from './parcels';
import { orderReturn, paymentTerms } from './snapshot';
import {
  cancelReason,
  deliveryMethod,
  fulfilmentState,
  fulfilmentStep,
  orderAction,
  orderFlag,
  orderKind,
  orderStatus,
  paymentMethod,
  paymentState,
  refundState,
  returnState,
} from './states';

export const orderItem = z.object({
  line: lineNumber,
  type: soldType,
  productId: z.int().nullable(),
  serviceId: z.int().nullable(),
  serviceOrderId: z.string().nullable().describe('The booking of a service that was in the cart, once made'),
  name: z.string(),
  imageUrl: z.string().nullable(),
  price: ron,
  listPrice: ron.nullable().describe("The catalogue's price, where staff have set another"),
  quantity: z.int(),
  total: ron.describe('Price times quantity, before the coupon'),
  discount: ron,
  reverseCharge: z.boolean(),
  refunded: z.int().describe('Units whose money has gone back'),
  refundOwed: z.int().describe('Units that are off the sale, and whose refund is pending or has failed'),
  awaited: z.int().describe('Units that have yet to come from a supplier'),
  returnable: z.int().describe('Units that a withdrawal can still name'),
  serials: z.array(z.string()),
});
export type OrderItem = z.infer<typeof orderItem>;

export const returnView = orderReturn.extend({
  orderId: z.string(),
  lines: z.array(
    z.object({
      line: lineNumber,
      name: z.string(),
      quantity: z.int(),
      serials: z.array(z.string()).describe('Of the units that are known to have come back with it'),
    }),
  ),
  iban: z
    .string()
    .nullable()
    .describe(
      'Staff see all of it, and only once it is confirmed. A buyer sees all of it only to confirm it',
    ),
  needsIban: z.boolean().describe('The money will go back by transfer, and no account is confirmed'),
  refundState: refundState.nullable().describe('Of its least advanced refund; null while it has none'),
});
export type ReturnView = z.infer<typeof returnView>;

export const order = z.object({
  id: z.string(),
  kind: orderKind,
  createdAt: instant,
  status: orderStatus,
  paymentState,
  fulfilmentState,
  cancelReason: cancelReason.nullable(),
  subtotal: ron.describe('Before the coupon'),
  discount: ron,
  couponCode: z.string().nullable(),
  reverseChargedVat: ron.describe('The VAT in the prices that reverse charge takes off the total'),
  deliveryFee: ron,
  total: ron,
  amountPaid: ron,
  amountRefunded: ron,
  amountKept: ron.describe('Paid and not refunded'),
  amountDue: ron,
  advance: ron.describe('What staff asked to be paid first, or 0'),
  advanceDue: ron.describe(
    'What has yet to come of it. While any has, a payment asks for this and not for `amountDue`',
  ),
  payBy: instant.nullable().describe('When it expires unpaid; null when it does not'),
  paymentTerms: paymentTerms.nullable(),
  withdrawnUnpaid: z.boolean().describe('It was withdrawn from before it was paid, so it takes no payment'),
  withdrawalEndsIt: z
    .boolean()
    .describe('It is unpaid and cannot be edited, so withdrawing from a part ends all of it'),
  withdrawalLowersIt: z
    .boolean()
    .describe('It is unpaid, so withdrawing from a part leaves the rest to pay for'),
  payable: z.boolean().describe('Whether the buyer can still choose how to pay'),
  deliveryMethod,
  express: z.boolean(),
  paymentMethod,
  cardOnlyAtCounter: z.boolean(),
  fullName: z.string(),
  email: z.string(),
  contactEmail: z.string(),
  contactPhone: z.string(),
  company: company.nullable(),
  locker: chosenLocker.nullable(),
  shippingAddress: z.string().nullable().describe("The locker's, where there is one"),
  billingAddress: z.string().nullable(),
  courier: z.string().nullable(),
  trackingNumber: z.string().nullable(),
  trackingUrl: z.string().nullable(),
  handedOverAt: instant.nullable(),
  partlyShipped: z.boolean().describe('Some of its goods have left, and some are still in the shop'),
  awaitsGoods: z.boolean().describe('Some of its goods have yet to come from a supplier'),
  goodsDueOn: day.nullable().describe('When they should be in the shop, where that is known'),
  paidToCourier: z.boolean().describe('The buyer has paid the ramburs'),
  notes: z.string(),
  cancellable: z.boolean().describe('Whether the buyer may still cancel'),
  refundsByTransfer: z.boolean().describe('A return needs an IBAN'),
});
export type Order = z.infer<typeof order>;

export const orderWithItems = z.object({
  order,
  items: z.array(orderItem),
  returns: z.array(returnView),
  parcels: z.array(parcel),
  readOnly: z.boolean().describe('The visitor only looked it up; a change needs the link in its e-mail'),
});
export type OrderWithItems = z.infer<typeof orderWithItems>;

export const adminOrder = order.extend({
  nextSteps: z.array(fulfilmentStep),
  flags: z.array(orderFlag),
  jobState: jobState.nullable().describe('Set for a service order'),
  reopenable: z.boolean(),
  takesAdvance: z.boolean().describe('Staff can ask for an advance, or change it'),
  reviewedTotal: ron.nullable().describe('While a flag doubts its VAT: the total that it should have'),
  unitsOffSale: z.int().describe('Units that refunds have named, which are not to be handed over'),
  shipmentCount: z.int(),
  hasCustomer: z.boolean().describe('A nameless counter sale has none, nor has an erased order'),
  language,
  editable: z.boolean(),
  editCount: z.int(),
  paymentSequence: z.int().describe("How far it has heard of its account; see the account's `sequence`"),
});
export type AdminOrder = z.infer<typeof adminOrder>;

export const returnStep = returnState.extract(['received', 'rejected', 'closed']);
export type ReturnStep = z.infer<typeof returnStep>;

export const adminReturn = returnView.extend({
  nextSteps: z.array(returnStep),
  daysLeft: z.int().nullable().describe('Until `refundBy`, and negative after it. Null once it has ended'),
  awaitsDelivery: z.boolean().describe('Its ramburs parcel has yet to be marked as delivered or refused'),
});
export type AdminReturn = z.infer<typeof adminReturn>;

export const editableAddress = z.object({
  address: z.string(),
  city: z.string(),
  county: z.string(),
  country: z.string().optional().describe('Absent in Romania'),
  postcode: z.string().optional(),
});
const suppliedUnit = z.object({
  jobId: z.string(),
  name: z.string(),
  serial: z.string().nullable(),
  isPart: z.boolean(),
});

export const adminOrderWithItems = z.object({
  order: adminOrder,
  next: orderAction.nullable().describe('What staff should do first'),
  items: z.array(
    orderItem.extend({
      isWork: z.boolean(),
      removable: z.int().describe('Units that an edit can take off'),
      unsent: z.int().describe('Units that wait in the shop to be handed over'),
      restocked: z.int().describe('Units that went back on sale'),
      restockable: z.int().describe('Units that came back and can still go on sale'),
      unitsBack: z.int().describe('Units that were refunded, or received in a return'),
      returnedSerials: z.array(z.string()).describe('Those of `serials` that are known to have come back'),
      restockableSerials: z.array(z.string()).describe('Of the units that came back and are not on sale'),
      needsReturnedSerials: z
        .boolean()
        .describe(
          'Some units came back, and staff have yet to say which. The certificate lists none till then',
        ),
      supplied: z.array(suppliedUnit).describe('The replacement or the parts that warranty claims supplied'),
    }),
  ),
  returns: z.array(adminReturn),
  parcels: z.array(adminParcel),
  returnAwbs: z.array(awbPurpose).describe('Which of `return` and `send_back` staff can make now'),
  addresses: z
    .object({
      shipping: editableAddress.nullable(),
      billing: editableAddress.nullable(),
      customer: editableAddress.nullable().describe('Where a return is collected'),
    })
    .describe('In parts, to fill the form that corrects them'),
});
export type AdminOrderWithItems = z.infer<typeof adminOrderWithItems>;
