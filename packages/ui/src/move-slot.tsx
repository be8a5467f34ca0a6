import type { ServiceOrder } from '@rigshop/contracts/orders';
import { showToast } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { useMutation } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';
import { DialogButton } from './dialog';
import { Failure } from './failure';
import { useJobText } from './job-texts';
import { write } from './queries';
import { isSlotLost, SlotPicker } from './slot-picker';

type Booking = Pick<ServiceOrder, 'id' | 'serviceId' | 'slot'>;

function Mover({ job, onMoved }: { job: Booking; onMoved: () => void }): ReactNode {
  const t = useJobText();
  const booked = job.slot?.start ?? '';
  const [start, setStart] = useState(booked);
  const [opened] = useState(booked);
  const move = useMutation({
    mutationFn: (seen: string) =>
      write(
        api('POST /service-orders/:orderId/slot', {
          params: { orderId: job.id },
          body: { slot: start || null, was: { slot: seen || null } },
        }),
      ),
    onError: (error) => isSlotLost(error) && setStart(booked),
    onSuccess() {
      showToast(t('slot.saved'));
      onMoved();
    },
  });
  return (
    <>
      <SlotPicker serviceId={job.serviceId} value={start} onChange={setStart} />
      <Failure error={move.error} />
      <Button
        disabled={move.isPending || start === booked}
        onClick={() => move.mutate(move.isError ? booked : opened)}
      >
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
