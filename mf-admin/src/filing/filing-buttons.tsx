import type { Filing, FilingChange } from '@rigshop/contracts/documents';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { downloadOf } from '@rigshop/ui/document-action';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { TextField } from '@rigshop/ui/fields';
import { Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { DocumentButtons } from '../documents/document-buttons';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { useMay } from '../session/use-session';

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
      <Prose>{t('filing.markText')}</Prose>
      <TextField label={t('filing.reference')} maxLength={40} {...mark.field('reference')} />
    </ChangeForm>
  );
}

function Changes({ filing }: { filing: Filing }): ReactNode {
  const { t } = useTranslation('admin');
  const { id, filedAt, isByHand, awaits, rejections, reference } = filing;
  const isRejected = rejections.length > 0;
  return (
    <>
      {(isRejected || awaits === 'owner') && (
        <ChangeButton
          call={api('POST /admin/documents/:id/uploads', { params: { id } })}
          done={t('filing.queued')}
        >
          {t(isRejected ? 'filing.sendAgain' : 'filing.send')}
        </ChangeButton>
      )}
      {isByHand && (
        <ChangeButton
          call={markCall(filing, { filed: false, was: { reference } })}
          done={t('filing.unmarked')}
        >
          {t('filing.unmark')}
        </ChangeButton>
      )}
      {!filedAt && filing.state !== 'sent' && (
        <DialogButton look="small" label={t('filing.mark')} title={filing.number}>
          {(close) => <MarkFiledForm filing={filing} onDone={close} />}
        </DialogButton>
      )}
    </>
  );
}

export function FilingButtons({ filing }: { filing: Filing }): ReactNode {
  const { t } = useTranslation('admin');
  const [documentText, may] = [useDocumentText(), useMay()];
  const { id, orderId, blockers, hasSealedZip } = filing;
  const failed = t('filing.downloadFailed');
  const pdf = downloadOf(
    api('GET /documents/:orderId/:id', { params: { orderId, id } }),
    documentText('invoiceFailed'),
  );
  const xml = downloadOf(api('GET /admin/documents/:id/ubl', { params: { id } }), failed);
  const zip = downloadOf(api('GET /admin/documents/:id/sealed-zip', { params: { id } }), failed);
  const readsBooks = may('GET /admin/documents/:id/ubl');
  return (
    <DocumentButtons
      buttons={[
        ['download', 'PDF', pdf],
        readsBooks && (hasSealedZip || blockers.length === 0) && ['download', 'XML', xml],
        readsBooks && hasSealedZip && ['download', t('filing.sealedZip'), zip],
      ]}
    >
      {may('POST /admin/documents/:id/filing') && <Changes filing={filing} />}
    </DocumentButtons>
  );
}
