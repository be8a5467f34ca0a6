import type { StaffMember } from '@rigshop/contracts/gateway';
import { mayCall } from '@rigshop/contracts/roles';
import { getJson } from '@rigshop/shell-api';
import { hasCode } from '@rigshop/ui/failure';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** Null when no one is signed in. */
function readSession(): Promise<StaffMember | null> {
  return getJson<StaffMember>('/api/admin/session').catch((error: unknown) =>
    hasCode(error, 'sign_in_required') ? null : Promise.reject(error),
  );
}

export function useSession(): UseQueryResult<StaffMember | null> {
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
  return (call) => {
    const [method = '', path] = call.split(' ');
    return role !== undefined && mayCall(role, method, `/api/admin/${path}`);
  };
}
