import type { ReceivedInvoice } from '@rigshop/contracts/documents';
import { useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { useMay } from '../session/use-session';

const ANNOUNCE = 'POST /admin/received/invoices/:id/announcements';

/** It is announced first, because the catalog never heard of one whose event is older than the bus keeps. */
export function ReceiveButton({ of: { id, isTrial, isSelfBilled } }: { of: ReceivedInvoice }): ReactNode {
  const [{ t }, navigate] = [useTranslation('admin'), useNavigate()];
  if (!useMay()(ANNOUNCE) || isTrial || isSelfBilled) return null;
  return (
    <Actions>
      <ChangeButton
        look="primary"
        icon="box"
        call={api(ANNOUNCE, { params: { id } })}
        onDone={() => void navigate(`/admin/receipts/new?invoiceId=${id}`)}
      >
        {t('received.receive')}
      </ChangeButton>
    </Actions>
  );
}
