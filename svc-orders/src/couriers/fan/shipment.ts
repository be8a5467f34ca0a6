import { COURIERS } from '@rigshop/contracts/couriers';
import { toRon } from '@rigshop/money';
import { BUCHAREST } from '@rigshop/romania/counties';
import type { Consignment, Party, RefusedField } from '../courier';
import { refuse, type FieldPatterns } from '../refusal';
import { centimetres, kilograms, plain } from '../wire-values';

const MAX_LENGTH = { name: 50, phone: 16, street: 255 };
const OPTIONS = { openOnDelivery: 'A', toLocker: 'V', ownLabel: 'X' };

/** A name that is cut short still finds its owner. A street or a phone may not, so those are refused. */
function partyFields(
  { name, company, phone, email, address, town }: Party,
  blame?: RefusedField,
): { address: object } {
  const sector = address.sector && !/\bsect/i.test(address.street) ? `, Sector ${address.sector}` : '';
  const street = plain(address.street) + sector;
  if (street.length > MAX_LENGTH.street) throw refuse(blame ?? 'street', `FAN: max. ${MAX_LENGTH.street}`);
  if (phone.length > MAX_LENGTH.phone) throw refuse(blame ?? 'phone', `FAN: max. ${MAX_LENGTH.phone}`);
  const shortened = (typed: string): string => plain(typed).slice(0, MAX_LENGTH.name).toWellFormed();
  const locality = address.countyCode === BUCHAREST ? 'Bucuresti' : plain(town?.name ?? address.city);
  const contact = { name: shortened(company ?? name), contactPerson: shortened(name), phone, email };
  return {
    ...contact,
    address: { county: plain(address.county), locality, street, zipCode: address.postcode },
  };
}

function serviceOf({ lockerId, ramburs }: Consignment): string {
  if (lockerId) return ramburs > 0 ? 'FANbox Cont Colector' : 'FANbox';
  return ramburs > 0 ? 'Cont Colector' : 'Standard';
}

/** FAN names no service for returns, so one is a standard parcel from the customer, which its recipient pays for. */
export function shipmentOf(consignment: Consignment): object {
  const { direction, lockerId, ramburs, shop } = consignment;
  const { maxRamburs } = COURIERS.fan;
  if (consignment.viaLocker) throw refuse('service', 'FAN: FANbox');
  if (maxRamburs !== null && toRon(ramburs) > maxRamburs)
    throw refuse('ramburs', `FAN: max. ${maxRamburs} lei`);

  const [ours, theirs] = [partyFields(shop, 'sender'), partyFields(consignment.customer)];
  const atLocker = lockerId && { ...theirs, address: { ...theirs.address, pickupLocationId: lockerId } };
  return {
    info: {
      service: serviceOf(consignment),
      packages: { parcel: consignment.boxes, envelope: 0 },
      weight: kilograms(consignment.grams),
      dimensions: centimetres(consignment.sides),
      payment: direction === 'out' ? 'expeditor' : 'destinatar',
      declaredValue: toRon(consignment.insured),
      content: consignment.reference,
      options: [
        OPTIONS.ownLabel,
        ...(lockerId ? [OPTIONS.toLocker] : []),
        ...(consignment.openOnDelivery ? [OPTIONS.openOnDelivery] : []),
      ],
      ...(ramburs > 0 && {
        cod: toRon(ramburs),
        bank: plain(shop.bank),
        bankAccount: shop.iban.replaceAll(' ', ''),
      }),
    },
    ...(direction === 'out'
      ? { sender: ours, recipient: atLocker || theirs }
      : { sender: theirs, recipient: ours }),
  };
}

export function fieldPatterns({ direction }: Consignment): FieldPatterns {
  return [
    [direction === 'in' ? /recipient|clientId/ : /sender|clientId|bank/, 'sender'],
    [/pickupLocation/, 'locker'],
    [/name|contactPerson/, 'name'],
    [/phone/, 'phone'],
    [/email/, 'email'],
    [/street/, 'street'],
    [/locality/, 'town'],
    [/county/, 'county'],
    [/zipCode/, 'postcode'],
    [/weight/, 'weight'],
    [/dimensions/, 'size'],
    [/packages/, 'boxes'],
    [/\bcod\b/, 'ramburs'],
    [/declaredValue/, 'insured'],
    [/options/, 'openOnDelivery'],
    [/service/, 'service'],
  ];
}
