import type { InvoiceParty, ReceivedInvoice } from '@rigshop/contracts/documents';
import { COUNTIES } from '@rigshop/romania/counties';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { Columns, Facts, Hint, Page, Panel, Prose } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useChange } from '@rigshop/ui/use-change';
import { useEffect, type ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import rows from '../lists/rows.module.css';
import { useMay } from '../session/use-session';
import { InvoiceLines, InvoiceTotals, type Invoice } from './invoice-lines';
import { ReceiveButton } from './receive-button';
import { Badges, Downloads, NotRead } from './received-parts';
import styles from './received.module.css';
import type { en } from './texts';

/** UNCL 4461's codes. */
const WAYS = new Map<string | null, keyof typeof en.received.ways>([
  ['10', 'cash'],
  ['30', 'transfer'],
  ['31', 'transfer'],
  ['42', 'transfer'],
  ['58', 'transfer'],
  ['48', 'card'],
  ['54', 'card'],
  ['55', 'card'],
  ['49', 'debit'],
  ['59', 'debit'],
]);

function Party({ title, party }: { title: string; party: InvoiceParty }): ReactNode {
  const { t } = useTranslation('admin');
  const { name, cui, vatId, registration, street, city, county, postcode, country, contact } = party;
  const countyName = county?.startsWith('RO-') ? COUNTIES[county.slice(3).toUpperCase()] : county;
  const place = [
    city?.replace(/^SECTOR(?=\d$)/, 'Sector '),
    countyName,
    postcode,
    country !== 'RO' && country,
  ];
  const lines = [
    [cui ? t('received.cui', { cui: vatId ?? cui }) : vatId, registration],
    [street, ...place],
    contact,
  ];
  return (
    <Panel title={title}>
      <div>
        <strong>{name}</strong>
        {lines.map((parts, at) => (
          <Hint key={at}>{parts.filter(Boolean).join(', ')}</Hint>
        ))}
      </div>
    </Panel>
  );
}

function Notices({ received, invoice }: { received: ReceivedInvoice; invoice: Invoice }): ReactNode {
  const { t } = useTranslation('admin');
  const applies = {
    trial: received.isTrial,
    selfBilled: received.isSelfBilled,
    repeats: received.repeats !== null,
    doesNotAddUp: !invoice.addsUp,
    negativeCredit: invoice.kind === 'credit_note' && invoice.total > 0,
    forInformation: invoice.typeCode === '751',
    corrected: invoice.typeCode === '384',
    noRate: !invoice.inRon,
  };
  return (Object.keys(applies) as (keyof typeof applies)[])
    .filter((name) => applies[name])
    .map((name) => (
      <Notice key={name} tone="warning">
        {t(`received.notice.${name}`)}{' '}
        {name === 'repeats' && (
          <Link to={`/admin/received/${received.repeats}`}>{t('received.notice.earlier')}</Link>
        )}
      </Notice>
    ));
}

function Payment({ invoice: { dueOn, paymentTerms, paymentMeans } }: { invoice: Invoice }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const ways = new Set(paymentMeans.flatMap(({ code }) => WAYS.get(code) ?? []));
  const references = new Set(paymentMeans.flatMap(({ reference }) => reference ?? []));
  const facts: [string, string | null][] = [
    [t('received.column.due'), dueOn && formatDate(dueOn, language)],
    [t('received.terms'), paymentTerms],
    [t('received.means'), [...ways].map((way) => t(`received.ways.${way}`)).join(', ')],
    [t('received.reference'), [...references].join(', ')],
    ...paymentMeans.flatMap(({ account, bank }): [string, string | null][] => [
      [t('received.account'), account],
      [t('received.bank'), bank],
    ]),
  ];
  if (!facts.some(([, value]) => value)) return null;
  return (
    <Panel title={t('received.payment')}>
      <Facts rows={facts} />
    </Panel>
  );
}

function Details({ received }: { received: ReceivedInvoice }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { invoice, receivedAt, uploadIndex, senderCui } = received;
  return (
    <Panel title={t('received.details')}>
      <Facts
        rows={[
          [t('received.supplier'), !invoice && senderCui && t('received.cui', { cui: senderCui })],
          [t('received.corrects'), invoice?.corrects.map(({ number }) => number).join(', ')],
          [t('received.delivered'), invoice?.deliveredOn && formatDate(invoice.deliveredOn, language)],
          [t('received.order'), invoice?.orderReference],
          [t('received.despatch'), invoice?.despatchReference],
          [t('received.contract'), invoice?.contractReference],
          [
            t(received.isUploaded ? 'received.uploadedAt' : 'received.arrived'),
            formatDateTime(receivedAt, language),
          ],
          [t('received.uploadIndex'), uploadIndex],
        ]}
      />
      <Downloads of={received} />
    </Panel>
  );
}

function Attachments({ id, invoice: { attachments } }: { id: string; invoice: Invoice }): ReactNode {
  const { t } = useTranslation('admin');
  const { button, failure } = useDocumentActions();
  const call = (position: number): ReturnType<typeof downloadOf> =>
    downloadOf(
      api('GET /admin/received/files/:id/attachments/:position', { params: { id, position } }),
      t('received.downloadFailed'),
    );
  if (attachments.length === 0) return null;
  return (
    <Panel title={t('received.attachments')}>
      <ul className={rows.rows}>
        {attachments.map(({ name, description, bytes }, at) => (
          <li key={at}>
            <div>
              {name}
              <Hint>
                {[description, t('received.size', { size: Math.ceil(bytes / 1024) })]
                  .filter(Boolean)
                  .join(' · ')}
              </Hint>
            </div>
            <Button
              look="small"
              icon="download"
              aria-label={t('received.downloadNamed', { name })}
              {...button(call(at + 1))}
            >
              {t('received.download')}
            </Button>
          </li>
        ))}
      </ul>
      {failure}
    </Panel>
  );
}

function InvoiceSheet({ received, invoice }: { received: ReceivedInvoice; invoice: Invoice }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <div className={styles.sheet}>
      <Notices received={received} invoice={invoice} />
      <ReceiveButton of={received} />
      <Columns
        aside={
          <>
            <InvoiceTotals invoice={invoice} />
            <Payment invoice={invoice} />
            <Details received={received} />
          </>
        }
      >
        <div className={styles.parties}>
          <Party title={t('received.supplier')} party={invoice.supplier} />
          <Party title={t('received.buyer')} party={invoice.buyer} />
        </div>
        <InvoiceLines invoice={invoice} />
        {invoice.notes.length > 0 && (
          <Panel title={t('received.notes')}>
            <Prose>{invoice.notes.join('\n')}</Prose>
          </Panel>
        )}
        <Attachments id={received.id} invoice={invoice} />
      </Columns>
    </div>
  );
}

/** The owner has seen what they open. An accountant's look changes nothing. */
function useMarkSeen(received: ReceivedInvoice | undefined): void {
  const { mutate } = useChange((id: string) =>
    api('POST /admin/received/seen', { body: { kind: 'invoice', id } }),
  );
  const newId = useMay()('POST /admin/received/seen') && received?.isNew && received.id;
  useEffect(() => {
    if (newId) mutate(newId);
  }, [newId, mutate]);
}

export function ReceivedInvoicePage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { id = '' } = useParams();
  const query = useRead(api('GET /admin/received/invoices/:id', { params: { id } }), {
    refetchInterval: ({ state }) => state.data?.state === 'waiting' && 10_000,
  });
  const { data: received } = query;
  const invoice = received?.invoice;
  useMarkSeen(received);

  const unread = received ? t('received.index', { index: received.uploadIndex }) : t('received.title');
  return (
    <Page
      size="dense"
      title={invoice ? t(`received.heading.${invoice.kind}`, { number: invoice.number }) : unread}
      lead={
        received && (
          <>
            {invoice && formatDate(invoice.issuedOn, language)}{' '}
            {invoice?.isReverseCharge && <Badge tone="info">{t('received.reverseCharge')}</Badge>}{' '}
            {invoice?.isVatOnCollection && <Badge tone="info">{t('received.vatOnCollection')}</Badge>}{' '}
            <Badges of={{ ...received, isNew: false }} />
          </>
        )
      }
      above={
        <div>
          <ButtonLink look="small" icon="back" to="/admin/received">
            {t('received.title')}
          </ButtonLink>
        </div>
      }
    >
      <ReadState query={query} />
      {received && invoice && <InvoiceSheet received={received} invoice={invoice} />}
      {received && !invoice && (
        <>
          <NotRead of={received} />
          <Details received={received} />
        </>
      )}
    </Page>
  );
}
