import { sendJson, useTranslation } from '@rigshop/shell-api';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange, type Change } from '../forms/use-change';

type Part = 'intake' | 'steps' | 'quotes' | 'outcome' | 'notes';

export function useJobCall(jobId: string, part: Part, onDone?: () => void): Change<unknown> {
  const { t } = useTranslation('admin');
  return {
    of: 'order',
    send: (body) => sendJson(`/api/admin/service-orders/${jobId}/${part}`, body),
    done: t(`job.done.${part}`),
    onDone,
  };
}

export function useJobChange<Body>(
  jobId: string,
  part: Part,
  onDone?: () => void,
): UseMutationResult<unknown, Error, Body> {
  return useChange<Body>(useJobCall(jobId, part, onDone));
}
