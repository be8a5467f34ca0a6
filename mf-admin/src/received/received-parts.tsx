import type { Received, ReceivedStatus, Seen } from '@rigshop/contracts/documents';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Badge, Empty, Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { AddressFilter } from '../lists/list-page';
import styles from '../lists/rows.module.css';
import { IfMay } from '../session/if-may';

export const FILTERS = ['search', 'month', 'show'];

export function useStatus(): ReceivedStatus | undefined {
  return useRead(api('GET /admin/received'), { refetchInterval: 10_000 }).data;
}

function Gap({ gap: { from, to } }: { gap: NonNullable<ReceivedStatus['gap']> }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  return (
    <Notice tone="danger">
      <div className={styles.spread}>
        <div>{t('received.gap', { from: formatDate(from, language), to: formatDate(to, language) })}</div>
        <IfMay call="DELETE /admin/received/gap">
          <ChangeButton call={api('DELETE /admin/received/gap')}>{t('received.gapDone')}</ChangeButton>
        </IfMay>
      </div>
    </Notice>
  );
}

/** How the connection stands, and what can be done to a whole list. `children` is the way to the other list. */
export function ListHead({ kind, children }: { kind: Seen['kind']; children: ReactNode }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const status = useStatus();
  if (!status) return null;
  const { service, checkedAt, isFailing, gap } = status;
  const checked = checkedAt
    ? t('received.checked', { time: formatDateTime(checkedAt, language) })
    : t('received.notChecked');
  return (
    <>
      {(!service || isFailing) && (
        <Notice tone={service ? 'warning' : 'info'}>
          {t(service ? 'received.failing' : 'received.notConnected')}{' '}
          <IfMay call="GET /admin/connections/:service">
            <Link to="/admin/connections">{t('received.connect')}</Link>
          </IfMay>
        </Notice>
      )}
      {service === 'test' && <Notice tone="info">{t('received.testService')}</Notice>}
      {gap && <Gap gap={gap} />}
      <div className={styles.spread}>
        <div>{service && <Hint>{checked}</Hint>}</div>
        <IfMay call="POST /admin/received/seen">
          {service && (
            <ChangeButton call={api('POST /admin/received/checks')} done={t('received.checking')}>
              {t('received.check')}
            </ChangeButton>
          )}
          {(kind === 'invoice' ? status.newInvoices : status.newMessages) > 0 && (
            <ChangeButton call={api('POST /admin/received/seen', { body: { kind } })}>
              {t('received.allSeen')}
            </ChangeButton>
          )}
        </IfMay>
        {children}
      </div>
    </>
  );
}

export function ShowFilter(): ReactNode {
  const { t } = useTranslation('admin');
  const { all, ...options } = t('received.show', { returnObjects: true });
  return <AddressFilter name="show" label={t('status')} any={all} options={options} />;
}

export function NothingReceived({ title, text }: { title: string; text: string }): ReactNode {
  const { t } = useTranslation('admin');
  const [address] = useSearchParams();
  if (!FILTERS.some((name) => address.get(name))) return <Empty icon="mail" title={title} text={text} />;
  return <Empty icon="search" title={t('received.noMatch')} text={t('received.noMatchText')} />;
}

export function Badges({ of: { isNew, isTrial, state } }: { of: Received }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      {isNew && <Badge tone="info">{t('received.badge.new')}</Badge>}{' '}
      {isTrial && <Badge tone="neutral">{t('received.badge.trial')}</Badge>}{' '}
      {state !== 'read' && (
        <Badge tone={state === 'waiting' ? 'warning' : 'danger'}>{t(`received.badge.${state}`)}</Badge>
      )}
    </>
  );
}

export function NotRead({ of: { state, fault } }: { of: Received }): ReactNode {
  const { t } = useTranslation('admin');
  if (state === 'read') return null;
  return (
    <Notice tone="warning">
      {t(`received.state.${state}`)} {fault && t(`received.fault.${fault}`)}
    </Notice>
  );
}

/** `children` are other buttons of the same row. */
export function Downloads({
  of: { id, state, fault },
  children,
}: {
  of: Received;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('admin');
  const { button, failure } = useDocumentActions();
  const formats =
    state === 'waiting' || state === 'expired'
      ? []
      : fault === 'too_large'
        ? (['zip'] as const)
        : (['zip', 'xml'] as const);
  return (
    <>
      <Actions>
        {children}
        {formats.map((format) => (
          <Button
            key={format}
            look="small"
            icon="download"
            {...button(
              downloadOf(
                api(`GET /admin/received/files/:id/${format}`, { params: { id } }),
                t('received.downloadFailed'),
              ),
            )}
          >
            {t(`received.${format}`)}
          </Button>
        ))}
      </Actions>
      {failure}
    </>
  );
}
