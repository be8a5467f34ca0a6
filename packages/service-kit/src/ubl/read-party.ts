import type { InvoiceParty } from '@rigshop/contracts/documents';
import { compact, cuiDigits, isCui } from '@rigshop/romania/identifiers';
import { textAt, textsAt, type XmlElement } from '../read-xml';

/** The tax scheme is the CUI's own place. Elsewhere a number may be anything, so its check digit must be right. */
function cuiOf(party: XmlElement | undefined, taxIds: string[], country: string | null): string | null {
  const elsewhere = textsAt(party, 'PartyLegalEntity/CompanyID', 'PartyIdentification/ID', 'EndpointID');
  const shape = country === null || country === 'RO' ? /^(RO)?[1-9]\d{1,9}$/ : /^RO[1-9]\d{1,9}$/;
  const found = [...taxIds, ...elsewhere.map(compact).filter(isCui)].find((id) => shape.test(id));
  return found ? cuiDigits(found) : null;
}

export function readParty(party: XmlElement | undefined): InvoiceParty {
  const taxIds = textsAt(party, 'PartyTaxScheme/CompanyID').map(compact);
  const country = textAt(party, 'PostalAddress/Country/IdentificationCode')?.toUpperCase() ?? null;
  const cui = cuiOf(party, taxIds, country);
  const registration = textsAt(
    party,
    'PartyLegalEntity/CompanyID',
    'PartyLegalEntity/CompanyLegalForm',
  ).filter((text) => cuiDigits(text) !== cui);
  const street = textsAt(
    party,
    'PostalAddress/StreetName',
    'PostalAddress/AdditionalStreetName',
    'PostalAddress/AddressLine/Line',
  );
  return {
    name: textAt(party, 'PartyLegalEntity/RegistrationName', 'PartyName/Name') ?? '',
    cui,
    vatId: taxIds.find((id) => /^[A-Z]{2}[A-Z\d]{2,14}$/.test(id)) ?? null,
    registration: [...new Set(registration)].join(', ') || null,
    street: street.join(', ') || null,
    city: textAt(party, 'PostalAddress/CityName'),
    county: textAt(party, 'PostalAddress/CountrySubentity'),
    postcode: textAt(party, 'PostalAddress/PostalZone'),
    country,
    contact: textsAt(party, 'Contact/Name', 'Contact/Telephone', 'Contact/ElectronicMail'),
  };
}
