import type { TableRules } from '@rigshop/service-kit/table-rules';

/** A part of an order or a job, which a customer's export holds whole. */
function ofOrder(erasure: 'rewrite' | 'keep', freeText?: string[]): TableRules[string] {
  return { goLive: 'empty', doctor: true, personal: { exportedAs: 'orders', erasure, freeText } };
}

export const tables: TableRules = {
  checkouts: { goLive: 'empty', doctor: true, personal: { exportedAs: null, erasure: 'rewrite' } },
  orders: ofOrder('rewrite', ['details.notes']),
  order_lines: ofOrder('rewrite'),
  order_units: { ...ofOrder('keep'), doctor: false },
  shipments: ofOrder('keep'),
  shipment_lines: { ...ofOrder('keep'), doctor: false },
  awbs: { goLive: 'empty', doctor: true, personal: { exportedAs: 'parcels', erasure: 'rewrite' } },
  awb_checks: { goLive: 'empty', doctor: false, personal: false },
  courier_pickups: { goLive: 'empty', doctor: false, personal: false },
  returns: ofOrder('rewrite'),
  return_lines: { ...ofOrder('keep'), doctor: false },
  jobs: ofOrder('rewrite', ['customer.notes', 'intake', 'quote', 'claim', 'timeline']),
  order_listings: { goLive: 'empty', doctor: false, personal: { exportedAs: null, erasure: 'rewrite' } },
  customer_orders: { goLive: 'empty', doctor: false, personal: { exportedAs: null, erasure: 'delete' } },
  // Nobody is erased while they owe.
  order_debts: { goLive: 'empty', doctor: false, personal: { exportedAs: null, erasure: 'keep' } },
  company_terms: { goLive: 'empty', doctor: false, personal: { exportedAs: 'terms', erasure: 'delete' } },
  order_history: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: 'history', erasure: 'rewrite', freeText: ['detail'] },
  },
  order_notes: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: 'notes', erasure: 'delete', freeText: ['text'] },
  },
  job_photos: { goLive: 'empty', doctor: false, personal: { exportedAs: 'photos', erasure: 'delete' } },
  contact_messages: {
    goLive: 'empty',
    doctor: false,
    personal: {
      exportedAs: 'messages',
      erasure: 'delete',
      freeText: ['subject', 'message', 'replies', 'search_text'],
    },
  },
  sales_quotes: {
    goLive: 'empty',
    doctor: true,
    personal: {
      exportedAs: 'salesQuotes',
      erasure: 'rewrite',
      freeText: ['customer.notes', 'note', 'price_reason'],
    },
  },
  sales_quote_listings: { goLive: 'empty', doctor: true, personal: { exportedAs: null, erasure: 'rewrite' } },
  place_lists: { goLive: 'empty', doctor: false, personal: false },
  lockers: { goLive: 'empty', doctor: false, personal: false },
  towns: { goLive: 'empty', doctor: false, personal: false },
  payout_checks: { goLive: 'empty', doctor: false, personal: false },
  paid_parcels: { goLive: 'empty', doctor: false, personal: false },
  // A demo's keys are a test account's.
  connections: { goLive: 'empty', doctor: false, personal: false },
  courier_logins: { goLive: 'empty', doctor: false, personal: false },
  coupons: { goLive: 'empty', doctor: false, personal: false },
};
