import { USUAL_STEPS } from '@rigshop/contracts/order-rules';
import type { AdminOrder, FulfilmentChange } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useSettings, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Failure } from '@rigshop/ui/failure';
import { Fields, SelectField, StackedForm, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useUnsaved } from '@rigshop/ui/unsaved';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { useForm, useWatch, type UseFormReturn } from 'react-hook-form';
import { ChangeButton } from '../forms/change-button';
import { ConfirmButton } from '../forms/confirm-button';
import { buttonLook, type OrderWork } from './order-work';

interface Parcel {
  /** One of the settings' couriers, or empty for another. */
  courier: string;
  otherCourier: string;
  trackingNumber: string;
}

function stepCall({ id: orderId }: AdminOrder, body: FulfilmentChange): Call {
  return api('POST /admin/orders/:orderId/fulfilment', { params: { orderId }, body });
}

/** Sent as `was`, so that a colleague's parcel is kept, and a unit that they have just refunded does not leave. */
export function parcelOf({ courier, trackingNumber, unitsOffSale }: AdminOrder): Record<string, unknown> {
  return { courier, trackingNumber, unitsOffSale };
}

export function useParcelForm(): UseFormReturn<Parcel> {
  const { couriers } = useSettings().delivery;
  return useForm<Parcel>({
    defaultValues: { courier: couriers[0]?.name ?? '', otherCourier: '', trackingNumber: '' },
  });
}

export function typedParcel({ getValues }: UseFormReturn<Parcel>): Omit<Parcel, 'otherCourier'> {
  const { courier, otherCourier, trackingNumber } = getValues();
  return { courier: courier || otherCourier, trackingNumber };
}

export function CourierFields({ form: { register, control } }: { form: UseFormReturn<Parcel> }): ReactNode {
  const { t } = useTranslation('admin');
  const { couriers } = useSettings().delivery;
  const isOther = useWatch({ control, name: 'courier' }) === '';
  return (
    <>
      <SelectField label={t('step.courier')} {...register('courier')}>
        {couriers.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
        <option value="">{t('step.otherCourier')}</option>
      </SelectField>
      {isOther && <TextField label={t('step.courierName')} maxLength={60} {...register('otherCourier')} />}
    </>
  );
}

/** These end the sale and reverse its invoice, so they ask first. */
function EndSaleButton({ order, state }: { order: AdminOrder; state: 'refused' | 'lost' }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <ConfirmButton
      isDangerous
      look="quiet"
      label={t(`step.${state}`)}
      call={stepCall(order, { state })}
      done={t('order.updated')}
      submit={t('step.endSale')}
    >
      {t(`step.${state}Text`)}
    </ConfirmButton>
  );
}

/** Why an order has no way forward. */
function whyNoStep(
  { flags, withdrawnUnpaid }: AdminOrder,
  next: OrderWork['next'],
): 'withdrawnUnpaid' | 'nothingLeft' | 'awaitsReturn' | 'awaitsPayment' {
  if (withdrawnUnpaid) return 'withdrawnUnpaid';
  if (next === 'cancel') return 'nothingLeft';
  return flags.includes('return_open') ? 'awaitsReturn' : 'awaitsPayment';
}

/** Offers the steps that the server allows, the usual one first. */
export function NextStep({ work: { order, next } }: { work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const form = useParcelForm();
  const take = useChange((change: FulfilmentChange) => stepCall(order, change), t('order.updated'));
  const unsaved = useUnsaved();
  const steps = order.nextSteps.filter((step) => USUAL_STEPS.includes(step));
  if (order.nextSteps.length === 0 && !order.reopenable) return null;

  return (
    <Panel title={t('order.next')}>
      {steps.length === 0 && !order.reopenable && <Hint>{t(`step.${whyNoStep(order, next)}`)}</Hint>}
      {order.payBy && <Hint>{t('step.expires', { time: formatDateTime(order.payBy, language) })}</Hint>}
      {steps.includes('confirmed') && <Hint>{t('step.confirmText')}</Hint>}
      {order.reopenable && <Hint>{t('step.reopenText')}</Hint>}
      {steps.includes('shipped') && (
        <StackedForm {...unsaved} onSubmit={(event) => event.preventDefault()}>
          <Fields>
            <CourierFields form={form} />
            <TextField
              label={t('step.trackingNumber')}
              maxLength={60}
              autoComplete="off"
              {...form.register('trackingNumber')}
            />
          </Fields>
        </StackedForm>
      )}
      <Failure error={take.error} />
      <Actions>
        {steps.map((state, position) => (
          <Button
            key={state}
            look={position === 0 ? buttonLook(next, 'step') : 'secondary'}
            disabled={take.isPending}
            onClick={() =>
              take.mutate({ state, was: parcelOf(order), ...(state === 'shipped' && typedParcel(form)) })
            }
          >
            {t(`step.${state}`)}
          </Button>
        ))}
        {order.reopenable && (
          <ChangeButton
            look={buttonLook(next, 'reopen')}
            call={api('POST /admin/orders/:orderId/reopen', { params: { orderId: order.id } })}
            done={t('step.reopened')}
            meanings={{ out_of_stock: t('step.noStock'), not_on_sale: t('step.noStock') }}
          >
            {t('step.reopen')}
          </ChangeButton>
        )}
        {(['refused', 'lost'] as const).map(
          (state) =>
            order.nextSteps.includes(state) && <EndSaleButton key={state} order={order} state={state} />,
        )}
        {order.nextSteps.includes('cancelled') && (
          <CancelOrder order={order} look={next === 'cancel' ? 'primary' : 'quiet'} />
        )}
      </Actions>
    </Panel>
  );
}
