import { formatLei, toBani } from '@rigshop/money';
import type { Address } from '@rigshop/romania/address';
import { BUCHAREST } from '@rigshop/romania/counties';
import { isAbroad, ROMANIA } from '@rigshop/romania/countries';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { isRomanianTaxNumber, vatCountryOf } from '@rigshop/romania/tax-numbers';
import type { InvoiceContent } from '../invoices/invoice-content';
import { isFileable } from './addresses';
import { fitted } from './xml';

/** A consumer is not asked for a personal number. */
const NO_PERSONAL_NUMBER = '0000000000000';
export const VAT = { 'cac:TaxScheme': { 'cbc:ID': 'VAT' } };

/** EN 16931 has its own code for Kosovo. */
const COUNTRY_CODES: Record<string, string> = { XK: '1A' };

/** A `foreign_firm` has no Romanian fiscal code. One from abroad that has a Romanian VAT number is a `firm`. */
export function buyerKind({ buyer }: InvoiceContent): 'consumer' | 'firm' | 'foreign_firm' {
  if (buyer.cui === '') return 'consumer';
  return isAbroad(buyer.address) && !isRomanianTaxNumber(buyer.cui, buyer.address) ? 'foreign_firm' : 'firm';
}

function postalAddress(address: Address): object {
  const { street, city, county, countyCode, sector, country = ROMANIA, postcode = '' } = address;
  return {
    'cbc:StreetName': fitted(street, 150),
    'cbc:CityName': countyCode === BUCHAREST ? `SECTOR${sector}` : fitted(city, 50),
    'cbc:PostalZone': fitted(postcode, 20),
    'cbc:CountrySubentity': isAbroad(address) ? fitted(county, 50) : `RO-${countyCode}`,
    'cac:Country': { 'cbc:IdentificationCode': COUNTRY_CODES[country] ?? country },
  };
}

export function supplier({ seller, shop }: InvoiceContent, address: Address, chargesVat: boolean): object {
  const legalForm = [
    seller.registerNumber && `Reg. Com. ${seller.registerNumber}`,
    seller.shareCapital > 0 && `Capital social ${formatLei(toBani(seller.shareCapital))}`,
  ];
  return {
    'cac:PostalAddress': postalAddress(address),
    // An exempt seller has no VAT id, so its bare CUI goes under another scheme.
    'cac:PartyTaxScheme': chargesVat
      ? { 'cbc:CompanyID': `RO${cuiDigits(seller.cui)}`, ...VAT }
      : { 'cbc:CompanyID': cuiDigits(seller.cui), 'cac:TaxScheme': { 'cbc:ID': 'NOT_VAT' } },
    'cac:PartyLegalEntity': {
      'cbc:RegistrationName': fitted(seller.name, 200),
      'cbc:CompanyID': cuiDigits(seller.cui),
      'cbc:CompanyLegalForm': fitted(legalForm.filter(Boolean).join(', '), 1000),
    },
    'cac:Contact': {
      'cbc:Telephone': fitted(shop.phone, 100),
      'cbc:ElectronicMail': fitted(shop.email, 100),
    },
  };
}

export function customer(content: InvoiceContent, address: Address, chargesVat: boolean): object {
  const { cui, name } = content.buyer;
  const isForeign = buyerKind(content) === 'foreign_firm';
  // Another tax number may begin with letters too, so a VAT number is one that names the buyer's own country.
  const isVatNumber =
    vatCountryOf(cui) === (isForeign ? address.country : ROMANIA) && !(cui.slice(0, 2) in COUNTRY_CODES);
  return {
    'cac:PostalAddress': postalAddress(address),
    'cac:PartyTaxScheme': chargesVat && isVatNumber && { 'cbc:CompanyID': cui, ...VAT },
    'cac:PartyLegalEntity': {
      'cbc:RegistrationName': fitted(name, 200),
      'cbc:CompanyID': isForeign ? cui : cuiDigits(cui) || NO_PERSONAL_NUMBER,
    },
  };
}

/** It is optional, so one that e-Factura would refuse, for want of a sector, is left out and holds nothing up. */
export function delivery({ deliveredTo }: InvoiceContent): object | undefined {
  if (!deliveredTo || !isFileable(deliveredTo)) return undefined;
  return { 'cac:DeliveryLocation': { 'cac:Address': postalAddress(deliveredTo) } };
}
