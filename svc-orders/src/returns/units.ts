import { isSold, type LineUnits, type RefundedLine } from '@rigshop/contracts/orders';
import { isOpenReturn, isVoid } from '@rigshop/contracts/standing';
import { sum } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import type { OrderRow, ReturnRecord } from '../db/schema';
import { refundedUnits } from '../lifecycle/standing';

export function unitsIn(lines: Pick<RefundedLine, 'line' | 'quantity'>[], line: number): number {
  return sum(lines.filter((each) => each.line === line).map(({ quantity }) => quantity));
}

/** Of a return's units on a line, those that no refund of that return has named yet. */
export function unitsAwaitingRefund({ account }: OrderRow, request: ReturnRecord, line: number): number {
  const refunded = account.refunds
    .filter(({ returnId }) => returnId === request.id)
    .flatMap(({ lines }) => lines);
  return Math.max(unitsIn(request.lines, line) - unitsIn(refunded, line), 0);
}

function unitsInReturns(order: OrderRow, line: number, counts: (request: ReturnRecord) => boolean): number {
  return sum(order.returns.filter(counts).map((request) => unitsAwaitingRefund(order, request, line)));
}

export function returnableUnits(order: OrderRow, line: number): number {
  const item = order.pricing.lines[line];
  if (!item || !isSold(order, item) || isVoid(order)) return 0;
  return Math.max(item.quantity - refundedUnits(order, line) - unitsInReturns(order, line, isOpenReturn), 0);
}

export function restockableUnits(order: OrderRow, line: number): number {
  const { fulfilmentState, dispatch } = order;
  const item = order.pricing.lines[line];
  if (item?.type !== 'product' || !dispatch.leftAt || fulfilmentState === 'lost') return 0;
  const received = unitsInReturns(
    order,
    line,
    ({ state, wasReceived }) => wasReceived && state !== 'rejected',
  );
  const cameBack = fulfilmentState === 'refused' ? item.quantity : refundedUnits(order, line) + received;
  return Math.max(Math.min(cameBack, item.quantity) - (dispatch.restocked[line] ?? 0), 0);
}

/** One entry a line, or two could each pass the check that their sum fails. */
export function withinUnits(lines: LineUnits, available: (line: number) => number): LineUnits {
  return [...new Set(lines.map(({ line }) => line))].map((line) => {
    const quantity = unitsIn(lines, line);
    if (quantity <= available(line)) return { line, quantity };
    throw new ApiError(409, 'quantity_exceeded', `Line ${line} has ${available(line)} units left for this`);
  });
}
