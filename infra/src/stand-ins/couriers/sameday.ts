import { daysBetween } from '@rigshop/romania/calendar';
import { labelReply } from './label';
import { hasStep, scanTo, type DemoParcel } from './parcel';
import { PICKUP_POINT, readAwbForm, SERVICES } from './sameday-awb';
import { statusOf } from './sameday-status';
import {
  clockTime,
  type CourierCall,
  type CourierReply,
  type CourierStandIn,
  type FieldErrors,
  type Records,
} from './stand-in';
import { COUNTY_LIST, PLACES } from './towns';

const MAX_PER_PAGE = 500;
const OPENING = [0, 1, 2].map((packageType) => ({ id: 60 + packageType, taxCode: 'OPCG', packageType }));

interface ErrorTree {
  errors?: string[];
  children?: Record<string, ErrorTree>;
}

function refuse(code: number, message: string): CourierReply {
  return { status: code, body: { error: { code, message } } };
}

function refuseFields(errors: FieldErrors, isByField: boolean): CourierReply {
  const tree: ErrorTree = {};
  for (const [path, words] of Object.entries(errors)) {
    const steps = isByField ? path.split('.') : [];
    (steps.reduce((node, step) => ((node.children ??= {})[step] ??= {}), tree).errors ??= []).push(words);
  }
  return { status: 400, body: { code: 400, message: 'Validation Failed', errors: tree } };
}

function logIn({ headers }: CourierCall, records: Records): CourierReply {
  const login = records.logIn(headers['x-auth-username'], headers['x-auth-password']);
  if (login === 'too_many') return refuse(429, 'Too many requests');
  if (login === 'refused') return refuse(403, 'Invalid credentials.');
  const [local, utc] = [clockTime(login.expiresAt), clockTime(login.expiresAt, 'UTC')];
  return {
    status: 200,
    body: { token: login.token, expire_at: local.slice(0, 16), expire_at_utc: utc.slice(0, 16) },
  };
}

function listOf(path: string, query: URLSearchParams, records: Records): object[] | undefined {
  switch (path) {
    case '/client/services':
      return SERVICES.filter(({ serviceCode }) => !records.faults.missingServices.includes(serviceCode)).map(
        (service) => ({ ...service, serviceOptionalTaxes: service.serviceCode === '24' ? OPENING : [] }),
      );
    case '/client/pickup-points':
      return [
        {
          id: 4020,
          alias: 'Depozit vechi',
          defaultPickupPoint: false,
          pickupPointContactPerson: [{ id: 1 }],
        },
        {
          id: Number(PICKUP_POINT),
          alias: 'Magazin',
          defaultPickupPoint: true,
          pickupPointContactPerson: [{ id: 2 }],
        },
      ];
    case '/geolocation/county':
      return COUNTY_LIST;
    case '/geolocation/city':
      return PLACES.filter(({ county }) => String(county.id) === query.get('county')).map(
        ({ id, name, postcode, kind }) => ({
          id,
          name,
          village: name,
          postalCode: postcode,
          extraKM: kind === 'village' ? 12 : 0,
        }),
      );
    case '/client/ooh-locations':
      return records.lockers().map(({ id, name, place, street, streetNo, isHidden, takesCards }) => ({
        oohId: Number(id),
        oohType: 0,
        name: `easybox ${name}`,
        county: place.county.name,
        city: place.name,
        address: `${street}, Nr. ${streetNo}`,
        postalCode: place.postcode,
        supportedPayment: Number(takesCards),
        clientVisible: Number(!isHidden),
      }));
    default:
      return undefined;
  }
}

function pageOf(items: object[], query: URLSearchParams): CourierReply {
  const currentPage = Number(query.get('page') ?? 1);
  const perPage = Math.min(Number(query.get('countPerPage') ?? 50), MAX_PER_PAGE);
  const data = items.slice((currentPage - 1) * perPage, currentPage * perPage);
  return {
    status: 200,
    body: { total: items.length, currentPage, pages: Math.ceil(items.length / perPage), perPage, data },
  };
}

function showAwb({ number, cost, boxes, lockerCode }: DemoParcel, { faults }: Records): object {
  return {
    awbNumber: number,
    awbCost: faults.createReply === 'no_price' ? undefined : cost / 100,
    parcels: Array.from({ length: boxes }, (_, at) => ({
      position: at + 1,
      awbNumber: number + String(at + 1).padStart(3, '0'),
    })),
    lockerReturnChargeCode: lockerCode ?? undefined,
  };
}

function create(body: string, records: Records): CourierReply {
  const { waybill, errors } = readAwbForm(body, records);
  if (waybill?.reference && records.parcels.some(({ reference }) => reference === waybill.reference))
    return refuseFields({ clientInternalReference: 'awb.not_unique' }, true);
  if (!waybill || Object.keys(errors).length > 0)
    return refuseFields(errors, records.faults.errorsAs === 'map');
  return { status: 201, body: showAwb(records.makeParcel(waybill), records), about: 'create' };
}

function cancel(parcel: DemoParcel, { faults }: Records): CourierReply {
  if (faults.refuseCancel || parcel.state === 'cancelled' || hasStep(parcel, 'picked_up'))
    return refuse(405, 'AWB-ul nu mai poate fi anulat.');
  scanTo(parcel, 'cancelled');
  return { status: 204, about: 'cancel' };
}

/** The real file's columns are not known. */
function payouts(query: URLSearchParams, records: Records): CourierReply {
  const [from, to] = [query.get('startDate'), query.get('endDate')];
  if (!from || !to || daysBetween(from, to) > 31)
    return refuse(400, 'Intervalul poate avea cel mult 31 de zile.');
  const lines = records
    .payouts()
    .filter(({ day }) => day >= from && day <= to)
    .map(({ number, reference, amount, day }) => [number, reference, (amount / 100).toFixed(2), day].join());
  return {
    status: 200,
    type: 'text/csv',
    body: ['AWB,Referinta client,Suma ramburs,Data transfer', ...lines].join('\n'),
  };
}

function answer(call: CourierCall, records: Records): CourierReply | Promise<CourierReply> {
  const path = call.path.replace(/^\/api/, '');
  const query = new URLSearchParams(call.query);
  const asked = `${call.method} ${path}`;
  if (asked === 'POST /authenticate') return logIn(call, records);
  if (!records.admits(String(call.headers['x-auth-token']))) return refuse(401, 'Invalid token.');
  if (asked === 'POST /awb') return create(call.body, records);
  if (asked === 'GET /client/cod-transferred-ledgers-export') return payouts(query, records);
  const list = listOf(path, query, records);
  if (list) return pageOf(list, query);

  const [, action, key = '', detail] =
    /^(GET \/client\/awb|GET \/awb\/download|DELETE \/awb)\/([^/]+)(?:\/(status|A4|A6))?$/.exec(asked) ?? [];
  const isByReference = action === 'GET /client/awb' && !detail;
  const parcel = records.parcels.find(
    (each) => (isByReference ? each.reference : each.number) === decodeURIComponent(key),
  );
  if (!action || !parcel) return refuse(404, 'Not found');
  if (isByReference) return { status: 200, body: showAwb(parcel, records) };
  if (detail === 'status') return { status: 200, body: statusOf(parcel, records.faults) };
  if (action === 'DELETE /awb') return cancel(parcel, records);
  if (records.faults.labelAsJson) return { status: 200, body: { message: 'Eticheta nu este gata.' } };
  return labelReply('Sameday', [parcel], detail === 'A6' ? 'A6' : 'A4');
}

export const samedayStandIn: CourierStandIn = {
  answer,
  lockerId: (position) => String(1001 + position),
  awbNumber: (serial) => `1DEMO${String(serial).padStart(8, '0')}`,
  payer: 'DELIVERY SOLUTIONS SA SAMEDAY',
};
