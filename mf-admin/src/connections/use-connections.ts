import { CONNECTION_SERVICES, type ConnectionService } from '@rigshop/contracts/connection-table';
import type { Connection } from '@rigshop/contracts/connections';
import { api } from '@rigshop/shell-api/client';
import { queryOf } from '@rigshop/ui/queries';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useMay } from '../session/use-session';

export function isFailing({ source, fault }: Connection): boolean {
  return source === 'unreadable' || fault !== null;
}

/** Each service answers for its own, so one that is down hides no other's. */
export function useConnections(): { service: ConnectionService; query: UseQueryResult<Connection[]> }[] {
  const enabled = useMay()('GET /admin/connections/:service');
  const queries = useQueries({
    queries: CONNECTION_SERVICES.map((service) => ({
      enabled,
      ...queryOf(api('GET /admin/connections/:service', { params: { service } })),
      refetchInterval: 15_000,
    })),
  });
  return CONNECTION_SERVICES.map((service, at) => ({
    service,
    query: queries[at] as UseQueryResult<Connection[]>,
  }));
}
