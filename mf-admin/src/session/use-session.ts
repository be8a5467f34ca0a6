import type { StaffMember } from '@rigshop/contracts/gateway';
import { hasPermission, type Role } from '@rigshop/contracts/roles';
import { ROUTE_FACTS } from '@rigshop/contracts/route-facts';
import { api, send, type RouteName } from '@rigshop/shell-api/client';
import { hasCode } from '@rigshop/ui/failure';
import { queryOf } from '@rigshop/ui/queries';
import { hasUnsavedWithin } from '@rigshop/ui/unsaved';
import { useQuery, type QueryFunctionContext, type UseQueryResult } from '@tanstack/react-query';

/** One that has ended is kept while a form is unsaved, so that the page stays until its user has signed in again. */
export type Session = StaffMember & { hasEnded?: true };

/** Null when no one is signed in. */
function readSession({ client, queryKey }: QueryFunctionContext): Promise<Session | null> {
  return send(api('GET /admin/session')).catch((error: unknown) => {
    if (!hasCode(error, 'sign_in_required')) throw error;
    const last = client.getQueryData<Session | null>(queryKey);
    return last && hasUnsavedWithin(document) ? { ...last, hasEnded: true } : null;
  });
}

export function useSession(): UseQueryResult<Session | null> {
  return useQuery({
    ...queryOf(api('GET /admin/session')),
    queryFn: readSession,
    refetchInterval: 60_000,
    staleTime: 10_000,
  });
}

/** Whether the role includes a call, so that a page offers only what works. The servers decide. */
export function roleMay(role: Role | undefined, route: RouteName): boolean {
  return !!role && hasPermission(role, ROUTE_FACTS[route]?.permission);
}

export function useMay(): (route: RouteName) => boolean {
  const role = useSession().data?.role;
  return (route) => roleMay(role, route);
}
