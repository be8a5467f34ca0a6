import type { StaffMember } from '@rigshop/contracts/gateway';
import {
  detailsOfJob,
  type NewServiceOrder,
  type OrderDetails,
  type WalkIn,
} from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { toBani } from '@rigshop/money';
import type { Cipher } from '@rigshop/service-kit/cipher';
import { audit } from '@rigshop/service-kit/outbox';
import { readCustomer } from '../checkout/read-details';
import type { Sender } from '../checkout/sender';
import { readOrders } from '../db/order-store';
import { withValidPayer } from '../lifecycle/billable';
import { changeOrder } from '../lifecycle/change-order';
import type { Decision } from '../lifecycle/order';
import type { NewJob } from './open-job';

function detailsOf(given: Omit<NewServiceOrder, 'licenseKey'> | WalkIn, language: Language): OrderDetails {
  return withValidPayer(detailsOfJob(readCustomer(given, language)));
}

function noteBooking(serviceId: number, bookingId: string): Decision {
  return ({ kind, lines }) => {
    const booked = lines.find(({ type, id }) => type === 'service' && id === serviceId);
    if (kind !== 'product' || !booked) return null;
    const noted = lines.map((line) => (line === booked ? { ...line, bookingId } : line));
    return { event: 'updated', fields: { lines: noted } };
  };
}

export function booking(sent: NewServiceOrder, sender: Sender, language: Language, cipher: Cipher): NewJob {
  const { licenseKey, ...given } = sent;
  const { serviceId, slot, pcPrice, productOrderId } = given;
  return {
    // The request's hash is kept for ever, so the licence key stays out of it.
    request: { ...sender, body: given },
    details: detailsOf(given, language),
    serviceId,
    slot,
    pcPrice: pcPrice === undefined ? null : toBani(pcPrice),
    licenseKey: licenseKey ? cipher.encrypt(licenseKey) : null,
    async alongside(sql, { id }) {
      if (productOrderId && (await readOrders(sql, [productOrderId])).length > 0)
        await changeOrder(sql, productOrderId, noteBooking(serviceId, id), null);
    },
  };
}

export function walkIn(given: WalkIn, sender: Sender, staff: StaffMember): NewJob {
  return {
    request: { ...sender, body: given },
    details: detailsOf(given, given.language),
    serviceId: given.serviceId,
    intake: given.intake,
    alongside: (sql, { id }) => audit(sql, staff, 'job.walk-in', id),
  };
}
