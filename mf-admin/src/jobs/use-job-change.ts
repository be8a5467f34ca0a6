import { sendJson, useTranslation } from '@rigshop/shell-api';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange } from '../forms/use-change';

export function useJobChange<Body>(
  jobId: string,
  part: 'intake' | 'steps' | 'quotes' | 'outcome' | 'notes',
  onDone?: () => void,
): UseMutationResult<unknown, Error, Body> {
  const { t } = useTranslation('admin');
  return useChange({
    of: 'order',
    send: (body: Body) => sendJson(`/api/admin/service-orders/${jobId}/${part}`, body),
    done: t(`job.done.${part}`),
    onDone,
  });
}
