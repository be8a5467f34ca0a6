import type { Page } from '@rigshop/shell-api';
import { api, type ReplyOf } from '@rigshop/shell-api/client';
import { pageQueryOf } from '@rigshop/ui/queries';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useMay } from '../session/use-session';

/** Those that consume events. */
const CONSUMERS = ['orders', 'payments', 'documents', 'catalog', 'gateway'] as const;

export type ParkedEvent = ReplyOf<'GET /admin/parked-events/:service'>[number];

interface Parked extends Pick<UseQueryResult<Page<ParkedEvent>>, 'data' | 'error' | 'isPending'> {
  service: (typeof CONSUMERS)[number];
}

/** The oldest of each consumer's. */
export function useParkedEvents(limit: number): Parked[] {
  const enabled = useMay()('GET /admin/parked-events/:service');
  const lists = useQueries({
    queries: CONSUMERS.map((service) => ({
      enabled,
      ...pageQueryOf(api('GET /admin/parked-events/:service', { params: { service }, query: { limit } })),
      refetchInterval: 30_000,
    })),
  });
  return CONSUMERS.map((service, at) => {
    const { data, error = null, isPending = true } = lists[at] ?? {};
    return { service, data, error, isPending };
  });
}
