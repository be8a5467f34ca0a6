import { PAYOUT_DAYS } from '@rigshop/contracts/debt-ages';
import { PROVIDERS } from '@rigshop/contracts/payment-providers';
import type { ProviderBalance } from '@rigshop/contracts/payments';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Dialog } from '@rigshop/ui/dialog';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { ColumnHeadings } from '../lists/column-headings';
import { Amount } from '../lists/figures';
import listStyles from '../lists/list-page.module.css';
import { MoreRows } from '../lists/more-rows';
import { ReadState } from '../lists/read-state';
import { AgeCells, useColumns } from './age-cells';
import styles from './debts.module.css';
import { useText } from './texts';

type Named = Pick<ProviderBalance, 'provider'>;
type Opened = Named & { what: 'entries' | 'mark' };

function PayoutForm({ provider, onDone }: Named & { onDone: () => void }): ReactNode {
  const t = useText();
  const [yesterday] = useState(() => addDays(dayOf(new Date()), -1));
  const mark = useChangeForm(
    { paidThrough: yesterday },
    (body) => api('PUT /admin/provider-balances/:provider', { params: { provider }, body }),
    t('marked'),
    onDone,
  );
  return (
    <ChangeForm change={mark} submit={t('mark')}>
      <TextField
        type="date"
        label={t('markDay')}
        {...mark.field('paidThrough', (day) => day >= '2000' && day <= yesterday, t('markInvalid'))}
      />
    </ChangeForm>
  );
}

function Entries({ provider }: Named): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <MoreRows
      toCall={(query) =>
        api('GET /admin/provider-balances/:provider/entries', { params: { provider }, query })
      }
      row={({ orderId, day, amount }, at) => (
        <li key={at}>
          <div>
            <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>
            <Hint>{formatDate(day, language)}</Hint>
          </div>
          <Amount of={amount} />
        </li>
      )}
      empty={<Hint>{t('noEntries')}</Hint>}
    />
  );
}

function ProviderRow({
  balance,
  onOpen,
}: {
  balance: ProviderBalance;
  onOpen: (what: Opened) => void;
}): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { provider, paidThrough } = balance;
  const { name } = PROVIDERS[provider];
  return (
    <tr>
      <th scope="row">
        <strong>{name}</strong>
        <Hint>
          {paidThrough ? t('paidThrough', { day: formatDate(paidThrough, language) }) : t('neverPaid')}
        </Hint>
        <span className={styles.debtor}>
          {(['entries', 'mark'] as const).map((what) => (
            <Button
              key={what}
              look="small"
              aria-label={t(`${what}Of`, { name })}
              onClick={() => onOpen({ provider, what })}
            >
              {t(what)}
            </Button>
          ))}
        </span>
      </th>
      <AgeCells amounts={balance} />
    </tr>
  );
}

/** Nothing, in a shop that has taken no payment online. */
export function ProviderBalances(): ReactNode {
  const [t, columns] = [useText(), useColumns()];
  const [opened, setOpened] = useState<Opened | null>(null);
  const query = useRead(api('GET /admin/provider-balances'));
  if (query.data?.length === 0) return null;
  return (
    <Panel title={t('providers')}>
      <Hint>{t('providersText', { days: PAYOUT_DAYS })}</Hint>
      <ReadState query={query} />
      {query.data && (
        <table className={listStyles.table}>
          <ColumnHeadings headings={columns} />
          <tbody>
            {query.data.map((balance) => (
              <ProviderRow key={balance.provider} balance={balance} onOpen={setOpened} />
            ))}
          </tbody>
        </table>
      )}
      {opened && (
        <Dialog
          title={t(`${opened.what}Of`, { name: PROVIDERS[opened.provider].name })}
          onClose={() => setOpened(null)}
        >
          {(close) =>
            opened.what === 'mark' ? <PayoutForm {...opened} onDone={close} /> : <Entries {...opened} />
          }
        </Dialog>
      )}
    </Panel>
  );
}
