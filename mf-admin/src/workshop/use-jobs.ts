import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { useSearchParams, type Page } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { listQuery } from '@rigshop/ui/pager';
import { usePage } from '@rigshop/ui/queries';
import type { UseQueryResult } from '@tanstack/react-query';

export const JOBS_PER_PAGE = 200;

/** The page that the address names, of the jobs that match `filter`. */
export function useJobs(filter: string): UseQueryResult<Page<AdminServiceOrder>> {
  const query = `${filter}&${listQuery(useSearchParams()[0], JOBS_PER_PAGE, [])}`;
  return usePage(api('GET /admin/service-orders', { query }), { refetchInterval: 10_000 });
}
