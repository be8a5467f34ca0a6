import type { AdminOrder, FulfilmentChange } from '@rigshop/contracts/orders';
import { sendJson, showToast, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';

/** Offers the steps that the server allows, the usual one first. */
export function NextStep({ order }: { order: AdminOrder }): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const { register, getValues } = useForm<Omit<FulfilmentChange, 'state'>>();
  const take = useMutation({
    mutationFn: (change: FulfilmentChange) => sendJson(`/api/admin/orders/${order.id}/fulfilment`, change),
    onSuccess: () => showToast(t('step.done')),
    onSettled: () => queries.invalidateQueries({ queryKey: ['order'] }),
  });
  const steps = order.nextSteps.filter((step) => step !== 'cancelled');
  if (steps.length === 0) return null;

  return (
    <Panel title={t('order.next')}>
      {steps.includes('shipped') && (
        <Fields>
          <TextField label={t('step.courier')} maxLength={60} {...register('courier')} />
          <TextField label={t('step.trackingNumber')} maxLength={60} {...register('trackingNumber')} />
        </Fields>
      )}
      <Failure error={take.error} />
      <Actions>
        {steps.map((state, position) => (
          <Button
            key={state}
            look={position === 0 ? 'primary' : 'secondary'}
            disabled={take.isPending}
            onClick={() => take.mutate({ ...getValues(), state })}
          >
            {t(`step.${state}`)}
          </Button>
        ))}
      </Actions>
    </Panel>
  );
}
