import type { IncomingInvoice, InvoiceChange, ListedReceipt } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { Hint, Panel, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ChangeButton } from '../../forms/change-button';
import { ChangeForm } from '../../forms/change-form';
import { ConfirmButton } from '../../forms/confirm-button';
import { useChangeForm } from '../../forms/use-change-form';
import list from '../../lists/rows.module.css';
import { IfMay } from '../../session/if-may';
import { ReceiptBadges } from '../receipt-badges';
import { useText } from '../texts';
import { readRate } from '../typed-costs';
import { useInvoiceText } from './texts';

const CHANGE = 'PATCH /admin/incoming-invoices/:id';

interface InvoiceProps {
  invoice: IncomingInvoice;
}

const changeOf = ({ id }: IncomingInvoice, body: Partial<InvoiceChange>): Call =>
  api(CHANGE, { params: { id }, body });

function RateForm({ invoice, onDone }: InvoiceProps & { onDone: () => void }): ReactNode {
  const [t, text, { t: admin }] = [useInvoiceText(), useText(), useTranslation('admin')];
  const change = useChangeForm(
    { rate: '' },
    ({ rate }) => changeOf(invoice, { exchangeRate: readRate(rate) }),
    t('saved'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={admin('save')}>
      <TextField
        label={t('rate.field', { currency: invoice.currency })}
        inputMode="decimal"
        {...change.field('rate', (typed) => !!readRate(typed), text('costs.fault.rate'))}
      />
    </ChangeForm>
  );
}

function SetAsideForm({ invoice, onDone }: InvoiceProps & { onDone: () => void }): ReactNode {
  const t = useInvoiceText();
  const change = useChangeForm(
    { always: false },
    ({ always }) => changeOf(invoice, { state: 'set_aside', always }),
    t('saved'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={t('setAside.label')}>
      <Prose>{t('setAside.text')}</Prose>
      <Checkbox
        label={t('setAside.always', { supplier: invoice.supplierName })}
        {...change.form.register('always')}
      />
    </ChangeForm>
  );
}

function ReceiptLink({ receipt }: { receipt: ListedReceipt }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, number, receivedAt, units } = receipt;
  return (
    <div>
      <Link to={`/admin/receipts/${id}`}>{number}</Link> <ReceiptBadges receipt={receipt} />
      <Hint>{`${formatDateTime(receivedAt, language)} · ${t('units', { count: units })}`}</Hint>
    </div>
  );
}

export function InvoiceNotices({ invoice }: InvoiceProps): ReactNode {
  const t = useInvoiceText();
  const { id, state, currency, needsRate, wasResent, isClosed, awaitsGoods, linkable } = invoice;
  const isAwaited = awaitsGoods && state !== 'set_aside';
  return (
    <>
      {state === 'set_aside' && <Notice tone="info">{t('notice.setAside')}</Notice>}
      {state === 'earlier' && <Notice tone="warning">{t('notice.earlier')}</Notice>}
      {state === 'done' && <Notice tone="success">{t(isClosed ? 'notice.closed' : 'notice.done')}</Notice>}
      {wasResent && <Notice tone="warning">{t('notice.resent')}</Notice>}
      {needsRate && state !== 'set_aside' && (
        <Notice tone="warning">{t('notice.needsRate', { currency })}</Notice>
      )}
      {isAwaited && linkable.length > 0 && (
        <Panel title={t('link.title')}>
          <Notice tone="warning">{t('link.text')}</Notice>
          <ul className={list.rows}>
            {linkable.map((receipt) => (
              <li key={receipt.id}>
                <ReceiptLink receipt={receipt} />
                <ConfirmButton
                  label={t('link.label')}
                  name={`${t('link.label')}: ${receipt.number}`}
                  submit={t('link.label')}
                  call={api('POST /admin/incoming-invoices/:id/receipts', {
                    params: { id },
                    body: { receiptId: receipt.id },
                  })}
                  done={t('saved')}
                >
                  {t('link.confirm', { number: receipt.number })}
                </ConfirmButton>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

export function InvoicePanel({ invoice }: InvoiceProps): ReactNode {
  const t = useInvoiceText();
  const { documentId, state, supplierId, supplierName, currency, isClosed, awaitsGoods, receipts, corrects } =
    invoice;
  const isUsed = receipts.some(({ reversalNumber }) => !reversalNumber);
  return (
    <Panel title={t('invoice')}>
      <div className={list.typed}>
        {supplierName}
        {supplierId === null && awaitsGoods && <Hint>{t('newSupplier')}</Hint>}
        {corrects.length > 0 && <Hint>{t('corrects', { numbers: corrects.join(', ') })}</Hint>}
      </div>
      {receipts.map((receipt) => (
        <ReceiptLink key={receipt.id} receipt={receipt} />
      ))}
      <IfMay call={CHANGE}>
        <Actions>
          <ButtonLink look="small" to={`/admin/received/${documentId}`}>
            {t('open')}
          </ButtonLink>
          {currency !== 'RON' && (
            <DialogButton look="small" label={t('rate.label')}>
              {(close) => <RateForm invoice={invoice} onDone={close} />}
            </DialogButton>
          )}
          {!isUsed && (state === 'open' || state === 'earlier') && (
            <DialogButton look="small" label={t('setAside.label')}>
              {(close) => <SetAsideForm invoice={invoice} onDone={close} />}
            </DialogButton>
          )}
          {isUsed && awaitsGoods && (
            <ConfirmButton
              label={t('close.label')}
              submit={t('close.label')}
              call={changeOf(invoice, { state: 'closed' })}
              done={t('saved')}
            >
              {t('close.text')}
            </ConfirmButton>
          )}
          {(isClosed || state === 'set_aside') && (
            <ChangeButton call={changeOf(invoice, { state: 'open' })}>{t('reopen')}</ChangeButton>
          )}
        </Actions>
      </IfMay>
    </Panel>
  );
}
