import {
  isSold,
  type LineUnits,
  type OrderRefund,
  type OrderReturn,
  type RefundedLine,
} from '@rigshop/contracts/orders';
import { isOpenReturn, isVoid } from '@rigshop/contracts/standing';
import { sum } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import type { OrderRow, ReturnRecord } from '../db/schema';
import { refundedUnits } from '../lifecycle/standing';

export function unitsIn(lines: Pick<RefundedLine, 'line' | 'quantity'>[], line: number): number {
  return sum(lines.filter((each) => each.line === line).map(({ quantity }) => quantity));
}

export function refundsNaming({ account }: OrderRow, { id }: OrderReturn): OrderRefund[] {
  return account.refunds.filter(({ returnId }) => returnId === id);
}

/** Of a return's units on a line, those still to refund. A refund that crossed with the withdrawal may have taken some. */
function unitsAwaitingRefund(order: OrderRow, request: OrderReturn, line: number): number {
  const refunded = refundsNaming(order, request).flatMap(({ lines }) => lines);
  const left = (order.pricing.lines[line]?.quantity ?? 0) - refundedUnits(order, line);
  return Math.max(Math.min(unitsIn(request.lines, line) - unitsIn(refunded, line), left), 0);
}

export function awaitsRefund(order: OrderRow, request: OrderReturn): boolean {
  return request.lines.some(({ line }) => unitsAwaitingRefund(order, request, line) > 0);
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
