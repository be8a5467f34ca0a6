import type { ListedReceipt } from '@rigshop/contracts/catalog';
import { Badge } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { useText } from './texts';

export function ReceiptBadges({ receipt }: { receipt: ListedReceipt }): ReactNode {
  const t = useText();
  if (receipt.reversalNumber) return <Badge tone="neutral">{t('marks.reversed')}</Badge>;
  return (
    <>
      {receipt.hasDifferences && <Badge tone="danger">{t('marks.differences')}</Badge>}{' '}
      {receipt.awaitsCosts && <Badge tone="warning">{t('marks.uncosted')}</Badge>}
    </>
  );
}
