import type { StaffMember } from '@rigshop/contracts/gateway';
import type { BulkOutcome, BulkStep } from '@rigshop/contracts/orders';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Dependencies } from '../dependencies';
import { commitChange, momentOf } from '../lifecycle/commit-change';
import { takeStep } from '../lifecycle/fulfilling';
import { unlessStale } from '../lifecycle/unless-stale';

/** Each order in its own transaction. A step that is already taken is no refusal, so the call can be repeated. */
export async function stepMany(
  dependencies: Dependencies,
  { state, courier, orders }: BulkStep,
  staff: StaffMember,
): Promise<BulkOutcome[]> {
  const moment = await momentOf(dependencies);
  const outcomes: BulkOutcome[] = [];
  for (const { id, ...parcel } of orders) {
    const step = { state, courier, ...parcel };
    try {
      await commitChange(
        dependencies,
        { params: { orderId: id }, staff },
        unlessStale(step, takeStep(step, moment)),
      );
      outcomes.push({ id, refusal: null });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      outcomes.push({ id, refusal: error.toReply() });
    }
  }
  return outcomes;
}
