import type { IntakeChange, JobChange } from '@rigshop/contracts/orders';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';
import type { Decision } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { abilities, enter, onJob, staffMayChoose, stepNotAllowed, withEntry } from './transitions';

export function takeIn({ was: _was, ...noted }: IntakeChange, now: Date): Decision {
  return onJob((order) => {
    const { job } = order;
    if (!job.intake) {
      const { device, serial = '', condition = '', accessories = '' } = noted;
      if (!device) throw invalid({ device: 'Say what the device is' });
      const intake = { device, serial, condition, accessories, receivedAt: now.toISOString() };
      return enter(order, 'received', now, '', { intake });
    }
    const intake = { ...job.intake, ...noted };
    if (isDeepStrictEqual(intake, job.intake)) return null;
    if (!abilities(order).takeIn) throw stepNotAllowed(job);
    return { event: 'updated', fields: { job: { ...job, intake } } };
  });
}

export function advanceJob({ state, note }: JobChange, now: Date): Decision {
  return onJob((order) => {
    if (order.job.state === state) return null;
    if (!staffMayChoose(order.job, state)) throw stepNotAllowed(order.job);
    if (state === 'collected' && balance(order).outstanding > 0 && !order.paymentTerms)
      throw new ApiError(409, 'order_not_paid', 'Record the payment before the device leaves');
    return enter(order, state, now, note);
  });
}

export function addPublicNote(note: string, now: Date): Decision {
  return onJob(({ job }) =>
    job.timeline.at(-1)?.note === note
      ? null
      : { event: 'updated', fields: { job: withEntry(job, { at: now.toISOString(), state: null, note }) } },
  );
}
