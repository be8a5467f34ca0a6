import type { ListedPurchaseOrder } from '@rigshop/contracts/catalog';
import { Badge } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { useText } from './texts';

const TONES = {
  open: 'info',
  late: 'danger',
  received: 'success',
  closed: 'neutral',
  cancelled: 'neutral',
} as const;

export function StateBadge({
  order: { state, isLate, outstanding, units },
}: {
  order: ListedPurchaseOrder;
}): ReactNode {
  const t = useText();
  const shown = isLate ? 'late' : state;
  return (
    <Badge tone={TONES[shown]}>
      {t(shown === 'open' && outstanding < units ? 'partlyReceived' : `states.${shown}`)}
    </Badge>
  );
}
