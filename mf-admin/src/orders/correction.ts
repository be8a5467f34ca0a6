import { api, type BodyOf, type Call } from '@rigshop/shell-api/client';
import type { OrderWork } from './order-work';

export interface CorrectionProps {
  work: OrderWork;
  onDone: () => void;
}

export function correctionCall(orderId: string, body: BodyOf<'PATCH /admin/orders/:orderId'>): Call {
  return api('PATCH /admin/orders/:orderId', { params: { orderId }, body });
}
