import type { RegisteredCompany } from '@rigshop/contracts/catalog';
import { BUCHAREST, COUNTIES, readCounty, readSector } from '@rigshop/romania/counties';
import { visible } from '@rigshop/romania/text';
import { z } from 'zod';

const COMMA_BELOW: Record<string, string> = { ş: 'ș', Ş: 'Ș', ţ: 'ț', Ţ: 'Ț' };

/** ANAF writes ș and ț with cedillas, and pads with spaces. */
const tidy = z
  .string()
  .catch('')
  .transform((text) =>
    visible(text)
      .replace(/[şŞţŢ]/g, (letter) => COMMA_BELOW[letter] ?? letter)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  );

const place = z.record(z.string(), tidy).catch({});

const registerRecord = z.object({
  date_generale: z.object({
    cui: z.coerce.number().int().positive(),
    denumire: tidy,
    nrRegCom: tidy,
    stare_inregistrare: tidy,
  }),
  inregistrare_scop_Tva: z.object({ scpTVA: z.boolean() }),
  stare_inactiv: z.object({ statusInactivi: z.boolean().catch(false), dataRadiere: tidy }).optional(),
  adresa_sediu_social: place,
  adresa_domiciliu_fiscal: place,
});

/** The keys of the seat start with `s`, and those of the fiscal domicile with `d`. */
function readPlace(parts: Record<string, string>, prefix: 's' | 'd'): RegisteredCompany['address'] {
  const part = (key: string): string => parts[prefix + key] ?? '';
  const [number, locality, postcode] = [
    part('numar_Strada'),
    part('denumire_Localitate'),
    part('cod_Postal'),
  ];
  const countyCode = readCounty(part('cod_JudetAuto')) ?? readCounty(part('denumire_Judet'));
  const sector = readSector(locality);
  const town = locality.replace(/^(Mun\.|Municipiul|Orș\.|Oraș) /i, '').slice(0, 50);
  const street = [part('denumire_Strada'), number && `nr. ${number}`].filter(Boolean).join(' ');
  return {
    address: [street, part('detalii_Adresa')].filter(Boolean).join(', ').slice(0, 150),
    city: countyCode === BUCHAREST ? (sector ? `Sector ${sector}` : '') : town,
    county: COUNTIES[countyCode ?? ''] ?? '',
    // Bucharest's start with a zero, which ANAF drops.
    postcode: /^\d{5,6}$/.test(postcode) ? postcode.padStart(6, '0') : '',
  };
}

/** One of the register's hits, cut to what an order takes. Without a VAT status it is no answer. */
export function readCompany(record: unknown): RegisteredCompany | undefined {
  const read = registerRecord.safeParse(record).data;
  if (!read) return undefined;
  const { cui, denumire, nrRegCom, stare_inregistrare: registration } = read.date_generale;
  const paysVat = read.inregistrare_scop_Tva.scpTVA;
  const isStruckOff = /^radi/i.test(registration) || !!read.stare_inactiv?.dataRadiere;
  const seat = readPlace(read.adresa_sediu_social, 's');
  return {
    cui: `${paysVat ? 'RO' : ''}${cui}`,
    name: denumire.slice(0, 200),
    registerNumber: nrRegCom.slice(0, 30),
    paysVat,
    status: isStruckOff ? 'struck_off' : read.stare_inactiv?.statusInactivi ? 'inactive' : 'active',
    address: seat.city || seat.county ? seat : readPlace(read.adresa_domiciliu_fiscal, 'd'),
  };
}
