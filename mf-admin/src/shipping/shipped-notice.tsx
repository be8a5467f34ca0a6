import type { MadeShipment } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Actions } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { LabelButtons } from './labels';

/** Says that a parcel has left, and fetches its label if it has an AWB. */
export function ShippedNotice({
  made,
  children,
}: {
  made: MadeShipment | null;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <output>
        <Notice tone="success">{made ? t('shipping.made', made) : t('shipping.shipped')}</Notice>
      </output>
      <Actions>
        {children}
        {made && <LabelButtons awbId={made.id} look="secondary" atOnce />}
      </Actions>
    </>
  );
}
