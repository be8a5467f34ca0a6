import type { TableRules } from '@rigshop/service-kit/table-rules';

export const tables: TableRules = {
  checkouts: { goLive: 'empty', doctor: true, personal: { exportedAs: null, erasure: 'rewrite' } },
  orders: { goLive: 'empty', doctor: true, personal: { exportedAs: 'orders', erasure: 'rewrite' } },
  order_listings: { goLive: 'empty', doctor: false, personal: { exportedAs: null, erasure: 'rewrite' } },
  order_history: { goLive: 'empty', doctor: false, personal: { exportedAs: 'history', erasure: 'keep' } },
  order_notes: { goLive: 'empty', doctor: false, personal: { exportedAs: 'notes', erasure: 'delete' } },
  job_photos: { goLive: 'empty', doctor: false, personal: { exportedAs: 'photos', erasure: 'delete' } },
  contact_messages: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: 'messages', erasure: 'delete' },
  },
  coupons: { goLive: 'empty', doctor: false, personal: false },
};
