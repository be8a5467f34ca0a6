import { useTranslation } from '@rigshop/shell-api';
import { ButtonLink } from '@rigshop/ui/button';
import { Page } from '@rigshop/ui/layout';
import type { ComponentProps, ReactNode } from 'react';

export function BackToReceipts(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <div>
      <ButtonLink look="small" icon="back" to="/admin/receipts">
        {t('frame.receipts')}
      </ButtonLink>
    </div>
  );
}

export function ReceiptsFrame(page: ComponentProps<typeof Page>): ReactNode {
  return <Page size="dense" above={<BackToReceipts />} {...page} />;
}
