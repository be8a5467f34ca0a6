import { holdRoutes, pricedLine, type PricedLine } from '@rigshop/contracts/catalog';
import type { JobQuote, NewQuote } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';
import { toBani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { fold } from '@rigshop/romania/text';
import type { Client } from '@rigshop/service-kit/client';
import { ApiError } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';
import type { Rehold } from '../checkout/rehold';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { momentOf } from '../lifecycle/commit-change';
import type { Moment } from '../lifecycle/fulfilling';
import type { Change, Decision, JobOrder } from '../lifecycle/order';
import { reverseSale } from '../lifecycle/status';
import { cartOf } from '../pricing/staff-lines';
import { findBuyerVat } from '../vat/buyer-vat';
import { qualifies } from '../vat/reverse-charge';
import { labourLine, priceJob } from './open-job';
import { abilities, asJob, enter, nextQuoteAmends, onJob, priceIsFixed, stepNotAllowed } from './transitions';

const DIAGNOSIS = { ro: 'Diagnosticare', en: 'Diagnosis' };

/** Nothing is held until the quote is approved. */
export async function priceParts(catalog: Client, parts: NewQuote['parts']): Promise<PricedLine[]> {
  if (parts.length === 0) return [];
  const { lines } = await catalog(holdRoutes.check, { body: { lines: cartOf(parts) } });
  const missing = lines.find(({ onSale }) => !onSale);
  if (missing) throw new ApiError(422, 'not_on_sale', `The product with id ${missing.id} is not on sale`);
  return lines.map((line) => pricedLine.parse(line));
}

/** A laptop is no part of a repair, so a job must not charge the VAT that an order would not. */
export async function refuseReverseChargedDevices(
  dependencies: Dependencies,
  jobId: string,
  parts: PricedLine[],
): Promise<void> {
  const devices = parts.filter(({ listedGoods }) => listedGoods === 'device');
  if (devices.length === 0) return;
  const { details } = await readOrder(dependencies.database.manager, jobId);
  const buyerVat = await findBuyerVat(dependencies.catalog, details, devices);
  const moment = await momentOf(dependencies);
  if (buyerVat?.paysVat && qualifies(priceJob(devices, details, moment), moment.settings, dayOf(moment.now)))
    throw new ApiError(422, 'sell_as_order');
}

/** Work that the job already knows in both languages keeps both, whichever of them staff wrote. */
function labourName({ job, lines }: JobOrder, typed: string): Localized {
  const known = [job.serviceName, DIAGNOSIS, ...lines.map(({ name }) => name)];
  return known.find(({ ro, en }) => [ro, en].map(fold).includes(fold(typed))) ?? { ro: typed, en: typed };
}

export function sendQuote({ labour, declineFee, note }: NewQuote, parts: PricedLine[], now: Date): Decision {
  return onJob((order) => {
    const { job } = order;
    const work = labour.map(({ name, price }) =>
      labourLine(job.serviceId, labourName(order, name), toBani(price)),
    );
    const amends = nextQuoteAmends(job);
    const terms = {
      state: 'sent' as const,
      lines: [...parts, ...work],
      declineFee: amends ? 0 : toBani(declineFee),
      amends,
      note,
    };
    if (job.state === 'awaiting_approval' && isDeepStrictEqual(job.quote, { ...job.quote, ...terms }))
      return null;
    if (!abilities(order).quote) throw stepNotAllowed(job);
    const quote = { ...terms, number: (job.quote?.number ?? 0) + 1, sentAt: now.toISOString() };
    return enter(order, 'awaiting_approval', now, note, { quote });
  });
}

/**
 * The order begins anew at what was answered, and an invoice for its earlier price is reversed.
 * A part that is in both keeps its serial numbers.
 */
function repriced(order: JobOrder, change: Change, answered: PricedLine[], moment: Moment): Change {
  const pricing = priceJob(answered, order.details, moment);
  const lines = pricing.lines.map((line) => {
    const earlier = order.lines.find(({ type, id }) => type === line.type && id === line.id);
    return { ...line, units: earlier?.units.slice(0, line.quantity) ?? [] };
  });
  return { ...change, fields: { ...change.fields, ...reverseSale(order), ...pricing, lines } };
}

/** Declining a change to approved work leaves that work, its price and its parts as they were. */
export function answerQuote(
  number: number,
  answer: Exclude<JobQuote['state'], 'sent'>,
  moment: Moment,
): Rehold {
  const isApproved = answer === 'approved';
  return {
    lines(order) {
      const { lines = [], amends } = asJob(order).job.quote ?? {};
      if (isApproved)
        return lines.flatMap(({ id, type, quantity }) => (type === 'product' ? { id, type, quantity } : []));
      return amends ? null : [];
    },
    mayAwait: 'repair',
    decide: onJob((order) => {
      const { quote, state, serviceId } = order.job;
      if (quote?.number !== number) throw new ApiError(409, 'quote_outdated');
      if (quote.state === answer) return null;
      if (state !== 'awaiting_approval') throw stepNotAllowed(order.job);
      const goesOn = isApproved || quote.amends;
      const lines = isApproved ? quote.lines : order.lines;
      const lacksParts = order.awaited.some(
        ({ productId, quantity }) =>
          quantity > 0 && lines.some(({ type, id }) => type === 'product' && id === productId),
      );
      const next = lacksParts ? 'awaiting_parts' : 'in_repair';
      const change = enter(order, goesOn ? next : 'declined', moment.now, '', {
        quote: { ...quote, state: answer },
      });
      if (goesOn && !isApproved) return change;
      if (priceIsFixed(order)) throw stepNotAllowed(order.job);
      return repriced(
        order,
        change,
        isApproved ? quote.lines : [labourLine(serviceId, DIAGNOSIS, quote.declineFee)],
        moment,
      );
    }),
  };
}
