import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';

type Query = Pick<UseQueryResult, 'error' | 'errorUpdatedAt' | 'dataUpdatedAt'>;

/** A query with no data forgets its error while it asks again, which would make a notice come and go. */
export function useLastError({ error, errorUpdatedAt, dataUpdatedAt }: Query): Error | null {
  const [last, keep] = useState(error);
  if (error && error !== last) keep(error);
  return error ?? (errorUpdatedAt > dataUpdatedAt ? last : null);
}
