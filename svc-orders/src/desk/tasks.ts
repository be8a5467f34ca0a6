import type { ParcelStage } from '@rigshop/contracts/couriers';
import type { JobState, OrderTask } from '@rigshop/contracts/orders';
import {
  ADDRESS_FLAGS,
  isOpenReturn,
  isPaidToCourier,
  isVoid,
  MONEY_FLAGS,
} from '@rigshop/contracts/order-rules';
import type { Day } from '@rigshop/romania/calendar';
import { awaitsGoods } from '../backorders/awaited';
import { flagsOf } from '../lifecycle/flags';
import type { Order } from '../lifecycle/order';
import { balance, isCovered, isInShop, paymentStateOf } from '../lifecycle/status';
import { nextSteps } from '../lifecycle/transitions';
import { awaitsCourier, isWatched } from '../shipments/awb-state';

/** In the other states a job waits for its customer or for a supplier. */
const ON_THE_BENCH: JobState[] = ['received', 'diagnosed', 'in_repair', 'quality_check'];

export function claimDueBy(order: Order): Day | null {
  const claim = order.job?.claim;
  return claim && claim.outcome === null && isInShop(order) ? claim.dueBy : null;
}

export function deadlineOf(order: Order): Day | null {
  const days = [claimDueBy(order), ...order.returns.filter(isOpenReturn).map(({ refundBy }) => refundBy)];
  return days.filter((day) => day !== null).toSorted()[0] ?? null;
}

/** The lines of Today that an order is on. */
export function tasksOf(order: Order): OrderTask[] {
  const { details, job, fulfilmentState: state } = order;
  const [flags, steps] = [flagsOf(order), nextSteps(order)];
  const isCash = details.paymentMethod === 'cash';
  const invoiceWaits = flags.includes('billing_address_missing') && order.wasPaid;
  const watched = order.awbs.filter((awb) => isWatched(order, awb));
  const isAt = (stage: ParcelStage): boolean => watched.some((awb) => awb.stage === stage);
  const waits: Record<OrderTask, boolean> = {
    confirm_payment: !isVoid(order) && paymentStateOf(order) === 'claimed',
    decide_money: MONEY_FLAGS.some((flag) => flags.includes(flag)) || flags.includes('till_unfinished'),
    confirm_order: steps.includes('confirmed'),
    ship: steps.includes('shipped') && !steps.includes('confirmed') && !awaitsGoods(order),
    prepare: steps.includes('ready_for_pickup') && (isCash || isCovered(order) || !!order.paymentTerms),
    await_goods: !job && awaitsGoods(order),
    fix_address: ADDRESS_FLAGS.some((flag) => flags.includes(flag)) || invoiceWaits,
    fix_awb: flags.includes('awb_outdated') || isAt('cancelled') || order.awbs.some(awaitsCourier),
    parcel_failed: isAt('failed_attempt'),
    parcel_in_locker: watched.some(({ stage, purpose }) => stage === 'in_locker' && purpose !== 'return'),
    parcel_returning: isAt('returning'),
    parcel_silent: watched.some(({ silentDays }) => silentDays > 0),
    with_courier: isCash && (state === 'shipped' || isPaidToCourier(order)) && balance(order).outstanding > 0,
    settle_return: flags.includes('return_open'),
    settle_claim: claimDueBy(order) !== null,
    call_back: job?.state === 'scheduled' && !job.slot,
    work_on: !!job && ON_THE_BENCH.includes(job.state),
  };
  return (Object.keys(waits) as OrderTask[]).filter((task) => waits[task]);
}
