import type { ListedPurchaseOrder, NewPurchaseOrder } from '@rigshop/contracts/catalog';
import { useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Notice } from '@rigshop/ui/feedback';
import { Page } from '@rigshop/ui/layout';
import { pageOf, Pager } from '@rigshop/ui/pager';
import { useRead } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { useChange } from '@rigshop/ui/use-change';
import { keepPreviousData } from '@tanstack/react-query';
import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { Finder } from '../forms/finder';
import { ReadState } from '../lists/read-state';
import { arrange, faultOf, ordersOf, type Group } from './basket';
import { ItemRow, type Change } from './item-row';
import { MadeOrders } from './made-orders';
import { SupplierGroup, WithoutSupplier } from './supplier-group';
import { useText } from './texts';
import styles from './to-buy.module.css';
import { UnpaidPanel } from './unpaid-panel';
import { useChoices } from './use-choices';

/** With the products that are added by hand, a page fits in one purchase order. */
const PAGE_SIZE = 400;
const MAX_ADDED = 100;

export default function ToBuyPage(): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const { choices, notes, addedIds, choose, writeNote, forget } = useChoices();
  const offset = (pageOf(useSearchParams()[0]) - 1) * PAGE_SIZE;
  // It is not polled, so the rows that the owner has read are the rows that the button orders.
  const query = useRead(api('GET /admin/to-buy', { query: { also: addedIds, limit: PAGE_SIZE, offset } }), {
    placeholderData: keepPreviousData,
  });
  const { data: list } = query;
  const { lastOrderId = 0, suppliers = [], total = 0 } = list ?? {};
  const { groups = [], unpaid = [] } = list ? arrange(list, choices) : {};
  const [made, setMade] = useState<ListedPurchaseOrder[]>([]);
  const [moved, setMoved] = useState<{ productId: number; focus: 'supplier' | 'quantity' }>();
  const outcome = useRef<HTMLDivElement>(null);
  const place = useChange((orders: NewPurchaseOrder[]) =>
    api('POST /admin/to-buy/orders', { body: { orders, lastOrderId }, idempotencyKey: randomKey() }),
  );
  const isBusy = place.isPending || query.isPlaceholderData;
  const ready = ordersOf(groups, notes);

  function change(productId: number, fields: Change): void {
    choose(
      productId,
      { ...fields, lastOrderId },
      list?.rows.find((row) => row.productId === productId),
    );
    setMoved(
      fields.supplierId || fields.isAdded
        ? { productId, focus: fields.isAdded ? 'quantity' : 'supplier' }
        : undefined,
    );
  }
  const add = (productId: number): void => {
    if (addedIds.length < MAX_ADDED) change(productId, { isAdded: true, isLeftOut: false });
  };

  function order(chosen: Group[], { detail: clicks }: MouseEvent): void {
    // By a double click's second half, the next supplier's button may have taken this one's place.
    if (clicks > 1) return;
    if (chosen.some(({ supplier, items }) => supplier && items.some(faultOf))) {
      document.querySelector<HTMLElement>('main [aria-invalid=true]')?.focus();
      return;
    }
    place.mutate(ordersOf(chosen, notes), {
      onSuccess({ orders }, ordered) {
        forget(ordered);
        setMade([...made, ...orders.toReversed()]);
      },
      onSettled: () => outcome.current?.focus(),
    });
  }

  const rowsOf = ({ items }: Group): ReactNode =>
    items.map((item) => (
      <ItemRow
        key={item.row.productId}
        item={item}
        suppliers={suppliers}
        focus={moved?.productId === item.row.productId ? moved.focus : undefined}
        onChange={(fields) => change(item.row.productId, fields)}
      />
    ));

  return (
    <Page size="dense" title={admin('frame.toBuy')} lead={t('lead')}>
      <div ref={outcome} tabIndex={-1} className={styles.outcome}>
        <MadeOrders orders={made} />
        <Failure error={place.error} />
      </div>
      <ReadState query={query} />
      {list && (
        <div className={styles.tools}>
          <div>
            <Finder
              takesEnter
              label={t('add')}
              none={t('notFound')}
              toCall={(search) => api('GET /admin/products', { query: search })}
              describe={({ name, sku, stock }) => [
                name,
                [sku, stock !== null && t('why.stock', { stock })].filter(Boolean).join(' · '),
              ]}
              onChoose={({ id }) => add(id)}
            />
          </div>
          {ready.length > 0 && (
            <Button icon="truck" disabled={isBusy} onClick={(event) => order(groups, event)}>
              {t('orderAll', { count: ready.length })}
            </Button>
          )}
        </div>
      )}
      {addedIds.length >= MAX_ADDED && (
        <Notice tone="warning">{t('addedTooMany', { max: MAX_ADDED })}</Notice>
      )}
      {total > PAGE_SIZE && <Notice tone="info">{t('paged', { shown: PAGE_SIZE, total })}</Notice>}
      {list && groups.length === 0 && (
        <Empty icon="check" title={t('empty.title')} text={t('empty.text')}>
          <ButtonLink look="secondary" to="/admin/purchase-orders?state=open">
            {t('empty.coming')}
          </ButtonLink>
        </Empty>
      )}
      {groups.map((group) => {
        const { supplier } = group;
        return supplier ? (
          <SupplierGroup
            key={supplier.id}
            {...{ group, supplier, isBusy }}
            note={notes[supplier.id] ?? ''}
            onNote={(note) => writeNote(supplier.id, note)}
            onOrder={(event) => order([group], event)}
          >
            {rowsOf(group)}
          </SupplierGroup>
        ) : (
          <WithoutSupplier
            key="none"
            suppliers={suppliers}
            onChooseForAll={(supplierId) =>
              group.items.forEach(({ row }) => change(row.productId, { supplierId }))
            }
          >
            {rowsOf(group)}
          </WithoutSupplier>
        );
      })}
      <UnpaidPanel rows={unpaid} onAdd={add} />
      <Pager total={total} pageSize={PAGE_SIZE} />
    </Page>
  );
}
