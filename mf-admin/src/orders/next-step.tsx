import { USUAL_STEPS } from '@rigshop/contracts/order-rules';
import type { AdminOrder, FulfilmentChange } from '@rigshop/contracts/orders';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Failure } from '@rigshop/ui/failure';
import { Fields, StackedForm, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useUnsaved } from '@rigshop/ui/unsaved';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ConfirmButton } from '../forms/confirm-button';
import { SerialsNeeded } from '../serials/serials-needed';
import { AwbDialog } from '../shipping/awb-dialog';
import { useCouriers } from '../shipping/use-couriers';
import { buttonLook, type OrderWork } from './order-work';
import { CourierFields, parcelOf, typedParcel, useParcelForm } from './parcel-form';

function stepCall({ id: orderId }: AdminOrder, body: FulfilmentChange): Call {
  return api('POST /admin/orders/:orderId/fulfilment', { params: { orderId }, body });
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
  { flags, withdrawnUnpaid, partlyShipped, paymentMethod }: AdminOrder,
  next: OrderWork['next'],
): 'withdrawnUnpaid' | 'nothingLeft' | 'awaitsReturn' | 'awaitsRamburs' | 'awaitsPayment' {
  if (withdrawnUnpaid) return 'withdrawnUnpaid';
  if (next === 'cancel') return 'nothingLeft';
  if (flags.includes('return_open')) return 'awaitsReturn';
  return partlyShipped && paymentMethod === 'cash' ? 'awaitsRamburs' : 'awaitsPayment';
}

function AwaitedGoods({ order: { id, goodsDueOn, nextSteps } }: { order: AdminOrder }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  return (
    <>
      <Hint>
        {t('step.awaitsGoods')} {goodsDueOn && t('step.goodsDue', { day: formatDate(goodsDueOn, language) })}
      </Hint>
      {nextSteps.includes('shipped') && (
        <Actions>
          <ButtonLink look="secondary" to={`/admin/packing/${id}`}>
            {t('step.packRest')}
          </ButtonLink>
        </Actions>
      )}
    </>
  );
}

/** Offers the steps that the server allows, the usual one first. */
export function NextStep({ work }: { work: OrderWork }): ReactNode {
  const { order, next, parcels } = work;
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const form = useParcelForm();
  const take = useChange((change: FulfilmentChange) => stepCall(order, change), t('order.updated'));
  const unsaved = useUnsaved();
  const [isMakingAwb, setMakingAwb] = useState(false);
  const hasCourier = useCouriers().length > 0;
  // Of several parcels, each ends by its own buttons.
  const isSplit = order.partlyShipped || order.shipmentCount > 1;
  const allowed = order.nextSteps.filter((step) => !isSplit || step === 'shipped');
  const steps = allowed.filter(
    (step) => USUAL_STEPS.includes(step) && !(step === 'shipped' && order.awaitsGoods),
  );
  const shipsByAwb = hasCourier && steps[0] === 'shipped';
  const dialog = isMakingAwb && <AwbDialog order={order} onClose={() => setMakingAwb(false)} />;
  const isShown = allowed.length > 0 || order.reopenable || order.partlyShipped;

  const panel = (
    <Panel title={t('order.next')}>
      {order.awaitsGoods && <AwaitedGoods order={order} />}
      {steps.length === 0 && !order.reopenable && !order.awaitsGoods && (
        <Hint>{t(`step.${whyNoStep(order, next)}`)}</Hint>
      )}
      {order.payBy && <Hint>{t('step.expires', { time: formatDateTime(order.payBy, language) })}</Hint>}
      {steps.includes('confirmed') && <Hint>{t('step.confirmText')}</Hint>}
      {steps.includes('delivered') && parcels[0]?.awb && <Hint>{t('shipping.tracked')}</Hint>}
      {order.reopenable && <Hint>{t('step.reopenText')}</Hint>}
      {(steps.includes('shipped') || steps.includes('picked_up')) && <SerialsNeeded work={work} />}
      {steps.includes('shipped') && (
        <Actions>
          {hasCourier && (
            <Button
              look={shipsByAwb ? buttonLook(next, 'step') : 'secondary'}
              icon="truck"
              onClick={() => setMakingAwb(true)}
            >
              {t('shipping.makeAwb')}
            </Button>
          )}
          <ButtonLink look="secondary" to={`/admin/packing/${order.id}`}>
            {t('shipping.packByScanner')}
          </ButtonLink>
        </Actions>
      )}
      {steps.includes('shipped') && <Hint>{t('shipping.orByHand')}</Hint>}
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
            look={position === 0 && !shipsByAwb ? buttonLook(next, 'step') : 'secondary'}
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
          (state) => allowed.includes(state) && <EndSaleButton key={state} order={order} state={state} />,
        )}
        {order.nextSteps.includes('cancelled') && (
          <CancelOrder order={order} look={next === 'cancel' ? 'primary' : 'quiet'} />
        )}
      </Actions>
    </Panel>
  );
  return (
    <>
      {isShown && panel}
      {dialog}
    </>
  );
}
