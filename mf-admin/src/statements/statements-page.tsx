import type { BankCredit } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { showToast, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Notice } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Facts, Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { AddressFilter, ListPage } from '../lists/list-page';
import styles from '../lists/rows.module.css';
import { CreditCard, ignoreCall } from './credit-card';
import { DemoStatement } from './payout-list';
import { Upload } from './upload';

function RecordCertain(): ReactNode {
  const { t } = useTranslation('admin');
  const { data } = useRead(api('GET /admin/bank-credits/certain'), { refetchInterval: 10_000 });
  const record = useChange(
    () => api('POST /admin/bank-credits/certain'),
    undefined,
    ({ count, amount }) => showToast(t('bank.recordedCertain', { credits: count, amount: lei(amount) })),
  );
  return (
    <>
      {!!data?.count && (
        <Notice tone="success">
          <div className={styles.spread}>
            <div>
              <strong>{t('bank.certain', { credits: data.count, amount: lei(data.amount) })}</strong>
              <Hint>{t('bank.certainText')}</Hint>
            </div>
            <Button disabled={record.isPending} onClick={() => record.mutate()}>
              {t('bank.recordCertain')}
            </Button>
          </div>
        </Notice>
      )}
      <Failure error={record.error} />
    </>
  );
}

/** For what a search found, such as every payout of a card processor. */
function IgnoreFound({ credits }: { credits: BankCredit[] }): ReactNode {
  const { t } = useTranslation('admin');

  return (
    <div>
      <ConfirmButton
        label={t('bank.ignoreShown', { credits: credits.length })}
        call={ignoreCall(credits)}
        done={t('bank.ignored')}
        submit={t('bank.ignore')}
      >
        <Facts
          rows={credits.map(({ amount, payer, details }) => [lei(amount), payer || details.slice(0, 60)])}
        />
      </ConfirmButton>
    </div>
  );
}

export function StatementsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const [address] = useSearchParams();
  const isFiltered = !!address.get('search') || !!address.get('state');
  const { waiting: byDefault, ...states } = t('bank.state', { returnObjects: true });
  return (
    <ListPage
      title={t('bank.title')}
      toCall={(query) => api('GET /admin/bank-credits', { query })}
      filters={['search', 'state']}
      intro={
        <>
          <Upload />
          <DemoStatement />
          <RecordCertain />
        </>
      }
      controls={
        <>
          <AddressSearch label={t('bank.search')} />
          <AddressFilter name="state" label={t('status')} any={byDefault} options={states} />
        </>
      }
      above={({ rows }) => {
        const waiting = rows.filter(({ state }) => state === 'waiting');
        return !!address.get('search') && waiting.length > 1 && <IgnoreFound credits={waiting} />;
      }}
      row={(credit) => <CreditCard key={credit.id} credit={credit} />}
      empty={
        <Empty
          icon="bank"
          title={t(isFiltered ? 'bank.noMatch' : 'bank.none')}
          text={t(isFiltered ? 'bank.noMatchText' : 'bank.noneText')}
        />
      }
    />
  );
}
