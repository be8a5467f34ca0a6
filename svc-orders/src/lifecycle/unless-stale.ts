import { serialsOf } from '@rigshop/contracts/order-rules';
import type { OrderCorrection } from '@rigshop/contracts/orders';
import { refuseStale, type Edit } from '@rigshop/service-kit/stale';
import type { Decision, Order } from './order';
import { inParts, toAdminOrder } from './views';

/** What staff can edit on an order or a job, under the names that the edits use. */
function editable(row: Order): object {
  const { details, lines, job } = row;
  const { fullName, email, phone, company } = details;
  const { courier, trackingNumber, unitsOffSale, shipmentCount, editCount } = toAdminOrder(row);
  const { intake, quote, slot } = job ?? {};
  return {
    fullName,
    email,
    phone,
    company,
    shippingAddress: inParts(details.shippingAddress),
    billingAddress: inParts(details.billingAddress),
    serials: Object.fromEntries(lines.map((each) => [each.line, serialsOf(each, 'sold', 'returned')])),
    courier,
    trackingNumber,
    unitsOffSale,
    shipmentCount,
    editCount,
    device: intake?.device ?? null,
    serial: intake?.serial ?? null,
    condition: intake?.condition ?? null,
    accessories: intake?.accessories ?? null,
    quoteNumber: quote?.number ?? null,
    slot: slot?.start ?? null,
  };
}

type Body = Pick<Edit, 'was'> & Pick<OrderCorrection, 'serials'>;

/** `was.serials` is by line. What would change nothing undoes nothing, so a repeat is never refused. */
export function unlessStale({ was, serials = [], ...rest }: Body, decide: Decision): Decision {
  const change = { ...rest, serials: Object.fromEntries(serials.map((each) => [each.line, each.serials])) };
  return (order) => {
    const decided = decide(order);
    if (decided && was) refuseStale(editable(order), { change, was }, { byPart: ['serials'] });
    return decided;
  };
}
