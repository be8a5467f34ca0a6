import type { BankCredit, CreditTally } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { getJson, sendJson, showToast, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Facts, Hint } from '@rigshop/ui/layout';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { AddressFilter, ListPage } from '../lists/list-page';
import { CreditCard, useIgnore } from './credit-card';
import styles from './statements.module.css';
import { Upload } from './upload';

const CERTAIN = '/api/admin/bank-credits/certain';

function RecordCertain(): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const { data } = useQuery({
    queryKey: ['list', CERTAIN],
    queryFn: () => getJson<CreditTally>(CERTAIN),
    refetchInterval: 10_000,
  });
  const record = useMutation({
    mutationFn: () => sendJson<CreditTally>(CERTAIN),
    onSuccess: ({ count, amount }) =>
      showToast(t('bank.recordedCertain', { credits: count, amount: lei(amount) })),
    onSettled: () => queries.invalidateQueries(),
  });
  return (
    <>
      {!!data?.count && (
        <div className={styles.certain}>
          <div>
            <strong>{t('bank.certain', { credits: data.count, amount: lei(data.amount) })}</strong>
            <Hint>{t('bank.certainText')}</Hint>
          </div>
          <Button disabled={record.isPending} onClick={() => record.mutate()}>
            {t('bank.recordCertain')}
          </Button>
        </div>
      )}
      <Failure error={record.error} />
    </>
  );
}

/** For what a search found, such as every payout of a card processor. */
function IgnoreFound({ credits }: { credits: BankCredit[] }): ReactNode {
  const { t } = useTranslation('admin');
  const ignore = useIgnore(credits);
  return (
    <div>
      <DialogButton look="small" label={t('bank.ignoreShown', { credits: credits.length })}>
        {(close) => (
          <ChangeForm
            change={ignore}
            onSubmit={() => ignore.mutate(undefined, { onSuccess: close })}
            submit={t('bank.ignore')}
          >
            <Facts
              rows={credits.map(({ amount, payer, details }) => [lei(amount), payer || details.slice(0, 60)])}
            />
          </ChangeForm>
        )}
      </DialogButton>
    </div>
  );
}

export function StatementsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const [address] = useSearchParams();
  const isFiltered = !!address.get('search') || !!address.get('state');
  const states = (['settled', 'ignored', 'all'] as const).map((state): [string, string] => [
    state,
    t(`bank.state.${state}`),
  ]);
  return (
    <ListPage<BankCredit>
      title={t('bank.title')}
      path="/api/admin/bank-credits"
      filters={['search', 'state']}
      intro={
        <>
          <Upload />
          <RecordCertain />
        </>
      }
      controls={
        <>
          <AddressSearch label={t('bank.search')} />
          <AddressFilter
            name="state"
            label={t('status')}
            options={[['', t('bank.state.waiting')], ...states]}
          />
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
