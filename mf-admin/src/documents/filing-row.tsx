import type { Filing, FilingChange } from '@rigshop/contracts/documents';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { downloadOf } from '@rigshop/ui/document-action';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { useMay } from '../session/use-session';
import { DocumentButtons } from './document-buttons';
import styles from './documents.module.css';

const URGENT_DAYS = 1;

function Deadline({ filing: { filedAt, fileBy, daysLeft } }: { filing: Filing }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  if (filedAt) return <Badge tone="success">{`${t('filing.filed')} ${formatDate(filedAt, language)}`}</Badge>;
  const tone = daysLeft < 0 ? 'danger' : daysLeft <= URGENT_DAYS ? 'warning' : 'neutral';
  return (
    <Badge
      tone={tone}
    >{`${daysLeft < 0 ? t('filing.overdue') : t('filing.fileBy')} ${formatDate(fileBy, language)}`}</Badge>
  );
}

function markCall({ id }: Filing, body: Partial<FilingChange>): Call {
  return api('POST /admin/documents/:id/filing', { params: { id }, body });
}

function MarkFiledForm({ filing, onDone }: { filing: Filing; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const mark = useChangeForm(
    { reference: '' },
    (typed) => markCall(filing, { ...typed, was: { reference: '' } }),
    t('filing.marked'),
    onDone,
  );
  return (
    <ChangeForm change={mark} submit={t('save')}>
      <TextField label={t('filing.reference')} maxLength={40} {...mark.field('reference')} />
    </ChangeForm>
  );
}

/** An invoice or a storno, with its files and how it stands with e-Factura. */
export function FilingRow({ filing, namesOrder }: { filing: Filing; namesOrder?: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const documentText = useDocumentText();

  const { id, orderId, blockers, filedAt } = filing;

  const mayFile = useMay()('POST /admin/documents/:id/filing');

  const pdf = downloadOf(
    api('GET /documents/:orderId/:id', { params: { orderId, id } }),
    documentText('invoiceFailed'),
  );
  const xml = downloadOf(api('GET /admin/documents/:id/ubl', { params: { id } }), t('filing.xmlFailed'));

  return (
    <li>
      <div>
        <strong>{`${documentText(`kind.${filing.kind}`)} ${filing.number}`}</strong>
        <Hint>
          {namesOrder && (
            <>
              <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>
              {' · '}
            </>
          )}
          {[formatDate(filing.issuedAt, useLanguage()), filing.buyer, filing.reference]
            .filter(Boolean)
            .join(' · ')}
        </Hint>
      </div>
      <strong className={styles.amount}>{lei(filing.total)}</strong>
      <div className={styles.filing}>
        <DocumentButtons
          buttons={[['download', 'PDF', pdf], mayFile && blockers.length === 0 && ['download', 'XML', xml]]}
        >
          {mayFile && filedAt && (
            <ChangeButton
              call={markCall(filing, { filed: false, was: { reference: filing.reference } })}
              done={t('filing.unmarked')}
            >
              {t('filing.unmark')}
            </ChangeButton>
          )}
          {mayFile && !filedAt && (
            <DialogButton look="small" label={t('filing.mark')} title={filing.number}>
              {(close) => <MarkFiledForm filing={filing} onDone={close} />}
            </DialogButton>
          )}
          <Deadline filing={filing} />
        </DocumentButtons>

        {!filedAt && blockers.length > 0 && (
          <Notice tone="warning">
            {documentText('xmlNeeds', {
              parts: blockers.map((part) => documentText(`blocker.${part}`)).join(', '),
            })}
          </Notice>
        )}
        {!filedAt && filing.mayBeReverseCharge && <Notice tone="info">{t('filing.reverseCharge')}</Notice>}
      </div>
    </li>
  );
}
