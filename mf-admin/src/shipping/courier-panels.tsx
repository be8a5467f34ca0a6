import { COURIERS } from '@rigshop/contracts/couriers';
import type { CourierDesk } from '@rigshop/contracts/orders';
import { sum } from '@rigshop/money';
import { addWorkingDays, dayOf, instantOf, rollToWorkingDay } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { ReadState } from '../lists/read-state';
import { LabelButtons } from './labels';
import { useRefusal } from './use-refusal';

const USUAL_HOURS = { from: '15:00', to: '18:00' };

function usualDay(now: Date): string {
  const today = dayOf(now);
  return now < instantOf(today, USUAL_HOURS.from) ? rollToWorkingDay(today) : addWorkingDays(today, 1);
}

function PickupForm({ desk: { courier }, onDone }: { desk: CourierDesk; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const refusalOf = useRefusal();
  const [day] = useState(() => usualDay(new Date()));
  const order = useChangeForm(
    { day, ...USUAL_HOURS },
    (body) => api('POST /admin/couriers/:courier/pickups', { params: { courier }, body }),
    t('shipping.pickup.done'),
    onDone,
  );
  const meanings = { ...refusalOf(order.error), invalid_request: t('shipping.pickup.past') };
  return (
    <ChangeForm change={order} submit={t('shipping.pickup.order')} meanings={meanings}>
      <Fields>
        <TextField wide type="date" label={t('shipping.pickup.day')} {...order.filled('day')} />
        <TextField type="time" label={t('shipping.pickup.from')} {...order.filled('from')} />
        <TextField type="time" label={t('shipping.pickup.to')} {...order.filled('to')} />
      </Fields>
      <Hint>{t('shipping.pickup.text')}</Hint>
    </ChangeForm>
  );
}

function CourierPanel({ desk }: { desk: CourierDesk }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { courier, waiting, pickup, needsPickup } = desk;
  return (
    <Panel title={COURIERS[courier].name}>
      <Facts
        rows={[
          [t('shipping.waiting'), String(waiting)],
          [
            t('shipping.pickup.ordered'),
            pickup && `${formatDate(pickup.day, language)}, ${pickup.from}–${pickup.to}`,
          ],
        ]}
      />
      {needsPickup && (
        <>
          <Notice tone="warning">{t('shipping.pickup.needed')}</Notice>
          <Actions>
            <DialogButton look="primary" label={t('shipping.pickup.order')}>
              {(close) => <PickupForm desk={desk} onDone={close} />}
            </DialogButton>
          </Actions>
        </>
      )}
    </Panel>
  );
}

export function CourierPanels(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useRead(api('GET /admin/couriers'), { refetchInterval: 10_000 });
  const unprinted = sum(query.data?.map((desk) => desk.unprinted) ?? []);
  return (
    <>
      <ReadState query={query} />
      {query.data?.length === 0 && <Notice tone="info">{t('shipping.noCourier')}</Notice>}
      {unprinted > 0 && (
        <Panel title={t('shipping.unprinted', { labels: unprinted })}>
          <Actions>
            <LabelButtons label={t('shipping.labels')} look="secondary" />
          </Actions>
        </Panel>
      )}
      {query.data?.map((desk) => (
        <CourierPanel key={desk.courier} desk={desk} />
      ))}
    </>
  );
}
