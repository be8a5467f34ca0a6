import { useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';

const URGENT_DAYS = 3;

/** How long is left until a legal deadline, if one is running. */
export function Deadline({ daysLeft: count = null }: { daysLeft?: number | null }): ReactNode {
  const { t } = useTranslation('admin');
  if (count === null) return null;
  if (count <= 0) return <Badge tone="danger">{t(count < 0 ? 'returns.overdue' : 'returns.today')}</Badge>;
  return <Badge tone={count <= URGENT_DAYS ? 'warning' : 'neutral'}>{t('returns.left', { count })}</Badge>;
}
