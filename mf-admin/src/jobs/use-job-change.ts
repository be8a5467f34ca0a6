import { useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf } from '@rigshop/shell-api/client';
import type { UseMutationResult } from '@tanstack/react-query';
import { useChange } from '../forms/use-change';
import type { Saving } from '../forms/use-edit';

type JobRoute<Part extends string> = `POST /admin/service-orders/:orderId/${Part}`;
type Part = 'intake' | 'steps' | 'quotes' | 'outcome' | 'notes';

export function useJobCall(orderId: string, part: Part, onDone?: () => void): Saving {
  const { t } = useTranslation('admin');
  return {
    toCall: (body) => api(`POST /admin/service-orders/:orderId/${part}`, { params: { orderId }, body }),
    done: t(`job.done.${part}`),
    onDone,
  };
}

export function useJobChange<Name extends Part>(
  orderId: string,
  part: Name,
  onDone?: () => void,
): UseMutationResult<unknown, Error, BodyOf<JobRoute<Name>>> {
  const { toCall, done } = useJobCall(orderId, part);
  return useChange((body) => toCall(body as never), done, onDone);
}
