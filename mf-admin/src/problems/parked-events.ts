import type { Envelope } from '@rigshop/contracts/event';
import { getPage, type Page } from '@rigshop/shell-api';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useMay } from '../session/use-session';

/** Those that consume events. */
const CONSUMERS = ['orders', 'payments', 'documents', 'catalog', 'gateway'] as const;

export interface ParkedEvent {
  event: Envelope;
  error: string;
  parkedAt: string;
}

interface Parked extends Pick<UseQueryResult<Page<ParkedEvent>>, 'data' | 'error' | 'isPending'> {
  service: (typeof CONSUMERS)[number];
}

/** The oldest of each consumer's. */
export function useParkedEvents(limit: number): Parked[] {
  const enabled = useMay()('GET parked-events/:service');
  const lists = useQueries({
    queries: CONSUMERS.map((service) => ({
      enabled,
      queryKey: ['list', 'parked', service, limit],
      queryFn: () => getPage<ParkedEvent>(`/api/admin/parked-events/${service}?limit=${limit}`),
      refetchInterval: 30_000,
    })),
  });
  return CONSUMERS.map((service, at) => {
    const { data, error = null, isPending = true } = lists[at] ?? {};
    return { service, data, error, isPending };
  });
}
