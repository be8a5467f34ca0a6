import type { TableRules } from '@rigshop/service-kit/table-rules';

/** Of what is kept, `operations/go-live.ts` takes out the rows that are the demo's. */
export const tables: TableRules = {
  catalogue: { goLive: 'keep', doctor: false, personal: false },
  settings: { goLive: 'keep', doctor: false, personal: false },
  services: { goLive: 'keep', doctor: false, personal: false },
  categories: { goLive: 'keep', doctor: false, personal: false },
  products: { goLive: 'keep', doctor: true, personal: false },
  product_index: { goLive: 'keep', doctor: false, personal: false },
  prices: { goLive: 'keep', doctor: false, personal: false },
  images: { goLive: 'keep', doctor: false, personal: false },
  image_fetches: { goLive: 'keep', doctor: false, personal: false },
  companies: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: 'companyLookups', erasure: 'delete' },
  },
  company_requests: { goLive: 'empty', doctor: false, personal: { exportedAs: null, erasure: 'delete' } },
  company_pace: { goLive: 'keep', doctor: false, personal: false },
  holds: { goLive: 'empty', doctor: true, personal: false },
  backorders: { goLive: 'empty', doctor: true, personal: false },
  suppliers: { goLive: 'keep', doctor: false, personal: false },
  supplier_offers: { goLive: 'keep', doctor: false, personal: false },
  purchase_orders: { goLive: 'empty', doctor: false, personal: false },
  purchase_order_lines: { goLive: 'empty', doctor: false, personal: false },
  goods_receipts: { goLive: 'empty', doctor: false, personal: false },
  goods_receipt_lines: { goLive: 'empty', doctor: false, personal: false },
  stock_values: { goLive: 'empty', doctor: true, personal: false },
  product_costs: { goLive: 'keep', doctor: true, personal: false },
  units: { goLive: 'empty', doctor: true, personal: false },
  unit_history: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: null, erasure: 'keep', freeText: ['note'] },
  },
  stock_requests: { goLive: 'empty', doctor: false, personal: false },
  stock_movements: {
    goLive: 'empty',
    doctor: true,
    personal: { exportedAs: null, erasure: 'keep', freeText: ['note'] },
  },
};
