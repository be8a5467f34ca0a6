import { sendJson, useTranslation } from '@rigshop/shell-api';
import type { Change } from '../forms/use-change';
import type { OrderWork } from './next-action';

export interface CorrectionProps {
  work: OrderWork;
  onDone: () => void;
}

export function useCorrection(orderId: string, onDone: () => void): Change<object> {
  const { t } = useTranslation('admin');
  return {
    of: 'order',
    send: (correction) => sendJson(`/api/admin/orders/${orderId}`, correction, { method: 'PATCH' }),
    done: t('order.updated'),
    onDone,
  };
}
