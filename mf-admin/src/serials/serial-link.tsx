import type { UnitState } from '@rigshop/contracts/catalog';
import { Link } from '@rigshop/shell-api';
import { Badge, type Tone } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { useText } from './texts';

const TONES: Partial<Record<UnitState, Tone>> = {
  on_shelf: 'success',
  reserved: 'info',
  in_workshop: 'info',
  faulty: 'warning',
  at_supplier: 'warning',
};

export function serialPath(serial: string): string {
  return `/admin/service-orders/serials?${new URLSearchParams({ serial }).toString()}`;
}

export function SerialLink({ serial }: { serial: string }): ReactNode {
  return <Link to={serialPath(serial)}>{serial}</Link>;
}

export function UnitBadge({ state }: { state: UnitState }): ReactNode {
  return <Badge tone={TONES[state] ?? 'neutral'}>{useText()(`state.${state}`)}</Badge>;
}
