import type {
  ExportQuery,
  FulfilmentState,
  Order as OrderView,
  PaymentState,
} from '@rigshop/contracts/orders';
import { perOnlineMethod } from '@rigshop/contracts/payment-providers';
import { goesByCourier, serialsOf } from '@rigshop/contracts/order-rules';
import { dayOf } from '@rigshop/romania/calendar';
import { ROMANIA } from '@rigshop/romania/countries';
import { isRomanianPhone, nationalNumber } from '@rigshop/romania/phones';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { toRomanianCsv, type Cell } from '@rigshop/service-kit/spreadsheet';
import { Readable } from 'node:stream';
import { readOrders } from '../db/order-store';
import type { Order } from '../lifecycle/order';
import { toOrder } from '../lifecycle/views';
import { filtersOf, searchIds } from './search-orders';

const MAX_EXPORTED = 250_000;
const BATCH = 250;

const PAYMENT: Record<PaymentState, string> = {
  unpaid: 'Neplătită',
  failed: 'Plată eșuată',
  claimed: 'Plată anunțată',
  pending: 'Plată în verificare',
  partly_paid: 'Plătită parțial',
  paid: 'Plătită',
  partly_refunded: 'Rambursată parțial',
  refunded: 'Rambursată',
};

const FULFILMENT: Record<FulfilmentState, string> = {
  open: 'În lucru',
  confirmed: 'Confirmată',
  ready_for_pickup: 'Gata de ridicare',
  picked_up: 'Ridicată',
  shipped: 'Expediată',
  delivered: 'Livrată',
  refused: 'Colet refuzat',
  lost: 'Colet pierdut',
  cancelled: 'Anulată',
};

function methodOf({ paymentMethod, deliveryMethod }: OrderView): string {
  return {
    banktransfer: 'Transfer bancar',
    cash: goesByCourier({ deliveryMethod }) ? 'Ramburs' : 'În magazin',
    ...perOnlineMethod(({ brand }) => brand),
  }[paymentMethod];
}

/** With spaces, or a spreadsheet would take it for a number and drop its zero. */
function spacedPhone(phone: string): string {
  return isRomanianPhone(phone) ? nationalNumber(phone).replace(/(\d{4})(\d{3})/, '$1 $2 ') : phone;
}

const COLUMNS: Record<string, (order: OrderView, row: Order) => Cell> = {
  Comanda: ({ id }) => id,
  Data: ({ createdAt }) => dayOf(createdAt).split('-').reverse().join('.'),
  Tip: ({ kind }) => (kind === 'service' ? 'Service' : 'Produse'),
  Client: ({ fullName }) => fullName,
  Firmă: ({ company }) => company?.name ?? null,
  CUI: ({ company }) => company?.cui ?? null,
  'E-mail': ({ email }) => email,
  Telefon: ({ contactPhone }) => spacedPhone(contactPhone),
  Produse: (_order, { lines }) => lines.map((line) => `${line.quantity} × ${line.name.ro}`).join(' | '),
  Serii: (_order, { lines }) => lines.flatMap((line) => serialsOf(line, 'sold', 'returned')).join(' | '),
  Plată: methodOf,
  'Starea plății': ({ paymentState }) => PAYMENT[paymentState],
  Stare: (order) => (order.cancelReason === 'expired' ? 'Expirată' : FULFILMENT[order.fulfilmentState]),
  Livrare: ({ deliveryMethod }) =>
    ({ delivery: 'Curier', locker: 'Locker', pickup: 'Ridicare' })[deliveryMethod],
  Adresă: ({ locker }, { details: { shippingAddress: to } }) =>
    to && (locker ? `${locker.name}, ${to.street}` : to.street),
  Localitate: (_order, { details: { shippingAddress: to } }) =>
    to && (to.sector ? `Sector ${to.sector}` : to.city),
  Județ: (_order, { details }) => details.shippingAddress?.county ?? null,
  Curier: ({ courier }) => courier,
  AWB: ({ trackingNumber }) => trackingNumber,
  Cupon: ({ couponCode }) => couponCode,
  'Reducere (RON)': ({ discount }) => discount,
  'Transport (RON)': ({ deliveryFee }) => deliveryFee,
  'Total (RON)': ({ total }) => total,
  'Încasat (RON)': ({ amountPaid }) => amountPaid,
  'Restituit (RON)': ({ amountRefunded }) => amountRefunded,
  'De încasat (RON)': ({ amountDue }) => amountDue,
  Observații: ({ notes }) => notes,
  'Cod poștal': (_order, { details }) => details.shippingAddress?.postcode ?? null,
  'Țara facturării': (_order, { details: { billingAddress: to } }) => to && (to.country ?? ROMANIA),
};

function toCells(row: Order): Cell[] {
  const order = toOrder(row);
  return Object.values(COLUMNS).map((cell) => cell(order, row));
}

async function* csvOf(sql: Sql, ids: string[]): AsyncGenerator<string> {
  yield toRomanianCsv([Object.keys(COLUMNS)]);
  for (let at = 0; at < ids.length; at += BATCH) {
    const batch = await readOrders(sql, ids.slice(at, at + BATCH));
    // Only the file's start has the byte order mark.
    yield toRomanianCsv(batch.map(toCells)).slice(1);
  }
}

export async function exportOrders(sql: Sql, { ids, ...query }: ExportQuery): Promise<Readable> {
  const filters = { ...filtersOf(query), ids: ids?.split(',').map((id) => id.trim()) };
  const found = await searchIds(sql, filters, { limit: MAX_EXPORTED, offset: 0 });
  if (found.total > MAX_EXPORTED)
    throw new ApiError(422, 'too_many_orders', `An export holds ${MAX_EXPORTED} orders. Choose fewer days`);
  return Readable.from(csvOf(sql, found.rows), { objectMode: false });
}
