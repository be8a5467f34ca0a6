import type { ServiceOrder } from '@rigshop/contracts/orders';
import { sendJson, showToast } from '@rigshop/shell-api';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';
import { DialogButton } from './dialog';
import { Failure, hasCode } from './failure';
import { useJobTexts } from './job-texts';
import { isSlotLost, SlotPicker } from './slot-picker';

type Booking = Pick<ServiceOrder, 'id' | 'serviceId' | 'slot'>;

function Mover({ job, onMoved }: { job: Booking; onMoved: () => void }): ReactNode {
  const texts = useJobTexts().slot;
  const queries = useQueryClient();
  const booked = job.slot?.start ?? '';
  const [start, setStart] = useState(booked);
  const [opened] = useState(booked);
  const move = useMutation({
    mutationFn: (seen: string) =>
      sendJson(`/api/service-orders/${job.id}/slot`, { slot: start || null, was: { slot: seen || null } }),
    async onSettled(_reply, error) {
      if (isSlotLost(error)) setStart(booked);
      void queries.invalidateQueries({ queryKey: ['slots'] });
      if (hasCode(error, 'changed_meanwhile')) void queries.invalidateQueries({ queryKey: ['order'] });
      if (error) return;
      await queries.invalidateQueries({ queryKey: ['order'] });
      showToast(texts.saved);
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
        {texts.save}
      </Button>
    </>
  );
}

export function MoveSlot({
  job,
  look,
}: { job: Booking } & Pick<ComponentProps<typeof Button>, 'look'>): ReactNode {
  const texts = useJobTexts().slot;
  return (
    <DialogButton look={look} label={job.slot ? texts.move : texts.choose}>
      {(close) => <Mover job={job} onMoved={close} />}
    </DialogButton>
  );
}
