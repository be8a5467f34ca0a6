import type { AdminOrder, BulkOutcome, FulfilmentStep, ShipmentOutcome } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { ApiFailure, Link, showToast, useTranslation, type Page } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonAnchor } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, Fields, TextField } from '@rigshop/ui/fields';
import { Facts, Hint } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { IfMay } from '../session/if-may';
import { ManyAwbsDialog } from '../shipping/many-awbs';
import { useCouriers } from '../shipping/use-couriers';
import styles from './bulk-bar.module.css';
import { CourierFields, parcelOf, typedParcel, useParcelForm } from './parcel-form';
import type { Selection } from './use-selection';

const STEPS = ['confirmed', 'ready_for_pickup', 'shipped', 'delivered', 'picked_up', 'cancelled'] as const;

function ExportLink({ query, children }: { query: URLSearchParams; children: string }): ReactNode {
  return (
    <IfMay call="GET /admin/order-exports">
      <ButtonAnchor
        look="small"
        icon="download"
        href={api('GET /admin/order-exports', { query: query.toString() }).address}
        download
      >
        {children}
      </ButtonAnchor>
    </IfMay>
  );
}

interface ListToolsProps {
  page: Page<AdminOrder>;
  selection: Selection;
  query: URLSearchParams;
  children: ReactNode;
}

export function ListTools({ page: { rows, total }, selection, query, children }: ListToolsProps): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <div className={styles.tools}>
      {rows.length > 0 && (
        <Checkbox
          label={t('bulk.page', { shown: rows.length, total: total.toLocaleString('ro-RO') })}
          checked={rows.every(({ id }) => selection.has(id))}
          onChange={({ target }) => selection.set(rows, target.checked)}
        />
      )}
      <Actions>
        {rows.length > 0 && <ExportLink query={query}>{t('bulk.exportAll')}</ExportLink>}
        {children}
      </Actions>
    </div>
  );
}

/** A scanner ends each number with Enter, which moves on to the next parcel instead of sending the form. */
function toNextField(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const controls = [...(event.currentTarget.form?.elements ?? [])] as HTMLElement[];
  controls[controls.indexOf(event.currentTarget) + 1]?.focus();
}

interface StepFormProps {
  state: FulfilmentStep;
  orders: AdminOrder[];
  passedOver: number;
  onDone: (outcomes: BulkOutcome[]) => void;
}

function StepForm({ state, orders, passedOver, onDone }: StepFormProps): ReactNode {
  const { t } = useTranslation('admin');
  const form = useParcelForm();
  const [numbers, setNumbers] = useState<Record<string, string>>({});
  const parcels = orders.map((order) => ({
    id: order.id,
    trackingNumber: numbers[order.id],
    was: parcelOf(order),
  }));
  const isCancelling = state === 'cancelled';
  const take = useChange(
    () =>
      api('POST /admin/order-steps', {
        body: { state, courier: typedParcel(form).courier, orders: parcels },
      }),
    undefined,
    onDone,
  );
  return (
    <ChangeForm
      change={take}
      submit={t('bulk.apply', { orders: orders.length })}
      look={isCancelling ? 'danger' : 'primary'}
    >
      {passedOver > 0 && <Hint>{t('bulk.passedOver', { orders: passedOver })}</Hint>}
      {isCancelling && <Notice tone="warning">{t('bulk.cancelText')}</Notice>}
      {state === 'shipped' ? (
        <>
          <Fields>
            <CourierFields form={form} />
          </Fields>
          {orders.map(({ id, fullName }) => (
            <TextField
              key={id}
              label={t('bulk.trackingNumber', { id, name: fullName })}
              maxLength={60}
              autoComplete="off"
              onKeyDown={toNextField}
              onChange={({ target }) => setNumbers({ ...numbers, [id]: target.value })}
            />
          ))}
        </>
      ) : (
        <Facts rows={orders.map(({ id, fullName, total }) => [`#${id}`, `${fullName} · ${lei(total)}`])} />
      )}
    </ChangeForm>
  );
}

/** Offers each step that some of the selected orders allow. Those that were refused stay selected, with the reason. */
export function BulkBar({ selection, shown }: { selection: Selection; shown: AdminOrder[] }): ReactNode {
  const { t } = useTranslation('admin');
  const [refused, setRefused] = useState<BulkOutcome[]>([]);
  const couriers = useCouriers();
  const [labelling, setLabelling] = useState<AdminOrder[]>();
  const orders = selection.orders.map((held) => shown.find(({ id }) => id === held.id) ?? held);
  if (orders.length === 0) return null;

  const shippable = orders.filter(({ nextSteps }) => nextSteps.includes('shipped'));

  function finishLabelling(outcomes: ShipmentOutcome[]): void {
    setLabelling(undefined);
    selection.set(
      orders.filter(({ id }) => outcomes.some(({ orderId, shipment }) => orderId === id && shipment)),
      false,
    );
  }
  function finish(outcomes: BulkOutcome[]): void {
    const done = orders.filter((order) => outcomes.some(({ id, refusal }) => id === order.id && !refusal));
    if (done.length > 0) showToast(t('bulk.done', { orders: done.length }));
    setRefused(outcomes.filter(({ refusal }) => refusal));
    selection.set(done, false);
  }
  return (
    <>
      {refused.map(
        ({ id, refusal }) =>
          refusal &&
          selection.has(id) && (
            <div key={id}>
              <Link to={`/admin/orders/${id}`}>{t('order.title.product', { id })}</Link>
              <Failure error={new ApiFailure(409, refusal)} />
            </div>
          ),
      )}
      <section className={styles.bar} aria-label={t('bulk.title')}>
        <strong>{t('bulk.selected', { orders: orders.length })}</strong>
        {couriers.length > 0 && shippable.length > 0 && (
          <Button look="small" icon="truck" onClick={() => setLabelling(shippable)}>
            {t('shipping.many.title')} ({shippable.length})
          </Button>
        )}
        {STEPS.map((state) => {
          const able = orders.filter(({ nextSteps }) => nextSteps.includes(state));
          const label = t(`bulk.step.${state}`);
          return (
            able.length > 0 && (
              <DialogButton key={state} look="small" label={`${label} (${able.length})`} title={label}>
                {(close) => (
                  <StepForm
                    state={state}
                    orders={able}
                    passedOver={orders.length - able.length}
                    onDone={(outcomes) => {
                      close();
                      finish(outcomes);
                    }}
                  />
                )}
              </DialogButton>
            )
          );
        })}
        <ExportLink query={new URLSearchParams({ kind: 'any', ids: orders.map(({ id }) => id).join() })}>
          {t('export')}
        </ExportLink>
        <Button look="small" onClick={() => selection.set(orders, false)}>
          {t('bulk.clear')}
        </Button>
      </section>
      {labelling && <ManyAwbsDialog orders={labelling} couriers={couriers} onClose={finishLabelling} />}
    </>
  );
}
