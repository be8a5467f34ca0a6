import type { NewMovements } from '@rigshop/contracts/catalog';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import { randomKey } from '@rigshop/ui/random-key';
import type { UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useChange } from '../../forms/use-change';

/** One key for the life of a form, so that sending it again after a lost reply records nothing twice. */
export function useRecording(onDone: () => void): UseMutationResult<unknown, Error, NewMovements> {
  const { t } = useTranslation('admin');
  const [idempotencyKey] = useState(randomKey);
  return useChange({
    of: 'list',
    send: (movements: NewMovements) => sendJson('/api/admin/stock-movements', movements, { idempotencyKey }),
    done: t('stock.recorded'),
    onDone,
  });
}
