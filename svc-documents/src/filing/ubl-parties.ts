import { formatLei, toBani } from '@rigshop/money';
import type { Address } from '@rigshop/romania/address';
import { BUCHAREST } from '@rigshop/romania/counties';
import type { InvoiceContent } from '../invoices/invoice-content';
import { fitted } from './xml';

/** A consumer is not asked for a personal number. */
const NO_PERSONAL_NUMBER = '0000000000000';
export const VAT = { 'cac:TaxScheme': { 'cbc:ID': 'VAT' } };

const digitsOf = (cui: string): string => cui.replace(/^RO/, '');

function postalAddress({ street, city, countyCode, sector }: Address): object {
  return {
    'cbc:StreetName': fitted(street, 150),
    'cbc:CityName': countyCode === BUCHAREST ? `SECTOR${sector}` : fitted(city, 50),
    'cbc:CountrySubentity': `RO-${countyCode}`,
    'cac:Country': { 'cbc:IdentificationCode': 'RO' },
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
      ? { 'cbc:CompanyID': `RO${digitsOf(seller.cui)}`, ...VAT }
      : { 'cbc:CompanyID': digitsOf(seller.cui), 'cac:TaxScheme': { 'cbc:ID': 'NOT_VAT' } },
    'cac:PartyLegalEntity': {
      'cbc:RegistrationName': fitted(seller.name, 200),
      'cbc:CompanyID': digitsOf(seller.cui),
      'cbc:CompanyLegalForm': fitted(legalForm.filter(Boolean).join(', '), 1000),
    },
    'cac:Contact': {
      'cbc:Telephone': fitted(shop.phone, 100),
      'cbc:ElectronicMail': fitted(shop.email, 100),
    },
  };
}

export function customer({ buyer }: InvoiceContent, address: Address, chargesVat: boolean): object {
  return {
    'cac:PostalAddress': postalAddress(address),
    'cac:PartyTaxScheme': chargesVat && buyer.cui.startsWith('RO') && { 'cbc:CompanyID': buyer.cui, ...VAT },
    'cac:PartyLegalEntity': {
      'cbc:RegistrationName': fitted(buyer.name, 200),
      'cbc:CompanyID': digitsOf(buyer.cui) || NO_PERSONAL_NUMBER,
    },
  };
}
