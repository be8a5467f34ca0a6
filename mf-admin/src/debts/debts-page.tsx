import type { Debtor } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Dialog } from '@rigshop/ui/dialog';
import { Empty } from '@rigshop/ui/feedback';
import { useRead } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FigureTable, Tiles } from '../lists/figures';
import { AddressFilter, ListPage } from '../lists/list-page';
import { IfMay } from '../session/if-may';
import { AGE_COLUMNS, AgeCells, useColumns } from './age-cells';
import { DebtorOrders } from './debtor-orders';
import styles from './debts.module.css';
import { ProviderBalances } from './provider-balances';
import { useText } from './texts';

function DebtorRow({ debtor, onOpen }: { debtor: Debtor; onOpen: () => void }): ReactNode {
  const t = useText();
  const [name, orders] = [debtor.name || t('unnamedCourier'), t('orders', { count: debtor.orders })];
  return (
    <tr>
      <th scope="row">
        <strong>{name}</strong>
        <span className={styles.debtor}>
          <Button look="small" aria-label={`${orders}: ${name}`} onClick={onOpen}>
            {orders}
          </Button>
          <small>{t(`kind.${debtor.kind}`)}</small>
        </span>
      </th>
      <AgeCells amounts={debtor} />
    </tr>
  );
}

export default function DebtsPage(): ReactNode {
  const [t, { t: admin }, columns] = [useText(), useTranslation('admin'), useColumns()];
  const [address] = useSearchParams();
  const [opened, setOpened] = useState<Debtor | null>(null);
  const filter = { kind: address.get('kind'), age: address.get('age') };
  const { data: totals } = useRead(api('GET /admin/debt-totals', { query: filter }), {
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  const tiles = totals && (
    <Tiles
      tiles={[
        ...AGE_COLUMNS.map((age): [string, string] => [t(`ages.${age}`), lei(totals[age])]),
        [t('total'), lei(totals.total)],
      ]}
    />
  );
  // It stands outside the table, whose rows would take over the links in it.
  const dialog = opened && (
    <Dialog title={opened.name || t('unnamedCourier')} onClose={() => setOpened(null)}>
      {() => <DebtorOrders debtor={opened} />}
    </Dialog>
  );
  return (
    <FigureTable>
      <ListPage
        title={admin('frame.debts')}
        toCall={(query) => api('GET /admin/debtors', { query })}
        filters={Object.keys(filter)}
        intro={tiles}
        controls={
          <>
            <AddressFilter name="kind" label={t('who')} any={t('anyone')} options={t('kinds')} />
            <AddressFilter
              name="age"
              label={t('age')}
              any={t('anyAge')}
              options={{ overdue: t('onlyOverdue') }}
            />
          </>
        }
        columns={columns}
        row={(debtor) => <DebtorRow key={debtor.id} debtor={debtor} onOpen={() => setOpened(debtor)} />}
        empty={
          <Empty icon="bank" title={t(filter.kind || filter.age ? 'noMatch' : 'none')} text={t('noneText')} />
        }
        footer={
          <>
            <IfMay call="GET /admin/provider-balances">
              <ProviderBalances />
            </IfMay>
            {dialog}
          </>
        }
      />
    </FigureTable>
  );
}
