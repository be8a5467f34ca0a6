import type { Page } from '@rigshop/shell-api';
import type { Call } from '@rigshop/shell-api/client';
import { pageQueryOf, queryOf } from '@rigshop/ui/queries';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';

/** A list, or a search whose words go in a body, and whose total then comes in its reply. */
export type RowsCall<Row> = Call<Row[] | Page<Row>>;

export function useRows<Row>(
  call: RowsCall<Row>,
  options: Omit<UseQueryOptions<Page<NoInfer<Row>>>, 'queryKey'>,
): UseQueryResult<Page<Row>> {
  const read = call.body ? queryOf(call as Call<Page<Row>>) : pageQueryOf(call as Call<Row[]>);
  return useQuery({ ...read, ...options });
}
