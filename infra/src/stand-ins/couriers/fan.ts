import { dayOf, weekdayOf } from '@rigshop/romania/calendar';
import { parse } from 'qs';
import { z } from 'zod';
import { localityOf, readShipment } from './fan-awb';
import { returnNumberOf, trackingOf } from './fan-status';
import { labelReply } from './label';
import { hasStep, scanTo, type DemoParcel } from './parcel';
import {
  clockTime,
  type CourierCall,
  type CourierReply,
  type CourierStandIn,
  type FieldErrors,
  type Records,
} from './stand-in';
import { COUNTY_LIST, PLACES } from './towns';

const CLIENT_ID = 7_032_158;
const MAX_PER_PAGE = 100;

const optional = z.string().optional();
const numbers = z.union([z.string().transform((one) => [one]), z.array(z.string())]).default([]);
const queried = z.object({
  username: optional,
  password: optional,
  clientId: optional,
  county: optional,
  date: optional,
  pdf: optional,
  format: z.enum(['A4', 'A5', 'A6']).default('A4'),
  page: z.coerce.number().default(1),
  perPage: z.coerce.number().default(20),
  awb: numbers,
  awbs: numbers,
});
type Query = z.infer<typeof queried>;

const posted = z.object({
  clientId: z.number(),
  shipments: z.array(z.unknown()).default([]),
  info: z.unknown().optional(),
});
const pickupOrder = z.object({
  packages: z.object({ parcel: z.int().min(1) }),
  weight: z.number().positive(),
  orderType: z.literal('Standard'),
  pickupDate: z.iso.date(),
  pickupHours: z.object({ first: z.iso.time({ precision: -1 }), second: z.iso.time({ precision: -1 }) }),
});

function fail(status: number, message: string, errors?: FieldErrors): CourierReply {
  return { status, body: { status: 'fail', message, errors } };
}

function succeed(data: unknown, more?: object): CourierReply {
  return { status: 200, body: { status: 'success', data, ...more } };
}

function pageOf(items: object[], { page, perPage: asked }: Query): CourierReply {
  const perPage = Math.min(asked, MAX_PER_PAGE);
  return succeed(items.slice((page - 1) * perPage, page * perPage), {
    total: items.length,
    perPage,
    currentPage: page,
  });
}

/** A refusal is an HTTP 200 too. A repeat makes a second AWB. */
function create(shipment: unknown, records: Records): CourierReply {
  const { waybill, errors } = readShipment(shipment, records);
  const { errorsAs, createReply } = records.faults;
  if (!waybill || Object.keys(errors).length > 0) {
    const list = Object.values(errors);
    const map = Object.fromEntries(Object.entries(errors).map(([field, words]) => [field, [words]]));
    return {
      status: 200,
      body: { response: [{ awbNumber: null, errors: { map, list, text: list.join('. ') }[errorsAs] }] },
    };
  }
  const { number, cost } = records.makeParcel(waybill);
  const net = Math.round(cost / 1.21);
  const price = createReply === 'no_price' ? {} : { tariff: net / 100, vat: (cost - net) / 100 };
  return {
    status: 200,
    body: { response: [{ awbNumber: Number(number), ...price, errors: null }] },
    about: 'create',
  };
}

function orderPickup(info: unknown, { pickups }: Records): CourierReply {
  const { data } = pickupOrder.safeParse(info);
  if (!data) return fail(422, 'Comanda nu este completa');
  const { pickupDate: day, pickupHours, packages } = data;
  const { first: from, second: to } = pickupHours;
  const refuse = (field: string, words: string): CourierReply =>
    fail(422, words, { [`info.${field}`]: words });
  if (Date.parse(`${day}T${to}Z`) - Date.parse(`${day}T${from}Z`) < 2 * 3_600_000)
    return refuse('pickupHours', 'Intervalul trebuie sa fie de cel putin 2 ore');
  if (weekdayOf(day) === 0 || day < dayOf(new Date()))
    return refuse('pickupDate', 'Nu se fac ridicari in aceasta zi');
  if (pickups.some((each) => each.day === day))
    return refuse('pickupDate', 'Exista deja o comanda pentru aceasta zi');
  const id = (pickups.at(-1)?.id ?? 18_000_000) + 1;
  pickups.push({ id, day, from, to, boxes: packages.parcel });
  return { ...succeed({ id }), about: 'pickup' };
}

function cancel(parcel: DemoParcel | undefined, { faults }: Records): CourierReply {
  if (!parcel) return fail(404, 'AWB-ul nu a fost gasit');
  if (faults.refuseCancel || hasStep(parcel, 'picked_up')) return fail(422, 'AWB-ul nu mai poate fi sters');
  scanTo(parcel, 'cancelled');
  return { ...succeed('AWB-ul a fost sters'), about: 'cancel' };
}

function labels(
  { awbs, format, pdf }: Query,
  live: DemoParcel[],
  { faults }: Records,
): CourierReply | Promise<CourierReply> {
  const parcels = awbs.flatMap((awb) => live.find(({ number }) => number === awb) ?? []);
  if (parcels.length < awbs.length) return fail(404, 'AWB-ul nu a fost gasit');
  if (format === 'A6' && parcels.some(({ ownLabel }) => !ownLabel))
    return fail(422, 'Formatul A6 cere optiunea X');
  if (faults.labelAsJson) return succeed([]);
  return pdf === '1'
    ? labelReply('FAN Courier', parcels, format)
    : { status: 200, type: 'text/html', body: '<p>AWB</p>' };
}

/** What needs no branch. */
function listOf(path: string, query: Query, records: Records): object[] | undefined {
  switch (path) {
    case '/reports/branches':
      return [{ id: CLIENT_ID, name: 'Magazin' }];
    case '/reports/counties':
      return COUNTY_LIST.map(({ id, name }) => ({ id, name }));
    case '/reports/localities':
      return PLACES.filter(
        ({ county, name }) => county.name === query.county && !/^Sectorul [2-6]/.test(name),
      ).map((place) => ({
        id: place.id,
        name: localityOf(place),
        county: query.county,
        exteriorKm: place.kind === 'village' ? 12 : 0,
      }));
    case '/reports/pickup-points':
      return records
        .lockers()
        .filter(({ isHidden }) => !isHidden)
        .map(({ id, name, place, street, streetNo }) => ({
          id,
          name: `FANbox ${name}`,
          address: {
            county: place.county.name,
            locality: localityOf(place),
            street,
            streetNo,
            zipCode: place.postcode,
          },
        }));
    default:
      return undefined;
  }
}

function answer(call: CourierCall, records: Records): CourierReply | Promise<CourierReply> {
  const query = queried.safeParse(parse(call.query, { arrayLimit: 200 })).data;
  const asked = `${call.method} ${call.path}`;
  if (!query) return fail(422, 'Parametri invalizi');
  if (asked === 'POST /login') {
    const login = records.logIn(query.username, query.password);
    if (typeof login === 'string') return fail(login === 'refused' ? 401 : 429, 'Autentificare esuata');
    return succeed({ token: login.token, expiresAt: clockTime(login.expiresAt) });
  }
  if (!records.admits(call.headers.authorization?.replace('Bearer ', '') ?? ''))
    return fail(401, 'Unauthenticated');
  const list = listOf(call.path, query, records);
  if (list) return succeed(list);

  const body = call.method === 'POST' ? posted.safeParse(JSON.parse(call.body)).data : undefined;
  if (Number(body?.clientId ?? query.clientId) !== CLIENT_ID) return fail(422, 'clientId nu este valid');
  const live = records.parcels.filter(({ state }) => state !== 'cancelled');
  switch (asked) {
    case 'POST /intern-awb':
      return create(body?.shipments[0], records);
    case 'POST /order':
      return orderPickup(body?.info, records);
    case 'DELETE /awb':
      return cancel(
        live.find(({ number }) => number === query.awb[0]),
        records,
      );
    case 'GET /awb/label':
      return labels(query, live, records);
    case 'GET /reports/awb': {
      const made = live.filter(({ createdAt }) => dayOf(createdAt) === query.date);
      return pageOf(
        made.map(({ number, reference }) => ({ info: { awbNumber: Number(number), content: reference } })),
        query,
      );
    }
    case 'GET /reports/awb/tracking':
      return succeed(
        query.awb.slice(0, MAX_PER_PAGE).flatMap((awb) => {
          const parcel = live.find((each) => each.number === awb || returnNumberOf(each) === awb);
          return parcel ? trackingOf(parcel, awb, records.faults) : [];
        }),
      );
    case 'GET /reports/bank-transfers': {
      const paid = records.payouts().filter(({ day }) => day === query.date);
      const transferDate = query.date?.split('-').reverse().join('.');
      return pageOf(
        paid.map(({ number, amount }) => ({
          info: { awbNumber: Number(number), amountCollected: amount / 100, transferDate },
        })),
        query,
      );
    }
    default:
      return fail(404, 'Not found');
  }
}

export const fanStandIn: CourierStandIn = {
  answer,
  lockerId: (position) => `F${1_000_001 + position}`,
  awbNumber: (serial) => String(7_000_000_000_000 + serial),
  payer: 'FAN COURIER EXPRESS SRL',
};
