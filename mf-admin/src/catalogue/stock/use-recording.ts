import { useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf } from '@rigshop/shell-api/client';
import { randomKey } from '@rigshop/ui/random-key';
import { useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useChangeForm, type FormChange } from '../../forms/use-change-form';

export const MAX_UNITS = 1_000_000;

/** One key for the life of a form, so that sending it again after a lost reply records nothing twice. */
export function useRecording<Values extends FieldValues>(
  start: Values,
  toBody: (typed: Values) => BodyOf<'POST /admin/stock-movements'>,
  onDone: () => void,
): FormChange<Values> {
  const { t } = useTranslation('admin');
  const [idempotencyKey] = useState(randomKey);
  return useChangeForm(
    start,
    (typed) => api('POST /admin/stock-movements', { body: toBody(typed), idempotencyKey }),
    t('stock.recorded'),
    onDone,
  );
}
