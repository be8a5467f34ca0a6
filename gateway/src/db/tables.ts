import type { TableRules } from '@rigshop/service-kit/table-rules';

/** A session or a link that was revoked or used after a backup would be valid again once that is restored. */
export const tables: TableRules = {
  staff: { goLive: 'keep', doctor: false, personal: false },
  password_links: { goLive: 'keep', doctor: false, personal: false, restore: 'empty' },
  sessions: { goLive: 'empty', doctor: false, personal: false, restore: 'empty' },
  throttles: { goLive: 'empty', doctor: false, personal: false },
  audit_log: {
    goLive: 'empty',
    doctor: false,
    personal: { exportedAs: null, erasure: 'keep', freeText: ['subject', 'details'] },
  },
};
