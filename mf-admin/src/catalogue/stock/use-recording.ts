import { useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf } from '@rigshop/shell-api/client';
import { randomKey } from '@rigshop/ui/random-key';
import type { UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useChange } from '../../forms/use-change';

/** One key for the life of a form, so that sending it again after a lost reply records nothing twice. */
export function useRecording(
  onDone: () => void,
): UseMutationResult<unknown, Error, BodyOf<'POST /admin/stock-movements'>> {
  const { t } = useTranslation('admin');
  const [idempotencyKey] = useState(randomKey);
  return useChange(
    (body) => api('POST /admin/stock-movements', { body, idempotencyKey }),
    t('stock.recorded'),
    onDone,
  );
}
