import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { getPage, useLanguage, useSearchParams, type Page } from '@rigshop/shell-api';
import { listQuery } from '@rigshop/ui/pager';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const JOBS_PER_PAGE = 200;

/** The page that the address names, of the jobs that match `filter`. */
export function useJobs(filter: string): UseQueryResult<Page<AdminServiceOrder>> {
  const query = `${filter}&${listQuery(useSearchParams()[0], JOBS_PER_PAGE, [])}`;
  return useQuery({
    queryKey: ['list', 'jobs', query, useLanguage()],
    queryFn: () => getPage<AdminServiceOrder>(`/api/admin/service-orders?${query}`),
    refetchInterval: 10_000,
  });
}
