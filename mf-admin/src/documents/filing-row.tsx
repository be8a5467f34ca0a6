import type { Filing, FilingChange } from '@rigshop/contracts/documents';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { saveDocument, useDocumentActions } from '@rigshop/ui/document-action';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Hint } from '@rigshop/ui/layout';
import { write } from '@rigshop/ui/queries';
import { useUnsaved } from '@rigshop/ui/unsaved';
import { useState, type ReactNode } from 'react';
import { IfMay } from '../session/if-may';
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

/** An invoice or a storno, with its files and how it stands with e-Factura. */
export function FilingRow({
  filing,
  namesOrder = false,
}: {
  filing: Filing;
  namesOrder?: boolean;
}): ReactNode {
  const { t } = useTranslation('admin');
  const documentText = useDocumentText();

  const { button, failure } = useDocumentActions();
  const [reference, setReference] = useState<string | null>(null);
  const unsaved = useUnsaved();
  const { id, orderId, blockers, filedAt } = filing;

  const download = (call: Call, failed: string): ReturnType<typeof button> =>
    button({ act: () => saveDocument(call), done: documentText('downloaded'), failed });
  const mark = (change: Partial<FilingChange>): ReturnType<typeof button> =>
    button({
      async act() {
        const body = { ...change, was: { reference: change.filed ? '' : filing.reference } };
        await write(api('POST /admin/documents/:id/filing', { params: { id }, body }));
        setReference(null);
      },
      done: change.filed ? t('filing.marked') : t('filing.unmarked'),
      failed: t('filing.failed'),
    });
  const pdf = download(
    api('GET /documents/:orderId/:id', { params: { orderId, id } }),
    documentText('invoiceFailed'),
  );
  const xml = download(api('GET /admin/documents/:id/ubl', { params: { id } }), t('filing.xmlFailed'));
  const save = mark({ filed: true, reference: reference ?? '' });

  return (
    <li className={styles.row}>
      <div className={styles.spread}>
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
      </div>
      <div className={styles.buttons}>
        <Button look="small" {...pdf}>
          <Icon name="download" size={16} />
          PDF
        </Button>
        <IfMay call="POST /admin/documents/:id/filing">
          {blockers.length === 0 && (
            <Button look="small" {...xml}>
              <Icon name="download" size={16} />
              XML
            </Button>
          )}
          {filedAt && (
            <Button look="small" {...mark({ filed: false })}>
              {t('filing.unmark')}
            </Button>
          )}
          {!filedAt && reference === null && (
            <Button look="small" onClick={() => setReference('')}>
              <Icon name="check" size={16} />
              {t('filing.mark')}
            </Button>
          )}
        </IfMay>
        <Deadline filing={filing} />
      </div>
      {reference !== null && (
        <form
          {...unsaved}
          className={styles.inlineForm}
          onSubmit={(event) => {
            event.preventDefault();
            save.onClick();
          }}
        >
          <TextField
            label={t('filing.reference')}
            maxLength={40}
            value={reference}
            onChange={({ target }) => setReference(target.value)}
          />
          <div className={styles.buttons}>
            <Button look="small" type="submit" disabled={save.disabled}>
              <Icon name="check" size={16} />
              {t('save')}
            </Button>
            <Button look="small" onClick={() => setReference(null)}>
              {t('filing.cancel')}
            </Button>
          </div>
        </form>
      )}
      {!filedAt && blockers.length > 0 && (
        <Notice tone="warning">
          {documentText('xmlNeeds', {
            parts: blockers.map((part) => documentText(`blocker.${part}`)).join(', '),
          })}
        </Notice>
      )}
      {!filedAt && filing.mayBeReverseCharge && <Notice tone="info">{t('filing.reverseCharge')}</Notice>}
      {failure}
    </li>
  );
}
