import type { AdminOrder, AdminServiceOrder } from '@rigshop/contracts/orders';
import { Form, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api, readPage } from '@rigshop/shell-api/client';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { queryOf } from '@rigshop/ui/queries';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './documents.module.css';
import { mergeLists } from './merge-lists';

const PAGE_SIZE = 25;

export type Sale = AdminOrder | AdminServiceOrder;

type Offsets = [products: number, services: number];

async function readSales(search: string, offsets: Offsets): Promise<{ rows: Sale[]; next: Offsets | null }> {
  const query = { search, limit: PAGE_SIZE };
  const [products, services] = await Promise.all([
    readPage(api('GET /admin/orders', { query: { ...query, offset: offsets[0] } })),
    readPage(api('GET /admin/service-orders', { query: { ...query, offset: offsets[1] } })),
  ]);
  const { rows, taken } = mergeLists<Sale>(products.rows, services.rows, PAGE_SIZE);
  const next: Offsets = [offsets[0] + taken[0], offsets[1] + taken[1]];
  return { rows, next: rows.length > 0 && next[0] + next[1] < products.total + services.total ? next : null };
}

export function SaleSearch({ label, children }: { label: string; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('admin');
  const [address] = useSearchParams();
  return (
    <Form className={styles.search}>
      <AddressSearch label={label} />
      {children}
      {address.get('search') && (
        <ButtonLink look="quiet" to="?">
          {t('invoices.clear')}
        </ButtonLink>
      )}
    </Form>
  );
}

/** Product and service orders in one list, newest first, that match the search in the address. */
export function Sales({ children }: { children: (sale: Sale) => ReactNode }): ReactNode {
  const { t } = useTranslation('admin');
  const search = useSearchParams()[0].get('search') ?? '';
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetching } = useInfiniteQuery({
    queryKey: queryOf(api('GET /admin/orders', { query: { search } }), 'with jobs').queryKey,
    queryFn: ({ pageParam }) => readSales(search, pageParam),
    initialPageParam: [0, 0] as Offsets,
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });
  // An order that arrives between two pages pushes a row that was already shown into the second.
  const sales = [...new Map(data?.pages.flatMap(({ rows }) => rows).map((sale) => [sale.id, sale])).values()];

  return (
    <>
      {!data && !error && <Loading />}
      {data && sales.length === 0 && (
        <Empty icon="box" title={t('orders.none')} text={t('invoices.noneText')} />
      )}
      {sales.length > 0 && <ul>{sales.map(children)}</ul>}
      <Failure error={error} onRetry={refetch} />
      {hasNextPage && (
        <Button look="secondary" disabled={isFetching} onClick={() => void fetchNextPage()}>
          {t('more')}
        </Button>
      )}
    </>
  );
}
