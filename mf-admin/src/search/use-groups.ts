import type { AdminOrder, AdminServiceOrder } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useTranslation, type Page } from '@rigshop/shell-api';
import { api, type RouteName } from '@rigshop/shell-api/client';
import { usePage, useRead } from '@rigshop/ui/queries';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { contactLine, customerPath, customersPath } from '../customers/customer-link';
import { serialPath } from '../serials/serial-link';
import { useMay } from '../session/use-session';
import { isCode, type Group, type Hit } from './hits';

const SHOWN = 5;
/** A till gives out the same numbers every day, and no list shows the older ones. */
const RECEIPTS_SHOWN = 20;
const SERIAL_LENGTH = 60;

function facts(...all: (string | null | undefined)[]): string {
  return all.filter(Boolean).join(' · ');
}

function stateOf({ isError, isFetching, isPlaceholderData }: UseQueryResult): Group['state'] {
  return isError ? 'failed' : isFetching || isPlaceholderData ? 'waiting' : 'answered';
}

/** Asks each service that the role may ask, side by side. */
export function useGroups(search: string): Group[] {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const may = useMay();
  const asks = (route: RouteName): boolean => search !== '' && may(route);
  const options = (enabled: boolean): object => ({
    enabled,
    gcTime: 0,
    refetchOnWindowFocus: false,
    placeholderData: enabled ? keepPreviousData : undefined,
  });
  const query = { search, limit: SHOWN };
  const hasNumber = /\d/.test(search);

  const orders = usePage(
    api('GET /admin/orders', { query: { ...query, kind: 'product' } }),
    options(asks('GET /admin/orders')),
  );
  const customers = useRead(
    api('POST /admin/customers/lookup', { body: query }),
    options(asks('GET /admin/customers/:orderId')),
  );
  const jobs = usePage(
    api('GET /admin/service-orders', { query }),
    options(asks('GET /admin/service-orders')),
  );
  const products = usePage(api('GET /admin/products', { query }), options(asks('GET /admin/products/:id')));
  const serial = useRead(
    api('GET /admin/serials', { query: { serial: search } }),
    options(asks('GET /admin/serials') && search.length <= SERIAL_LENGTH),
  );
  const shelved = useRead(
    api('GET /admin/units/lookup', { query: { serial: search } }),
    options(asks('GET /admin/units/lookup') && search.length <= SERIAL_LENGTH),
  );
  const claims = usePage(
    api('GET /admin/supplier-claims', { query }),
    options(hasNumber && asks('GET /admin/supplier-claims')),
  );
  const invoices = usePage(
    api('GET /admin/invoices', { query }),
    options(hasNumber && asks('GET /admin/invoices')),
  );
  const receipts = usePage(
    api('GET /admin/fiscal-receipts', { query: { search, limit: RECEIPTS_SHOWN } }),
    options(hasNumber && asks('GET /admin/fiscal-receipts')),
  );
  const purchases = usePage(
    api('GET /admin/purchase-orders', { query }),
    options(asks('GET /admin/purchase-orders')),
  );
  const deliveries = usePage(
    api('GET /admin/goods-receipts', { query }),
    options(hasNumber && asks('GET /admin/goods-receipts')),
  );
  const quotes = usePage(api('GET /admin/sales-quotes', { query }), options(asks('GET /admin/sales-quotes')));
  const suppliers = usePage(api('GET /admin/suppliers', { query }), options(asks('GET /admin/suppliers')));

  const listAt = (path: string, words = search): string =>
    `/admin/${path}?${new URLSearchParams({ search: words }).toString()}`;
  function group<Row>(
    name: string,
    read: UseQueryResult<Page<Row>>,
    list: string | null,
    toHit: (row: Row) => Hit,
  ): Group {
    const { rows = [], total = 0 } = read.data ?? {};
    const isCut = total > rows.length;
    return {
      name: isCut && !list ? t('search.newest', { name, shown: rows.length, total }) : name,
      hits: rows.map(toHit),
      lists: isCut && list ? [{ to: listAt(list), title: t('search.all', { total }) }] : [],
      state: stateOf(read),
    };
  }
  const orderHit = (order: AdminOrder | AdminServiceOrder): Hit => ({
    to: `/admin/orders/${order.id}`,
    title: `#${order.id} ${order.fullName}`,
    detail: facts(
      'intake' in order ? order.intake?.device : null,
      formatDate(order.createdAt, language),
      lei(order.total),
    ),
    isExact: isCode(search, order.id, order.trackingNumber),
  });
  const { rows: found = [], total: foundInAll = 0 } = customers.data ?? {};
  const customerLists: Hit[] = [
    ...found.map((each) => ({ to: customerPath(each.id), title: each.name, detail: contactLine(each) })),
    ...(foundInAll > SHOWN
      ? [{ to: customersPath(search), title: t('search.all', { total: foundInAll }) }]
      : []),
  ];
  const [sale] = serial.data?.sales ?? [];
  const intake = serial.data?.jobs[0]?.intake;
  const unit = sale ?? shelved.data?.unit ?? (intake && { serial: intake.serial, name: intake.device });

  return [
    {
      name: t('workshop.tabs.serials'),
      hits: unit ? [{ to: serialPath(search), title: unit.serial, detail: unit.name, isExact: true }] : [],
      state: stateOf(serial) === 'answered' ? stateOf(shelved) : stateOf(serial),
    },
    group(t('invoices.title'), invoices, null, ({ orderId, number, buyer, total }) => ({
      to: may('GET /admin/orders/:orderId') ? `/admin/orders/${orderId}` : listAt('invoices', number),
      title: number,
      detail: facts(buyer, lei(total)),
      // Digits alone may as well be a model's number.
      isExact: /[a-z]/i.test(search),
    })),
    { name: t('search.customers'), hits: [], lists: customerLists, state: stateOf(customers) },
    group(t('orders.title'), orders, 'orders', orderHit),
    group(t('workshop.tabs.jobs'), jobs, 'service-orders', orderHit),
    group(t('products.title'), products, 'products', ({ id, name, sku, price }) => ({
      to: `/admin/products/${id}`,
      title: name,
      detail: facts(sku, lei(price)),
      isExact: isCode(search, sku),
    })),
    group(t('frame.salesQuotes'), quotes, 'sales-quotes', ({ id, number, company, createdAt, total }) => ({
      to: `/admin/sales-quotes/${id}`,
      title: facts(number, company?.name),
      detail: facts(formatDate(createdAt, language), lei(total)),
      isExact: isCode(search, number),
    })),
    group(t('frame.suppliers'), suppliers, 'suppliers', ({ id, name, cui, email }) => ({
      to: `/admin/suppliers/${id}`,
      title: name,
      detail: facts(cui, email),
    })),
    group(
      t('frame.purchaseOrders'),
      purchases,
      'purchase-orders',
      ({ id, number, supplierName, createdAt }) => ({
        to: `/admin/purchase-orders/${id}`,
        title: number,
        detail: facts(supplierName, formatDate(createdAt, language)),
        isExact: isCode(search, number),
      }),
    ),
    group(
      t('frame.supplierClaims'),
      claims,
      'supplier-claims',
      ({ id, number, name, rmaNumber, supplier }) => ({
        to: `/admin/supplier-claims/${id}`,
        title: facts(number, name),
        detail: facts(supplier?.name, rmaNumber),
        isExact: isCode(search, number),
      }),
    ),
    group(t('frame.receipts'), deliveries, 'receipts', ({ id, number, supplierName, documentNumber }) => ({
      to: `/admin/receipts/${id}`,
      title: number,
      detail: facts(supplierName, documentNumber),
      isExact: isCode(search, number),
    })),
    group(t('search.receipts'), receipts, null, ({ orderId, fiscalReceipt, recordedAt, amount }) => ({
      to: `/admin/orders/${orderId}`,
      title: `${fiscalReceipt} · #${orderId}`,
      detail: facts(formatDate(recordedAt, language), lei(amount)),
    })),
  ];
}
