import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import type { Saving } from '../forms/use-edit';
import type { OrderWork } from './order-work';

export interface CorrectionProps {
  work: OrderWork;
  onDone: () => void;
}

export function useCorrection(orderId: string, onDone: () => void): Saving {
  const { t } = useTranslation('admin');
  return {
    toCall: (body) => api('PATCH /admin/orders/:orderId', { params: { orderId }, body }),
    done: t('order.updated'),
    onDone,
  };
}
