import type { OrderCorrection } from '@rigshop/contracts/orders';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange } from '../forms/use-change';
import type { OrderWork } from './next-action';

export interface CorrectionProps {
  work: OrderWork;
  onDone: () => void;
}

export function useCorrection(
  orderId: string,
  onDone: () => void,
): UseMutationResult<unknown, Error, OrderCorrection> {
  const { t } = useTranslation('admin');
  return useChange({
    of: 'order',
    send: (correction: OrderCorrection) =>
      sendJson(`/api/admin/orders/${orderId}`, correction, { method: 'PATCH' }),
    done: t('order.updated'),
    onDone,
  });
}
