import type { PricedLine } from '@rigshop/contracts/catalog';
import { listTotal } from '@rigshop/contracts/order-rules';
import type {
  AdminServiceOrder,
  JobQuote,
  Order,
  QuotedWork,
  QuoteView,
  ServiceOrder,
} from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import { dayOf, daysBetween } from '@rigshop/romania/calendar';
import { subtotalOf } from '../checkout/price-order';
import { nextJobAction } from '../desk/next-action';
import { claimDueBy } from '../desk/tasks';
import type { JobOrder } from '../lifecycle/order';
import { toAdminOrder, toOrder } from '../lifecycle/views';
import { abilities, jobSteps, nextQuoteAmends } from './transitions';

type OfService = Pick<ServiceOrder, Exclude<keyof ServiceOrder, keyof Order> | 'status' | 'paymentMethod'>;

function toWork(priced: PricedLine[], language: Language): QuotedWork {
  const lines = priced.map((line) => ({
    ...line,
    productId: line.type === 'product' ? line.id : null,
    name: line.name[language],
    invoiceName: line.name.ro,
    price: toRon(line.unitPrice),
    total: toRon(listTotal(line)),
  }));
  return { lines, total: toRon(subtotalOf(priced)) };
}

function toQuoteView(quote: JobQuote, language: Language): QuoteView {
  return { ...quote, ...toWork(quote.lines, language), declineFee: toRon(quote.declineFee) };
}

function ofService({ details, job, lines }: JobOrder, language: Language): OfService {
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
    approvedWork: job.quote?.amends && job.quote.state !== 'approved' ? toWork(lines, language) : null,
    claim: job.claim && {
      ...job.claim,
      itemName: job.claim.itemName[language],
      parts: job.claim.parts.map((part) => ({ ...part, name: part.name[language] })),
    },
    timeline: job.timeline,
  };
}

export function toServiceOrder(order: JobOrder, language: Language): ServiceOrder {
  return { ...toOrder(order), ...ofService(order, language) };
}

export function toAdminServiceOrder(order: JobOrder, language: Language, now: Date): AdminServiceOrder {
  const dueBy = claimDueBy(order);
  return {
    ...toAdminOrder(order),
    ...ofService(order, language),
    invoiceName: order.job.serviceName.ro,
    jobSteps: jobSteps(order),
    can: abilities(order),
    next: nextJobAction(order),
    nextQuoteAmends: nextQuoteAmends(order.job),
    daysLeft: dueBy === null ? null : daysBetween(dayOf(now), dueBy),
  };
}
