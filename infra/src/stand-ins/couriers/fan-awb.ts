import { COURIERS } from '@rigshop/contracts/couriers';
import { toBani } from '@rigshop/money';
import { BUCHAREST } from '@rigshop/romania/counties';
import { z } from 'zod';
import type { Person, Waybill } from './parcel';
import { exceeds, isPhone, type FieldErrors, type Records } from './stand-in';
import { PLACES, type Place } from './towns';

const INVALID = 'Valoarea campului nu este valida';

/** FAN knows no sectors. */
export function localityOf({ county, name }: Place): string {
  return county.code === BUCHAREST ? 'Bucuresti' : name;
}

const measure = z.number().positive();
const party = z.object({
  name: z.string().min(1).max(50),
  phone: z.string().max(16),
  email: z.string().default(''),
  address: z.object({
    county: z.string(),
    locality: z.string(),
    street: z.string().max(255),
    pickupLocationId: z.string().optional(),
  }),
});
const shipment = z.object({
  info: z.object({
    service: z.enum(['Standard', 'Cont Colector', 'FANbox', 'FANbox Cont Colector']),
    packages: z.object({ parcel: z.int().min(1).max(200) }),
    weight: measure,
    dimensions: z.object({ length: measure, width: measure, height: measure }),
    payment: z.enum(['expeditor', 'destinatar']),
    cod: z.number().min(0).max(10_000).default(0),
    declaredValue: z.number().min(0).default(0),
    content: z.string().default(''),
    options: z.array(z.enum(['A', 'V', 'W', 'X'])).default([]),
  }),
  sender: party,
  recipient: party,
});

function personOf({ name, phone, email, address }: z.infer<typeof party>): Person {
  return { name, phone, email, street: address.street, town: address.locality, county: address.county };
}

function isAt({ town, county }: Person, place: Place): boolean {
  return county === place.county.name && town.toLowerCase() === localityOf(place).toLowerCase();
}

function personErrors(role: string, person: Person): FieldErrors {
  if (!isPhone(person.phone)) return { [`${role}.phone`]: 'Numarul de telefon nu este valid' };
  if (person.street === '') return { [`${role}.address.street`]: 'Strada este obligatorie' };
  if (!PLACES.some(({ county }) => county.name === person.county))
    return { [`${role}.address.county`]: 'Judetul nu a fost gasit' };
  return PLACES.some((place) => isAt(person, place))
    ? {}
    : { [`${role}.address.locality`]: 'Localitatea nu a fost gasita' };
}

function lockerErrors(
  { lockerId, recipient, ramburs, boxes, grams, sides }: Waybill,
  records: Records,
): FieldErrors {
  const locker = records.lockers().find(({ id, isHidden }) => id === lockerId && !isHidden);
  const room = COURIERS.fan.locker;
  if (!locker) return { 'recipient.address.pickupLocationId': 'FANbox-ul nu a fost gasit' };
  if (!isAt(recipient, locker.place))
    return { 'recipient.address.locality': 'FANbox-ul este in alta localitate' };
  if (recipient.email === '') return { 'recipient.email': 'E-mailul este obligatoriu pentru FANbox' };
  if (ramburs > 0 && records.faults.cardlessLockers.includes(locker.id))
    return { 'info.cod': 'FANbox-ul nu accepta ramburs' };
  if (boxes > 1) return { 'info.packages': 'La FANbox se trimite un singur colet' };
  if (grams > room.grams) return { 'info.weight': 'Coletul este prea greu pentru FANbox' };
  const isTooBig = exceeds(sides, room) || records.faults.smallLockers.includes(locker.id);
  return isTooBig ? { 'info.dimensions': 'Coletul nu incape in FANbox' } : {};
}

export function readShipment(told: unknown, records: Records): { waybill?: Waybill; errors: FieldErrors } {
  const { data, error } = shipment.safeParse(told);
  if (!data) return { errors: Object.fromEntries(error.issues.map(({ path }) => [path.join('.'), INVALID])) };
  const { service, dimensions, options, ...info } = data.info;
  const waybill: Waybill = {
    reference: info.content,
    service,
    recipient: personOf(data.recipient),
    sender: info.payment === 'destinatar' ? personOf(data.sender) : null,
    lockerId: data.recipient.address.pickupLocationId ?? null,
    grams: Math.round(info.weight * 1000),
    sides: [dimensions.length, dimensions.width, dimensions.height],
    boxes: info.packages.parcel,
    ramburs: toBani(info.cod),
    insured: toBani(info.declaredValue),
    openOnDelivery: options.includes('A'),
    ownLabel: options.includes('X'),
    lockerCode: null,
  };
  const { missingServices, refuseField } = records.faults;
  const isToLocker = service.startsWith('FANbox');
  const errors = {
    ...((missingServices.includes(service) || service.endsWith('Colector') !== info.cod > 0) && {
      'info.service': INVALID,
    }),
    ...((isToLocker !== options.includes('V') || (isToLocker && waybill.openOnDelivery)) && {
      'info.options': INVALID,
    }),
    ...personErrors('recipient', waybill.recipient),
    ...(waybill.sender && personErrors('sender', waybill.sender)),
    ...(isToLocker && lockerErrors(waybill, records)),
    ...(refuseField && { [refuseField]: INVALID }),
  };
  return { waybill, errors };
}
