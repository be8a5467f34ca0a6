import type { CashEntry } from '@rigshop/contracts/payments';
import { minus, toBani } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import list from '../lists/rows.module.css';
import { IfMay } from '../session/if-may';
import { LinkIfMay } from '../session/link-if-may';
import { signed } from './difference-list';
import { CancelForm } from './entry-forms';
import { useCashText } from './texts';

export function EntryRow({ entry }: { entry: CashEntry }): ReactNode {
  const t = useCashText();
  const language = useLanguage();
  const { id, kind, orderId, document, explanation, cashIn, cashOut, cancelsId, cancelledOn } = entry;
  const what = {
    receipt: t('receipt'),
    refund: t('refund'),
    other: explanation,
    difference: t(cashIn > 0 ? 'over' : 'short'),
  }[kind];
  const paper =
    kind === 'receipt' && /^\d/.test(document) ? t('fiscalReceipt', { number: document }) : document;
  return (
    <li>
      <div>
        {cancelsId ? `${t('cancellation')}: ${what} ` : `${what} `}
        {orderId && (
          <LinkIfMay
            call="GET /admin/orders/:orderId"
            to={`/admin/orders/${orderId}`}
          >{`#${orderId}`}</LinkIfMay>
        )}
        <Hint>
          {[paper, formatDateTime(entry.recordedAt, language), entry.recordedBy].filter(Boolean).join(' · ')}
        </Hint>
      </div>
      <div className={list.buttons}>
        {cancelledOn && <Badge tone="neutral">{t('cancelled')}</Badge>}
        {kind === 'other' && !cancelsId && !cancelledOn && (
          <IfMay call="POST /admin/cash-entries/:id/cancellation">
            <DialogButton
              look="small"
              label={t('cancel')}
              name={`${t('cancel')}: ${explanation}`}
              title={t('cancelTitle')}
            >
              {(close) => <CancelForm id={id} onDone={close} />}
            </DialogButton>
          </IfMay>
        )}
        <strong>{signed(minus(toBani(cashIn), toBani(cashOut)))}</strong>
      </div>
    </li>
  );
}
