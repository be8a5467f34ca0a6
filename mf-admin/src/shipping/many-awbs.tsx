import type { CourierName } from '@rigshop/contracts/couriers';
import type { AdminOrder, CourierDesk, ShipmentOutcome } from '@rigshop/contracts/orders';
import { ApiFailure, Link, useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { Dialog } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField } from '@rigshop/ui/fields';
import { Hint, Stack } from '@rigshop/ui/layout';
import { write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { parcelOf } from '../orders/parcel-form';
import { OptionFields, useUsualOptions, type AwbOptions } from './awb-fields';
import { LabelButtons } from './labels';
import { courierOptions } from './use-couriers';
import { useRefusal } from './use-refusal';

/** Few enough that a slow courier still answers them within one call. */
const PER_CALL = 24;

/** It is flagged, or someone kept a part of it back. */
function needsLook({ flags, partlyShipped }: AdminOrder): boolean {
  return partlyShipped || flags.some((flag) => flag !== 'billing_address_missing');
}

function Outcomes({ outcomes }: { outcomes: ShipmentOutcome[] }): ReactNode {
  const { t } = useTranslation('admin');
  const refusalOf = useRefusal();
  const made = outcomes.filter(({ shipment }) => shipment).map(({ orderId }) => orderId);
  return (
    <Stack>
      {made.length > 0 && (
        <>
          <Notice tone="success">{t('shipping.many.made', { awbs: made.length })}</Notice>
          <Actions>
            <LabelButtons orders={made} label={t('shipping.labels')} look="primary" atOnce />
          </Actions>
        </>
      )}
      {outcomes.map(({ orderId: id, refusal }) => {
        const error = refusal && new ApiFailure(409, refusal);
        return (
          error && (
            <div key={id}>
              <Link to={`/admin/orders/${id}`}>{t('order.title.product', { id })}</Link>
              <Failure error={error} meanings={refusalOf(error)} />
            </div>
          )
        );
      })}
    </Stack>
  );
}

interface ManyProps {
  orders: AdminOrder[];
  couriers: CourierDesk[];
  onClose: (outcomes: ShipmentOutcome[]) => void;
}

/** After a failure the same button sends all again, and those that were made answer with their AWB. */
export function ManyAwbsDialog({ orders: chosen, couriers, onClose }: ManyProps): ReactNode {
  const { t } = useTranslation('admin');
  const doubtful = chosen.filter(needsLook);
  const orders = chosen.filter((order) => !doubtful.includes(order));
  const [outcomes, setOutcomes] = useState<ShipmentOutcome[]>([]);
  const form = useForm<AwbOptions & { courier: CourierName }>({
    defaultValues: { ...useUsualOptions(), courier: couriers[0]?.courier },
  });
  const change = useMutation({
    async mutationFn(): Promise<void> {
      setOutcomes([]);
      for (let from = 0; from < orders.length; from += PER_CALL) {
        const some = orders
          .slice(from, from + PER_CALL)
          .map((order) => ({ id: order.id, was: parcelOf(order) }));
        const call = api('POST /admin/shipments', { body: { ...form.getValues(), orders: some } });
        const answered = await (from + PER_CALL < orders.length ? send(call) : write(call));
        setOutcomes((earlier) => [...earlier, ...answered]);
      }
    },
  });
  return (
    <Dialog title={t('shipping.many.title')} onClose={() => onClose(outcomes)}>
      {() =>
        change.isSuccess ? (
          <Outcomes outcomes={outcomes} />
        ) : (
          <ChangeForm
            change={{ ...change, form }}
            submit={t('shipping.many.submit', { orders: orders.length })}
            disabled={orders.length === 0}
            isSearch
          >
            <Hint>{t('shipping.many.text')}</Hint>
            {doubtful.length > 0 && (
              <Notice tone="warning">
                {t('shipping.many.doubtful', { orders: doubtful.map(({ id }) => `#${id}`).join(', ') })}
              </Notice>
            )}
            <Fields>
              <SelectField
                wide
                label={t('shipping.many.courier')}
                options={courierOptions(couriers)}
                {...form.register('courier')}
              />
              <OptionFields />
            </Fields>
            <output>
              {change.isPending &&
                t('shipping.many.progress', { done: outcomes.length, orders: orders.length })}
            </output>
          </ChangeForm>
        )
      }
    </Dialog>
  );
}
