import type { PriceListState, Supplier } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../forms/confirm-button';
import { ReadState } from '../../lists/read-state';
import styles from '../suppliers.module.css';
import { ScheduleForm } from './schedule-form';
import { useListText } from './texts';

function ListState({ supplier, state }: { supplier: Supplier; state: PriceListState }): ReactNode {
  const [t, { t: admin }, language] = [useListText(), useTranslation('admin'), useLanguage()];
  const { appliedAt, host, everyHours, dueAt, failure } = state;
  const page = `/admin/suppliers/${supplier.id}/price-list`;
  return (
    <>
      {failure && (
        <Notice tone="danger">
          <div className={styles.reasons}>
            <strong>{t('failed', { when: formatDateTime(failure.at, language) })}</strong>
            {failure.reasons.map((reason) => (
              <p key={reason}>{reason}</p>
            ))}
          </div>
        </Notice>
      )}
      {!appliedAt && (host ? <Notice tone="info">{t('firstByHand')}</Notice> : <Hint>{t('noList')}</Hint>)}
      {(appliedAt ?? host) && (
        <Facts
          rows={[
            [t('applied'), appliedAt && formatDateTime(appliedAt, language)],
            [t('fetchedFrom'), host],
            [t('every'), everyHours && t('everyHours', { count: everyHours })],
            [t('due'), dueAt && formatDateTime(dueAt, language)],
          ]}
        />
      )}
      <Actions>
        {host && <ButtonLink to={`${page}?from=address`}>{t('fetchNow')}</ButtonLink>}
        <ButtonLink look={host ? 'secondary' : 'primary'} to={page}>
          {t('upload')}
        </ButtonLink>
      </Actions>
      <Actions>
        <DialogButton look="small" label={t(host ? 'changeSchedule' : 'schedule')}>
          {(close) => <ScheduleForm supplier={supplier} state={state} onDone={close} />}
        </DialogButton>
        {host && (
          <ConfirmButton
            label={t('stop')}
            submit={t('stop')}
            call={api('DELETE /admin/suppliers/:id/price-list/schedule', { params: { id: supplier.id } })}
            done={admin('saved')}
          >
            {t('stopText')}
          </ConfirmButton>
        )}
      </Actions>
    </>
  );
}

export function PriceListPanel({ supplier }: { supplier: Supplier }): ReactNode {
  const t = useListText();
  const query = useRead(api('GET /admin/suppliers/:id/price-list', { params: { id: supplier.id } }), {
    refetchInterval: 5000,
  });
  return (
    <Panel title={t('title')}>
      <ReadState query={query} />
      {query.data && <ListState supplier={supplier} state={query.data} />}
    </Panel>
  );
}
