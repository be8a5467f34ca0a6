import type { Settings } from '@rigshop/contracts/catalog';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Rehold } from '../checkout/rehold';
import { newTerm } from './term';
import { isReopenable } from './transitions';

/** The order takes its stock again, and keeps its prices. */
export function reopen({ expiry }: Settings, now: Date): Rehold {
  return {
    lines: ({ lines }) =>
      lines.flatMap(({ id, type, quantity }) => (type === 'free' ? [] : { id, type, quantity })),
    mayAwait: 'order',
    decide(order) {
      if (order.fulfilmentState === 'open') return null;
      if (!isReopenable(order))
        throw new ApiError(
          409,
          'not_reopenable',
          'Only an order that expired, and was never invoiced, can be reopened',
        );
      const term = newTerm(expiry[order.details.paymentMethod], now);
      // The units that were set aside went back on sale, and may be someone else's by now.
      const lines = order.lines.map((line) => ({ ...line, units: [] }));
      return { event: 'reopened', fields: { fulfilmentState: 'open', cancelReason: null, term, lines } };
    },
  };
}
