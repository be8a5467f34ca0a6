import type { TableRules } from '@rigshop/service-kit/table-rules';

/** The ledger and the statements are accounting records, which an erasure leaves, but for names and contacts. */
export const tables: TableRules = {
  installation: { goLive: 'keep', doctor: false, personal: false },
  accounts: { goLive: 'empty', doctor: true, personal: false },
  attempts: { goLive: 'empty', doctor: true, personal: { exportedAs: 'onlineAttempts', erasure: 'keep' } },
  ledger: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: 'payments', erasure: 'rewrite', freeText: ['reference', 'fiscal_receipt'] },
  },
  refunds: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: null, erasure: 'rewrite', freeText: ['reference', 'reason'] },
  },
  alerts: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: null, erasure: 'rewrite', freeText: ['detail'] },
  },
  bank_credits: {
    goLive: 'empty',
    doctor: true,
    personal: {
      exportedAs: 'bankTransfers',
      erasure: 'rewrite',
      freeText: ['payer', 'details', 'reference', 'search_text', 'numbers'],
    },
  },
  cash_book: { goLive: 'empty', doctor: true, personal: false },
  cash_entries: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: null, erasure: 'rewrite', freeText: ['document', 'explanation'] },
  },
  cash_sheets: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: null, erasure: 'rewrite', freeText: ['note'] },
  },
  credit_parts: { goLive: 'empty', doctor: true, personal: false },
  provider_payouts: { goLive: 'empty', doctor: false, personal: false },
  costs: { goLive: 'empty', doctor: true, personal: false },
  order_parcels: { goLive: 'empty', doctor: false, personal: false },
  payout_lines: { goLive: 'empty', doctor: false, personal: false },
  statements: { goLive: 'empty', doctor: false, personal: false },
  sale_lines: { goLive: 'empty', doctor: false, personal: false },
  sale_items: { goLive: 'empty', doctor: false, personal: false },
  goods_costs: { goLive: 'empty', doctor: true, personal: false },
  margins_due: { goLive: 'empty', doctor: true, personal: false },
  margin_lines: { goLive: 'empty', doctor: true, personal: false },
  margin_orders: { goLive: 'empty', doctor: true, personal: false },
  // A demo's keys are a sandbox's.
  connections: { goLive: 'empty', doctor: false, personal: false },
  webhooks: { goLive: 'empty', doctor: false, personal: false },
};
