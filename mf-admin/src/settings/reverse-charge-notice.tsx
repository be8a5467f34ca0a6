import type { Settings } from '@rigshop/contracts/catalog';
import { endNotice } from '@rigshop/contracts/reverse-charge';
import { dayOf } from '@rigshop/romania/calendar';
import { useTranslation } from '@rigshop/shell-api';
import { Notice } from '@rigshop/ui/feedback';
import { useState, type ReactNode } from 'react';

export function ReverseChargeNotice({ settings }: { settings: Settings }): ReactNode {
  const { t } = useTranslation('admin');
  const [today] = useState(() => dayOf(new Date()));
  const cause = endNotice(settings.invoicing, today);
  return cause && <Notice tone="warning">{t(`settings.reverseCharge.${cause}`)}</Notice>;
}
