import type { ServiceOrder } from '@rigshop/contracts/orders';
import { api } from '@rigshop/shell-api/client';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';
import { DialogButton } from './dialog';
import { Failure } from './failure';
import { useJobText } from './job-texts';
import { isSlotLost, SlotPicker } from './slot-picker';
import { useChange } from './use-change';

type Booking = Pick<ServiceOrder, 'id' | 'serviceId' | 'slot'>;

function Mover({ job, onMoved }: { job: Booking; onMoved: () => void }): ReactNode {
  const t = useJobText();
  const booked = job.slot?.start ?? '';
  const [start, setStart] = useState(booked);
  const [opened] = useState(booked);
  const move = useChange(
    (seen: string) =>
      api('POST /service-orders/:orderId/slot', {
        params: { orderId: job.id },
        body: { slot: start || null, was: { slot: seen || null } },
      }),
    t('slot.saved'),
    onMoved,
  );
  const save = (): void =>
    move.mutate(move.isError ? booked : opened, {
      onError: (error) => isSlotLost(error) && setStart(booked),
    });
  return (
    <>
      <SlotPicker serviceId={job.serviceId} value={start} onChange={setStart} />
      <Failure error={move.error} />
      <Button disabled={move.isPending || start === booked} onClick={save}>
        {t('slot.save')}
      </Button>
    </>
  );
}

export function MoveSlot({
  job,
  look,
}: { job: Booking } & Pick<ComponentProps<typeof Button>, 'look'>): ReactNode {
  const t = useJobText();
  return (
    <DialogButton look={look} label={job.slot ? t('slot.move') : t('slot.choose')}>
      {(close) => <Mover job={job} onMoved={close} />}
    </DialogButton>
  );
}
