import { COURIERS } from '@rigshop/contracts/couriers';
import type { CourierDesk } from '@rigshop/contracts/orders';
import { api } from '@rigshop/shell-api/client';
import { useRead } from '@rigshop/ui/queries';
import { useMay } from '../session/use-session';

/** The connected couriers. None while they are being read, and for a role that does not ship. */
export function useCouriers(): CourierDesk[] {
  const enabled = useMay()('GET /admin/couriers');
  return useRead(api('GET /admin/couriers'), { enabled, refetchInterval: 30_000 }).data ?? [];
}

export function courierOptions(couriers: CourierDesk[]): [value: string, label: string][] {
  return couriers.map(({ courier }) => [courier, COURIERS[courier].name]);
}
