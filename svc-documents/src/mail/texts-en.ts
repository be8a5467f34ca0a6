import type { BuyerMailKind } from '@rigshop/contracts/documents';
import { JOB_TEXTS } from '../workshop/mail-texts';

/** Every subject names the order. */
const opening: Record<BuyerMailKind, [subject: string, lead: string]> = {
  placed: ['We have received your order #{order}', 'Thank you for your order.'],
  ...JOB_TEXTS.en.opening,
  reminder: [
    'Order #{order} is waiting for you',
    'We are still holding your items, but the order is not paid yet. If you have just paid, please ignore this message.',
  ],
  part_paid: [
    'Part of the payment for order #{order} has arrived',
    'Thank you. The amount does not cover the whole order yet.',
  ],
  paid: ['Payment received for order #{order}', 'Your payment has arrived. Thank you.'],
  expired: [
    'Order #{order} has expired',
    'The time to pay has passed, so the items are back on sale. If your money is on its way, reply to this message: we can reopen the order while the stock lasts.',
  ],
  reopened: [
    'Order #{order} is open again',
    'We have reopened your order at its original prices, and its items are held for you.',
  ],
  cancelled: ['Order #{order} is cancelled', 'Your order is cancelled.'],
  ready_for_pickup: ['Order #{order} is ready for pickup', 'Your order is waiting for you at the shop.'],
  shipped: ['Order #{order} is on its way', 'We have handed your parcel to the courier.'],
  refused: [
    'Order #{order} came back to us',
    'The courier could not hand over your parcel, so the order is closed. If you still want it, reply to this message.',
  ],
  lost: [
    'The parcel of order #{order} was lost',
    'We are sorry: the courier has lost your parcel, so the order is closed. Reply to this message if you would like the same items again.',
  ],
  refunded: [
    'Refund for order #{order}',
    'We have sent your money back. It can take a few working days to show in an account.',
  ],
  withdrawal: [
    'We have received your withdrawal from order #{order}',
    'You have declared that you withdraw from the contract for the items below. Keep this message as your proof.',
  ],
  return_received: [
    'Your return from order #{order} has arrived',
    'The items are with us. We are checking them, and will write again when the refund is sent.',
  ],
  return_rejected: [
    'We cannot accept your return from order #{order}',
    'The reason is below. If you disagree, reply to this message. Your rights under the warranty are not affected.',
  ],
  return_closed: [
    'Your return from order #{order} is closed',
    'There is nothing more for you to do. If you have a question, reply to this message.',
  ],
  proforma: ['Proforma invoice for order #{order}', 'Your proforma is attached. It is not a tax invoice.'],
  invoice: [
    'Invoice {number} for order #{order}',
    'Your invoice is attached. Keep it: it is also your proof of purchase for the warranty.',
  ],
  storno: [
    'Credit note {number} for order #{order}',
    'The attached credit note reverses all or part of your invoice. Keep the two together.',
  ],
  warranty: [
    'Warranty certificate for order #{order}',
    'Your warranty certificate is attached. Cover runs from the day of the handover, and you can check it online at any time.',
  ],
  link: [
    'Your link to order #{order}',
    'This link lets you see and change your order, so keep it to yourself. If you did not ask for it, you need do nothing.',
  ],
};

export const en = {
  opening,
  job: JOB_TEXTS.en.rest,
  greeting: 'Hello {name},',
  plainGreeting: 'Hello,',
  reversed: {
    wholly: [
      'Invoice {number} for order #{order}, since reversed',
      'The attached invoice has been reversed and no longer stands. Keep it only together with its credit note.',
    ],
    partly: [
      'Invoice {number} for order #{order}, since partly reversed',
      'Part of the attached invoice has been reversed. Keep it together with its credit note.',
    ],
  },
  newSerials: [
    'Updated warranty certificate for order #{order}',
    'We have recorded the serial numbers of your items. The attached certificate lists them, and replaces the earlier one.',
  ],
  howToPay: {
    transfer:
      'Please pay by bank transfer, with the details below. A transfer takes 1-2 business days to be confirmed.',
    online: "If you have not paid yet, you can pay, or choose another way to pay, on the order's page.",
    courier: 'You pay the courier on delivery.',
    counter: 'You pay at the counter, in cash or by card.',
    counterByCard: 'You pay at the counter, by card: the total is above the legal limit for cash.',
  },
  expires: 'If it is still unpaid after the time below, the order is cancelled by itself.',
  pendingServices:
    "Services are booked separately: finish the booking on the order's page, if you have not yet.",
  needsBillingAddress: "To get your invoice, add a billing address on the order's page.",
  moneyBack: 'We hold {amount} of yours for this order, and will write again when it is refunded.',
  needsIban: "We refund by bank transfer, so please give us your IBAN on the order's page.",
  confirmIban:
    "We send money only to an account that you have confirmed. Please check the IBAN on the order's page, and confirm it. If you did not declare this withdrawal, reply to this message.",
  afterWithdrawal: {
    unpaid:
      'Please do not pay for this order: we will cancel it. If you still want some of its products, order them again.',
    sendBack:
      'Please send or bring the items back within 14 days. We may wait for them before we refund you.',
    notLeft: 'There is nothing to send back. Whatever you have paid for these items will be refunded.',
    late: 'It seems to fall outside the right of return. We will look into it and write to you, so please send nothing yet.',
  },
  withdrawalRight: {
    product:
      'You may withdraw from this contract, without giving a reason, within {days} of receiving the goods; the first 14 days are your right by law. Use the link below, or reply to this message. We refund within 14 days, and may wait for the goods. Goods carry the two-year legal guarantee.',
    service:
      'You may withdraw from this booking, without giving a reason, within 14 days, unless the work has been completed at your request. Use the link below, or reply to this message.',
  },
  label: {
    holder: 'Account name',
    bank: 'Bank',
    reference: 'Reference',
    received: 'Received',
    due: 'To pay',
    payBy: 'Pay by',
    address: 'Delivery to',
    pickup: 'Pickup from',
    workshop: 'Workshop',
    weekdays: 'Monday to Friday',
    saturday: 'Saturday',
    sunday: 'Sunday',
    courier: 'Courier',
    tracking: 'Tracking number',
    delivery: 'Delivery',
    express: 'Express delivery',
    free: 'Free',
    coupon: 'Coupon',
    atWorkshop: 'Paid at the workshop',
    units: 'pcs',
    number: 'Number',
    date: 'Date',
    reverses: 'Reverses',
    reversedBy: 'Reversed by',
    replaces: 'Replaces',
    until: 'Until {day}',
    refunded: 'Refunded',
    refundedBy: 'Sent by',
    declaredAt: 'Received on',
    romanianTime: 'Romanian time',
    name: 'Name',
    order: 'Order',
    reason: 'Reason',
    returnTo: 'Return to',
    refundBy: 'Refund by',
    note: 'From the shop',
    open: 'View the order',
    pay: 'Pay for the order',
    track: 'Track the parcel',
    confirmIban: 'Confirm your IBAN',
    unconfirmed: 'not confirmed',
    giveIban: 'Give your IBAN',
    withdraw: 'Withdraw from the contract here',
    terms: 'Terms and conditions',
    returns: 'Returns',
    warranty: 'Warranty',
  },
};

export type MailTexts = typeof en;
