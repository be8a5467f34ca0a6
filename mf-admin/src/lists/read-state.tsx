import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';

/** Why a read failed, or that it is on its way. */
export function ReadState({
  query: { error, isLoading, refetch },
  meanings,
}: { query: UseQueryResult } & Pick<ComponentProps<typeof Failure>, 'meanings'>): ReactNode {
  return error ? <Failure error={error} onRetry={refetch} meanings={meanings} /> : isLoading && <Loading />;
}
