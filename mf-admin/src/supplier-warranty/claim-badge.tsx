import type { SupplierClaim, SupplierClaimState } from '@rigshop/contracts/catalog';
import { Badge, type Tone } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { useText } from './texts';

const TONES: Record<SupplierClaimState, Tone> = {
  to_send: 'warning',
  sent: 'info',
  replaced: 'success',
  repaired: 'success',
  credited: 'success',
  refused: 'danger',
  cancelled: 'neutral',
};

export function ClaimBadge({ claim: { state, isOverdue } }: { claim: SupplierClaim }): ReactNode {
  const t = useText();
  return isOverdue ? (
    <Badge tone="danger">{t('overdue')}</Badge>
  ) : (
    <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>
  );
}
