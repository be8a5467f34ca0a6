import type { StaffMember } from '@rigshop/contracts/gateway';
import type { NewServiceOrder, OrderDetails, WalkIn } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { toBani } from '@rigshop/money';
import { readAddress } from '@rigshop/romania/address';
import { audit } from '@rigshop/service-kit/outbox';
import type { Sender } from '../checkout/sender';
import { Orders } from '../db/schema';
import { withNamedPayer } from '../lifecycle/billable';
import { changeOrder, type Decision } from '../lifecycle/change-order';
import type { Cipher } from '@rigshop/service-kit/cipher';
import type { NewJob } from './open-job';

function detailsOf(given: Omit<NewServiceOrder, 'licenseKey'> | WalkIn, language: Language): OrderDetails {
  const { fullName, email, phone, billingAddress: billing } = given;
  return withNamedPayer({
    fullName,
    email,
    phone,
    language: given.language ?? language,
    company: given.company ?? null,
    deliveryMethod: 'pickup',
    paymentMethod: 'cash',
    shippingAddress: null,
    billingAddress: billing ? readAddress(billing.address, billing.city, billing.county) : null,
    notes: given.notes ?? '',
  });
}

function noteBooking(serviceId: number, serviceOrderId: string): Decision {
  return ({ kind, pricing, bookings }) =>
    kind === 'product' && pricing.lines.some(({ type, id }) => type === 'service' && id === serviceId)
      ? { event: 'updated', fields: { bookings: { ...bookings, [serviceId]: serviceOrderId } } }
      : null;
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
      if (productOrderId && (await sql.existsBy(Orders, { id: productOrderId })))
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
    alongside: (sql, { id }) => audit(sql, staff, { action: 'job.walk-in', subject: id, details: {} }),
  };
}
