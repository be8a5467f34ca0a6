import type { GivenCosts } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { readSettings } from '../settings/settings';
import { readCosts, readLiveReceipt } from './find-receipts';
import { lockReceiving } from './invoices';
import { restateLines } from './restate-lines';
import { typedCosts } from './typed-costs';

/** The owner says what goods cost that no invoice speaks for. */
export async function setCosts(sql: Sql, id: number, given: GivenCosts, staff: StaffMember): Promise<void> {
  await lockReceiving(sql);
  const receipt = await readLiveReceipt(sql, id);
  if (new Set(given.lines.map((line) => line.id)).size < given.lines.length)
    throw invalid({ lines: 'A line is named twice' });
  const lines = given.lines.map(({ id: lineId, unitCost }) => {
    const line = receipt.lines.find((each) => each.id === lineId);
    if (!line) throw notFound('Line');
    if (line.isInvoiced) throw new ApiError(409, 'cost_from_invoice');
    return { ...line, unitCost };
  });
  const { invoicing } = await readSettings(sql);
  const costs = typedCosts(lines, given, { ...invoicing, vatPayer: !(await readCosts(sql, id)).includesVat });
  await restateLines(
    sql,
    lines.map((line, at) => ({ id: line.id, cost: costs[at] ?? undefined })),
    { cause: 'owner', staffEmail: staff.email },
  );
  await audit(sql, staff, 'receipt.set_costs', receipt.number);
}
