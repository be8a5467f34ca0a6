import type { TableRules } from '@rigshop/service-kit/table-rules';

export const tables: TableRules = {
  daily_spend: { goLive: 'empty', doctor: false, personal: false },
  connections: { goLive: 'keep', doctor: false, personal: false },
};
