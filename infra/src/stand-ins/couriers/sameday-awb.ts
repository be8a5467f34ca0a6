import { COURIERS } from '@rigshop/contracts/couriers';
import { toBani } from '@rigshop/money';
import { randomInt } from 'node:crypto';
import { parse } from 'qs';
import { z } from 'zod';
import type { Person, Waybill } from './parcel';
import { exceeds, isPhone, type FieldErrors, type Records } from './stand-in';
import { COUNTY_LIST, PLACES } from './towns';

export const PICKUP_POINT = '4021';
export const SERVICES = [
  { id: 7, serviceCode: '24' },
  { id: 15, serviceCode: 'LN' },
  { id: 10, serviceCode: 'RS' },
  { id: 24, serviceCode: 'LR' },
];

const INVALID = 'Aceasta valoare nu este valida.';

const given = z.string().min(1);
const optional = z.string().optional();
const measure = z.coerce.number().positive();
const lei = z.coerce.number().min(0);
const party = z.object({
  name: given,
  phoneNumber: given.refine(isPhone),
  personType: z.enum(['0', '1']),
  address: given,
  email: z.string().includes('@').default(''),
  county: optional,
  city: optional,
  countyString: optional,
  cityString: optional,
});
const form = z.object({
  pickupPoint: z.literal(PICKUP_POINT),
  service: z.coerce.number(),
  clientInternalReference: z.string().default(''),
  packageType: z.enum(['0', '1', '2']),
  packageNumber: z.coerce.number().int().min(1),
  packageWeight: measure,
  parcels: z.array(z.object({ weight: measure, length: measure, width: measure, height: measure })).min(1),
  awbPayment: z.literal('1'),
  cashOnDelivery: lei,
  insuredValue: lei,
  thirdPartyPickup: z.enum(['0', '1']),
  awbRecipient: party,
  thirdParty: party.optional(),
  lockerLastMile: optional,
  serviceTaxes: z.array(z.literal('OPCG')).default([]),
  returnLockerParcel: z.object({ eligibilityDate: given }).optional(),
});

/** A town that it does not know is taken by its name, and a county is not. */
function personOf(told: z.infer<typeof party>): Person {
  const county = COUNTY_LIST.find(({ id, name }) => String(id) === told.county || name === told.countyString);
  const place = PLACES.find((each) => String(each.id) === told.city && each.county === county);
  const { name, phoneNumber: phone, email, address: street } = told;
  return {
    name,
    phone,
    email,
    street,
    town: place?.name ?? told.cityString ?? '',
    county: county?.name ?? '',
  };
}

function lockerErrors({ lockerId, ramburs, boxes, grams, sides }: Waybill, records: Records): FieldErrors {
  const locker = records.lockers().find(({ id, isHidden }) => id === lockerId && !isHidden);
  const room = COURIERS.sameday.locker;
  if (!locker) return { lockerLastMile: 'Lockerul nu exista sau nu este activ.' };
  if (ramburs > 0 && !locker.takesCards) return { cashOnDelivery: 'Lockerul nu accepta plata ramburs.' };
  if (boxes > 1) return { packageNumber: 'La easybox se trimite un singur colet.' };
  if (grams > room.grams) return { packageWeight: 'Coletul este prea greu pentru easybox.' };
  const isTooBig = exceeds(sides, room) || records.faults.smallLockers.includes(locker.id);
  return isTooBig ? { 'parcels.0.length': 'Coletul nu incape in easybox.' } : {};
}

export function readAwbForm(body: string, records: Records): { waybill?: Waybill; errors: FieldErrors } {
  const { data, error } = form.safeParse(parse(body, { arrayLimit: 200 }));
  if (!data) return { errors: Object.fromEntries(error.issues.map(({ path }) => [path.join('.'), INVALID])) };
  const code = SERVICES.find(({ id }) => id === data.service)?.serviceCode ?? '';
  const { length = 0, width = 0, height = 0 } = data.parcels[0] ?? {};
  const waybill: Waybill = {
    reference: data.clientInternalReference,
    service: code,
    recipient: personOf(data.awbRecipient),
    sender: data.thirdParty ? personOf(data.thirdParty) : null,
    lockerId: data.lockerLastMile ?? null,
    grams: Math.round(data.packageWeight * 1000),
    sides: [length, width, height],
    boxes: data.packageNumber,
    ramburs: toBani(data.cashOnDelivery),
    insured: toBani(data.insuredValue),
    openOnDelivery: data.serviceTaxes.length > 0,
    ownLabel: true,
    lockerCode: code === 'LR' ? String(randomInt(1_000_000, 10_000_000)) : null,
  };
  const isReturn = code === 'RS' || code === 'LR';
  const packageType = data.packageWeight <= 1 ? '1' : data.packageWeight <= 38 ? '0' : '2';
  const wrong = {
    service: code === '' || records.faults.missingServices.includes(code),
    packageType: data.packageType !== packageType,
    packageNumber: data.packageNumber !== data.parcels.length,
    thirdPartyPickup: isReturn !== (data.thirdPartyPickup === '1' && waybill.sender !== null),
    returnLockerParcel: (code === 'LR') !== (data.returnLockerParcel !== undefined),
    serviceTaxes: waybill.openOnDelivery && code !== '24',
    'awbRecipient.county': waybill.recipient.county === '',
    'awbRecipient.city': waybill.recipient.town === '',
    'thirdParty.county': waybill.sender?.county === '',
  };
  const fields = Object.entries(wrong).flatMap(([field, isWrong]) => (isWrong ? [field] : []));
  const errors = [...fields, records.faults.refuseField ?? []]
    .flat()
    .map((field) => [field, INVALID] as const);
  return {
    waybill,
    errors: { ...Object.fromEntries(errors), ...(code === 'LN' && lockerErrors(waybill, records)) },
  };
}
