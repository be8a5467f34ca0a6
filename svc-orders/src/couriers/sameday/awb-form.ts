import { toRon } from '@rigshop/money';
import { postcodeOf } from '@rigshop/romania/address';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { z } from 'zod';
import type { Consignment, Party } from '../courier';
import { id, text } from '../http';
import { refuse, type FieldPatterns } from '../refusal';
import { centimetres, kilograms, plain } from '../wire-values';
import type { CountyIds } from './places';

const OPEN_ON_DELIVERY = 'OPCG';
/** The law gives a buyer as long to send goods back. */
const LOCKER_CODE_DAYS = 14;

export const service = z.object({
  id,
  serviceCode: text,
  serviceOptionalTaxes: z.array(z.object({ taxCode: text, packageType: id.nullish() })).nullish(),
});

/** What an AWB needs to know of the account. */
export interface Contract {
  services: z.infer<typeof service>[];
  pickupPoint: string;
  counties: CountyIds;
}

function serviceCodeOf({ direction, viaLocker, lockerId }: Consignment): string {
  if (direction === 'in') return viaLocker ? 'LR' : 'RS';
  return lockerId ? 'LN' : '24';
}

function packageTypeOf(grams: number): string {
  if (grams <= 1000) return '1';
  return grams <= 38_000 ? '0' : '2';
}

function partyFields({ name, company, phone, email, address, town }: Party, counties: CountyIds): object {
  const county = town && counties.get(town.countyCode);
  const cityString = address.sector ? `Sectorul ${address.sector}` : plain(address.city);
  return {
    name: plain(name),
    phoneNumber: phone,
    email: email || undefined,
    personType: company ? 1 : 0,
    companyName: company ? plain(company) : undefined,
    address: plain(address.street),
    postalCode: postcodeOf(address) ?? town?.postcode ?? undefined,
    ...(county ? { county, city: town.id } : { countyString: plain(address.county), cityString }),
  };
}

export function awbForm(consignment: Consignment, { services, pickupPoint, counties }: Contract): object {
  const { direction, customer, shop, grams, boxes, openOnDelivery, viaLocker } = consignment;
  const code = serviceCodeOf(consignment);
  const chosen = services.find(({ serviceCode }) => serviceCode === code);
  if (!chosen) throw refuse('service', `Sameday: ${code}`);
  const packageType = packageTypeOf(grams);
  const mayBeOpened = chosen.serviceOptionalTaxes?.some(
    (tax) => tax.taxCode === OPEN_ON_DELIVERY && tax.packageType === packageType,
  );
  if (openOnDelivery && !mayBeOpened) throw refuse('openOnDelivery', `Sameday: ${code}, ${OPEN_ON_DELIVERY}`);

  // Sameday wants an e-mail of everyone.
  const buyer = partyFields({ ...customer, email: customer.email || shop.email }, counties);
  const box = { weight: kilograms(grams / boxes), ...centimetres(consignment.sides) };
  const lastDay = addDays(dayOf(new Date()), LOCKER_CODE_DAYS);
  return {
    pickupPoint,
    service: chosen.id,
    clientInternalReference: consignment.reference,
    packageType,
    packageNumber: boxes,
    packageWeight: Math.round(box.weight * boxes * 100) / 100,
    parcels: Array.from({ length: boxes }, () => box),
    awbPayment: 1,
    cashOnDelivery: toRon(consignment.ramburs),
    insuredValue: toRon(consignment.insured),
    serviceTaxes: openOnDelivery ? [OPEN_ON_DELIVERY] : [],
    ...(direction === 'out'
      ? { thirdPartyPickup: 0, awbRecipient: buyer, lockerLastMile: consignment.lockerId }
      : { thirdPartyPickup: 1, thirdParty: buyer, awbRecipient: partyFields(shop, counties) }),
    ...(viaLocker && { returnLockerParcel: { eligibilityDate: `${lastDay} 23:59:59` } }),
  };
}

/** On a return the recipient is the shop. */
export function fieldPatterns({ direction }: Consignment): FieldPatterns {
  return [
    [direction === 'in' ? /awbRecipient|pickupPoint/ : /pickupPoint|contactPerson/, 'sender'],
    [/locker|oohLastMile/i, 'locker'],
    [/\.(name|companyName)\b/, 'name'],
    [/phoneNumber/, 'phone'],
    [/email/, 'email'],
    [/address/, 'street'],
    [/city/, 'town'],
    [/county/, 'county'],
    [/postalCode/, 'postcode'],
    [/weight|packageType/i, 'weight'],
    [/length|width|height/, 'size'],
    [/packageNumber|parcels/, 'boxes'],
    [/cashOnDelivery/, 'ramburs'],
    [/insuredValue/, 'insured'],
    [/serviceTaxes/, 'openOnDelivery'],
    [/service/, 'service'],
  ];
}
