import type { AdminParcel, FulfilmentChange } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { isSplit, ParcelCard, useParcelText } from '@rigshop/ui/parcel';
import type { ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { ConfirmButton } from '../forms/confirm-button';
import { useChangeForm } from '../forms/use-change-form';
import type { OrderWork } from '../orders/order-work';
import { parcelOf } from '../orders/parcel-form';
import { IfMay } from '../session/if-may';
import { LabelButtons } from './labels';
import { ReturnAwbForm } from './return-awb-form';
import { useCouriers } from './use-couriers';

interface ParcelProps {
  work: OrderWork;
  parcel: AdminParcel;
}

function stepCall({ work: { order }, parcel }: ParcelProps, change: FulfilmentChange): Call {
  const body = { ...change, shipment: parcel.shipment ?? undefined, was: parcelOf(order) };
  return api('POST /admin/orders/:orderId/fulfilment', { params: { orderId: order.id }, body });
}

function TrackingForm({ onDone, ...props }: ParcelProps & { onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const { courier, trackingNumber, awb } = props.parcel;
  const correct = useChangeForm(
    { courier: courier ?? '', trackingNumber: trackingNumber ?? '' },
    (typed) => stepCall(props, { state: 'shipped', ...typed }),
    t('order.updated'),
    onDone,
  );
  return (
    <ChangeForm change={correct} submit={t('save')}>
      <Fields>
        <TextField label={t('step.courier')} maxLength={60} {...correct.filled('courier')} />
        <TextField
          label={t('shipping.number')}
          maxLength={60}
          autoComplete="off"
          {...correct.filled('trackingNumber')}
        />
      </Fields>
      <Hint>{t(awb ? 'shipping.correctAwbText' : 'shipping.correctText')}</Hint>
    </ChangeForm>
  );
}

function ParcelButtons({ isOneOfMany, ...props }: ParcelProps & { isOneOfMany: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const { awbId: id, awb, shipment, stage, purpose, nextSteps } = props.parcel;
  return (
    <Actions>
      {id && awb?.state === 'made' && stage === 'created' && <LabelButtons awbId={id} />}
      {id && awb?.isCancellable && (
        <ConfirmButton
          isDangerous
          look={awb.isOutdated ? 'primary' : 'small'}
          label={t('shipping.cancel')}
          submit={t('shipping.cancel')}
          call={api('POST /admin/shipments/:id/cancel', { params: { id } })}
          done={t('shipping.cancelled')}
        >
          {t(purpose === 'delivery' ? 'shipping.cancelText' : 'shipping.cancelReturnText')}
        </ConfirmButton>
      )}
      {shipment !== null && !isVoid(props.work.order) && (
        <DialogButton look="small" label={t('shipping.correct')}>
          {(close) => <TrackingForm {...props} onDone={close} />}
        </DialogButton>
      )}
      {(isOneOfMany ? nextSteps : []).map((state) => (
        <ConfirmButton
          key={state}
          isDangerous={state !== 'delivered'}
          label={t(`step.${state}`)}
          submit={t(`step.${state}`)}
          call={stepCall(props, { state })}
          done={t('order.updated')}
        >
          {t(`shipping.end.${state}`)}
        </ConfirmButton>
      ))}
    </Actions>
  );
}

function Parcel({ place, ...props }: ParcelProps & { place: number | undefined }): ReactNode {
  const { t } = useTranslation('admin');
  const { awb, stage } = props.parcel;
  const waitsFor = awb?.state === 'making' || awb?.state === 'cancelling' ? awb.state : null;
  const facts: [string, ReactNode][] = [
    [t('shipping.ramburs'), !!awb?.ramburs && lei(awb.ramburs)],
    [t('shipping.lastScan'), awb?.lastScan],
  ];
  return (
    <ParcelCard
      parcel={props.parcel}
      place={place}
      facts={facts}
      badge={waitsFor ? <Badge tone="warning">{t(`shipping.state.${waitsFor}`)}</Badge> : undefined}
    >
      {waitsFor && <Hint>{t(`shipping.state.${waitsFor}Text`)}</Hint>}
      {!!awb?.silentDays && <Notice tone="warning">{t('shipping.silent', { count: awb.silentDays })}</Notice>}
      {awb?.isCancellable && stage === 'cancelled' && (
        <Notice tone="warning">{t('shipping.cancelledThere')}</Notice>
      )}
      <IfMay call="POST /admin/orders/:orderId/fulfilment">
        <ParcelButtons {...props} isOneOfMany={place !== undefined} />
      </IfMay>
    </ParcelCard>
  );
}

/** What couriers carry for an order or a job, and the AWBs that bring something from its customer or take it back. */
export function ParcelsPanel({ work }: { work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  const parcelText = useParcelText();
  const { order, parcels, returnAwbs } = work;
  const [courier, ...others] = useCouriers();
  const purposes = (['return', 'send_back'] as const).filter(
    (purpose) =>
      returnAwbs.includes(purpose) &&
      !parcels.some((each) => each.purpose === purpose && each.awb?.isCancellable),
  );
  const isOneOfMany = isSplit(parcels, order.partlyShipped);
  if (parcels.length === 0 && (!courier || purposes.length === 0)) return null;
  return (
    <Panel title={parcelText('title')}>
      {parcels.map((parcel, at) => (
        <Parcel
          key={parcel.awbId ?? parcel.shipment}
          work={work}
          parcel={parcel}
          place={isOneOfMany && parcel.shipment ? at + 1 : undefined}
        />
      ))}
      {courier && purposes.length > 0 && (
        <Actions>
          {purposes.map((purpose) => (
            <DialogButton key={purpose} label={t(`shipping.return.${purpose}`)}>
              {(close) => (
                <ReturnAwbForm work={work} purpose={purpose} couriers={[courier, ...others]} onDone={close} />
              )}
            </DialogButton>
          ))}
        </Actions>
      )}
    </Panel>
  );
}
