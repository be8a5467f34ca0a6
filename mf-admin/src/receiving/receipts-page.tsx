import type { ListedReceipt } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { usePage } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../lists/list-page';
import { ReadState } from '../lists/read-state';
import list from '../lists/rows.module.css';
import { IfMay } from '../session/if-may';
import { AwaitedDelivery, AwaitedInvoice } from './awaited-rows';
import { ReceiptBadges } from './receipt-badges';
import styles from './receiving.module.css';
import { useText } from './texts';
import { UploadInvoices } from './upload-invoices';

const query = { limit: 5 };

interface AwaitedProps<Row> {
  kind: 'invoices' | 'orders';
  call: Call<Row[]>;
  row: (row: Row) => ReactNode;
}

function Awaited<Row extends { id: string | number }>({ kind, call, row }: AwaitedProps<Row>): ReactNode {
  const t = useText();
  const read = usePage(call, { refetchInterval: 10_000 });
  const { rows, total = 0 } = read.data ?? {};
  return (
    <Panel title={t(`${kind}.title`)}>
      <ReadState query={read} />
      {rows?.length === 0 && <Hint>{t(`${kind}.none`)}</Hint>}
      {!!rows?.length && (
        <ul className={list.rows}>
          {rows.map((each) => (
            <li key={each.id}>{row(each)}</li>
          ))}
        </ul>
      )}
      {(kind === 'invoices' || total > query.limit) && (
        <div>
          <ButtonLink look="small" to={`/admin/receipts/${kind}`}>
            {total > query.limit ? t('seeAll', { total }) : t('invoices.others')}
          </ButtonLink>
        </div>
      )}
    </Panel>
  );
}

function ToReceive(): ReactNode {
  const t = useText();
  return (
    <>
      <div className={styles.awaited}>
        <Awaited
          kind="invoices"
          call={api('GET /admin/incoming-invoices', { query })}
          row={(invoice) => <AwaitedInvoice invoice={invoice} />}
        />
        <Awaited
          kind="orders"
          call={api('GET /admin/awaited-deliveries', { query })}
          row={(order) => <AwaitedDelivery order={order} />}
        />
      </div>
      <IfMay call="POST /admin/supplier-invoices">
        <UploadInvoices />
      </IfMay>
      <h2 className={styles.heading}>{t('past')}</h2>
    </>
  );
}

function ReceiptRow({ receipt }: { receipt: ListedReceipt }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, number, supplierName, documentNumber, receivedAt, units } = receipt;
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/receipts/${id}`}>{`${number} · ${supplierName}`}</Link>
        <Hint>{formatDateTime(receivedAt, language)}</Hint>
      </th>
      <td>
        {documentNumber} <ReceiptBadges receipt={receipt} />
      </td>
      <td>{t('units', { count: units })}</td>
    </tr>
  );
}

export default function ReceiptsPage(): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const [address] = useSearchParams();
  const filters = ['search', 'show', 'supplierId'];
  const isFiltered = filters.some((name) => address.get(name));
  return (
    <ListPage
      title={admin('frame.receipts')}
      toCall={(filtered) => api('GET /admin/goods-receipts', { query: filtered })}
      filters={filters}
      intro={
        !isFiltered && (
          <IfMay call="POST /admin/goods-receipts">
            <ToReceive />
          </IfMay>
        )
      }
      controls={
        <>
          <AddressSearch label={t('search')} />
          <AddressFilter name="show" label={t('show')} any={t('all')} options={t('marks')} />
        </>
      }
      action={
        <IfMay call="POST /admin/goods-receipts">
          <ButtonLink icon="plus" to="/admin/receipts/new">
            {t('byHand')}
          </ButtonLink>
        </IfMay>
      }
      columns={[t('receipt'), t('document'), t('received')]}
      row={(receipt) => <ReceiptRow key={receipt.id} receipt={receipt} />}
      empty={<Empty icon="box" title={t(isFiltered ? 'nothingFound' : 'none')} text={t('noneText')} />}
    />
  );
}
