import type { StaffMember } from '@rigshop/contracts/gateway';
import { hasPermission } from '@rigshop/contracts/roles';
import { ROUTE_FACTS } from '@rigshop/contracts/route-facts';
import { getJson } from '@rigshop/shell-api';
import { hasCode } from '@rigshop/ui/failure';
import { hasUnsavedWithin } from '@rigshop/ui/unsaved';
import { useQuery, type QueryFunctionContext, type UseQueryResult } from '@tanstack/react-query';

/** One that has ended is kept while a form is unsaved, so that the page stays until its user has signed in again. */
export type Session = StaffMember & { hasEnded?: true };

/** Null when no one is signed in. */
function readSession({ client, queryKey }: QueryFunctionContext): Promise<Session | null> {
  return getJson<StaffMember>('/api/admin/session').catch((error: unknown) => {
    if (!hasCode(error, 'sign_in_required')) throw error;
    const last = client.getQueryData<Session | null>(queryKey);
    return last && hasUnsavedWithin(document) ? { ...last, hasEnded: true } : null;
  });
}

export function useSession(): UseQueryResult<Session | null> {
  return useQuery({
    queryKey: ['session'],
    queryFn: readSession,
    refetchInterval: 60_000,
    staleTime: 10_000,
  });
}

/** A method and a route's pattern under `/api/admin/`, such as `GET sales`. */
export type Call = `${string} ${string}`;

/** Whether the role includes a call, so that a page offers only what works. The servers decide. */
export function useMay(): (call: Call) => boolean {
  const role = useSession().data?.role;
  return (call) => !!role && hasPermission(role, ROUTE_FACTS[call.replace(' ', ' /admin/')]?.permission);
}
