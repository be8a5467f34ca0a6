import type { CostKind } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';

/** What the shop paid others for an order, with VAT. No row changes: a negative one takes a cost back. */
export const Costs = table('costs', {
  id: column.uuid({ primary: true, generated: 'uuid' }),
  position: column.bigint({ insert: false, update: false }),
  orderId: column.text(),
  kind: column.text<CostKind>(),
  amount: column.bigint<Bani>(),
  payee: column.text(),
  reference: column.text(),
  /** What it came from: an AWB, or a credit that arrived short by it. */
  awbId: nullable(column.uuid()),
  creditId: nullable(column.uuid()),
  recordedBy: nullable(column.text()),
  recordedAt: column.time(),
});
export type CostRow = RowOf<typeof Costs>;
