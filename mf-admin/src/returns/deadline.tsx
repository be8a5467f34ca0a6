import { dayOf, daysBetween } from '@rigshop/romania/calendar';
import { useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { useState, type ReactNode } from 'react';

const URGENT_DAYS = 3;

/** How long is left until a refund's legal deadline, in Bucharest's days. */
export function Deadline({ day }: { day: string }): ReactNode {
  const { t } = useTranslation('admin');
  const [today] = useState(() => dayOf(new Date()));
  const count = daysBetween(today, day);
  if (count <= 0) return <Badge tone="danger">{t(count < 0 ? 'returns.overdue' : 'returns.today')}</Badge>;
  return <Badge tone={count <= URGENT_DAYS ? 'warning' : 'neutral'}>{t('returns.left', { count })}</Badge>;
}
