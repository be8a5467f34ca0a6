import { z } from 'zod';
import { iban } from '../catalog/settings';
import { route, routesOf } from '../route';
import {
  idempotencyHeaders,
  numeric,
  orderLookup,
  orderParams,
  paging,
  rowId,
  text,
  unlessBlank,
} from '../wire';
import { fullName } from './checkout';
import { lineNumber } from './lines';
import { adminOrderWithItems, adminReturn, orderWithItems, returnStep, returnView } from './order';
import { returnState } from './states';

export const unitCount = numeric(z.int().min(1).max(999));

export const productUnits = z.object({ productId: rowId, quantity: unitCount.default(1) });

export const lineUnits = z
  .array(z.object({ line: lineNumber, quantity: unitCount }))
  .min(1)
  .max(100);
export type LineUnits = z.infer<typeof lineUnits>;

const withdrawal = orderLookup.extend({
  fullName,
  lines: lineUnits.optional().describe('Without them, it covers the whole order'),
  iban: unlessBlank(iban.optional()),
  reason: text(1000).default(''),
});
export type Withdrawal = z.infer<typeof withdrawal>;

const returnChange = z
  .object({ state: returnStep, note: text(500).default('') })
  .refine(({ state, note }) => state !== 'rejected' || note !== '', {
    path: ['note'],
    message: 'Tell the buyer why the return is rejected',
  });
export type ReturnChange = z.infer<typeof returnChange>;

const returnQuery = paging.extend({
  state: unlessBlank(z.enum([...returnState.options, 'open']).optional()),
});
export type ReturnQuery = z.infer<typeof returnQuery>;

const returnParams = orderParams.extend({ returnId: z.uuid() });

export const returnRoutes = routesOf('orders', ['orders'], {
  withdraw: route('POST /api/withdrawals', {
    access: 'visitor',
    permission: 'orders.manage',
    rate: 'order',
    looksUpOrder: true,
    summary: 'Withdraw from a contract, also before dispatch. It grants reading the order',
    headers: idempotencyHeaders,
    body: withdrawal,
    status: 201,
    reply: returnView,
  }),
  giveIban: route('POST /api/orders/:orderId/returns/:returnId/iban', {
    access: 'order',
    permission: 'orders.manage',
    rate: 'order',
    summary: "Give, confirm or correct the account for an open return's refund",
    params: returnParams,
    body: z.object({ iban }),
    reply: orderWithItems,
  }),
  list: route('GET /api/admin/returns', {
    permission: 'orders.manage',
    summary: 'List returns: the open ones first, by their deadline',
    query: returnQuery,
    reply: z.array(adminReturn),
  }),
  advance: route('POST /api/admin/orders/:orderId/returns/:returnId', {
    permission: 'orders.manage',
    summary: "Take one of a return's next steps. A refund that names the return ends it",
    params: returnParams,
    body: returnChange,
    reply: adminOrderWithItems,
  }),
});
