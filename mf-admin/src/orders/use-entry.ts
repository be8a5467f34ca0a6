import { ApiFailure, useNavigate } from '@rigshop/shell-api';
import type { Call } from '@rigshop/shell-api/client';
import { write } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { AFTER_SAVE } from '@rigshop/ui/unsaved';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { FieldPath, FieldValues, UseFormReturn } from 'react-hook-form';

/** Enters an order or a job once, and opens its page. A refusal marks the contact fields that it names. */
export function useEntry<Values extends FieldValues>(
  { setError }: UseFormReturn<Values>,
  toCall: (typed: Values, idempotencyKey: string) => Call<{ order: { id: string } }>,
): UseMutationResult<unknown, Error, Values> {
  const navigate = useNavigate();
  const [idempotencyKey] = useState(randomKey);
  return useMutation({
    mutationFn: (typed: Values) => write(toCall(typed, idempotencyKey)),
    onSuccess: ({ order }) => navigate(`/admin/orders/${order.id}`, { state: AFTER_SAVE }),
    onError(error) {
      for (const name of ['email', 'phone', 'fullName'] as FieldPath<Values>[])
        if (error instanceof ApiFailure && name in error.fields) setError(name, {}, { shouldFocus: true });
    },
  });
}
