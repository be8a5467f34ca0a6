import type { AdminServiceOrder, JobQuote, Order, QuoteView, ServiceOrder } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import { subtotalOf } from '../checkout/price-order';
import { toAdminOrder, toOrder } from '../lifecycle/views';
import { abilities, jobSteps, type JobOrder } from './transitions';

type OfService = Pick<ServiceOrder, Exclude<keyof ServiceOrder, keyof Order> | 'status' | 'paymentMethod'>;

function toQuoteView(quote: JobQuote, language: Language): QuoteView {
  const lines = quote.lines.map(({ type, id, name, imageUrl, unitPrice, quantity }) => ({
    type,
    productId: type === 'product' ? id : null,
    name: name[language],
    imageUrl,
    price: toRon(unitPrice),
    quantity,
    total: toRon(unitPrice * quantity),
  }));
  return { ...quote, lines, total: toRon(subtotalOf(quote.lines)), declineFee: toRon(quote.declineFee) };
}

function ofService({ details, job }: JobOrder, language: Language): OfService {
  return {
    status: job.state,
    paymentMethod: 'instore',
    phone: details.phone,
    serviceId: job.serviceId,
    serviceName: job.serviceName[language],
    pcPrice: job.pcPrice === null ? null : toRon(job.pcPrice),
    hasLicenseKey: job.licenseKey !== null,
    slot: job.slot,
    intake: job.intake,
    quote: job.quote && toQuoteView(job.quote, language),
    claim: job.claim && { ...job.claim, itemName: job.claim.itemName[language] },
    timeline: job.timeline,
  };
}

export function toServiceOrder(order: JobOrder, language: Language): ServiceOrder {
  return { ...toOrder(order), ...ofService(order, language) };
}

export function toAdminServiceOrder(order: JobOrder, language: Language): AdminServiceOrder {
  return {
    ...toAdminOrder(order),
    ...ofService(order, language),
    jobSteps: jobSteps(order),
    can: abilities(order),
  };
}
