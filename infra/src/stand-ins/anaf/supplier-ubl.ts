import { percentOf, sum, toBani, toRon, type Bani } from '@rigshop/money';
import { groupBy } from '@rigshop/service-kit/group-by';
import { escaped } from '../escaped';

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd:';

export interface Firm {
  name: string;
  /** With `RO` for one that pays VAT. */
  cui: string;
  street: string;
  city: string;
  county: string;
}

/** 21% unless it says otherwise. `AE` is reverse charge. */
interface Taxed {
  vat?: number | 'AE';
}

export interface Item extends Taxed {
  name: string;
  quantity: number;
  /** Without VAT. */
  price: number;
  code?: string;
  gtin?: string;
  note?: string;
}

/** What a supplier's own program would be given. Sums are in the currency's whole units. */
export interface SupplierDraft {
  number: string;
  issuedOn: string;
  dueOn?: string;
  supplier: Firm;
  buyer: Firm;
  items: Item[];
  /** A negative one is an allowance. */
  charges?: (Taxed & { reason: string; amount: number })[];
  /** Makes it a credit note of the invoice with this number. */
  credits?: string;
  foreign?: { currency: string; rate: number };
  note?: string;
  iban?: string;
  attachment?: { name: string; type: string; content: Buffer };
}

function value(name: string, text: string | number | undefined, attributes = ''): string {
  return text === undefined ? '' : `<cbc:${name}${attributes}>${escaped(text)}</cbc:${name}>`;
}

/** Nothing, when it would be empty. */
function group(name: string, ...parts: string[]): string {
  return parts.some(Boolean) ? `<cac:${name}>${parts.join('')}</cac:${name}>\n` : '';
}

const VAT_SCHEME = group('TaxScheme', value('ID', 'VAT'));

function party(role: string, { name, cui, street, city, county }: Firm): string {
  const place = [value('StreetName', street), value('CityName', city), value('CountrySubentity', county)];
  const address = group('PostalAddress', ...place, group('Country', value('IdentificationCode', 'RO')));
  const tax = group('PartyTaxScheme', value('CompanyID', cui), VAT_SCHEME);
  return group(
    role,
    group('Party', address, tax, group('PartyLegalEntity', value('RegistrationName', name))),
  );
}

function category(name: string, { vat = 21 }: Taxed, withReason = false): string {
  const rate =
    vat === 'AE' ? [value('ID', 'AE'), value('Percent', 0)] : [value('ID', 'S'), value('Percent', vat)];
  const reason = withReason && vat === 'AE' ? value('TaxExemptionReasonCode', 'VATEX-EU-AE') : '';
  return group(name, ...rate, reason, VAT_SCHEME);
}

function netOf({ price, quantity }: Item): Bani {
  return toBani(price * quantity);
}

/** An e-Factura as a supplier would send it. */
export function supplierUbl(draft: SupplierDraft): string {
  const { items, charges = [], credits, foreign, attachment } = draft;
  const kind = credits ? 'CreditNote' : 'Invoice';
  const currency = foreign?.currency ?? 'RON';
  const money = (name: string, amount: number, code = currency): string =>
    value(name, toRon(amount as Bani).toFixed(2), ` currencyID="${code}"`);

  const taxed = [
    ...items.map((item) => ({ vat: item.vat ?? 21, net: netOf(item) })),
    ...charges.map(({ vat = 21, amount }) => ({ vat, net: toBani(amount) })),
  ];
  const rates = [...groupBy(taxed, ({ vat }) => `${vat}`).values()].map((same) => {
    const [vat, net] = [same[0]?.vat, sum(same.map((each) => each.net))];
    return { vat, net, tax: percentOf(net, Number(vat) || 0) };
  });
  const [net, tax] = [sum(rates.map((rate) => rate.net)), sum(rates.map((rate) => rate.tax))];
  const charged = (sign: number): number =>
    sum(charges.map(({ amount }) => Math.max(toBani(amount) * sign, 0)));

  const body = [
    value('CustomizationID', 'urn:cen.eu:en16931:2017#compliant#urn:efactura.mfinante.ro:CIUS-RO:1.0.1'),
    value('ID', draft.number),
    value('IssueDate', draft.issuedOn),
    value('DueDate', draft.dueOn),
    value(`${kind}TypeCode`, credits ? 381 : 380),
    value('Note', draft.note),
    value('DocumentCurrencyCode', currency),
    value('TaxCurrencyCode', foreign && 'RON'),
    group('BillingReference', group('InvoiceDocumentReference', value('ID', credits))),
    attachment
      ? group(
          'AdditionalDocumentReference',
          value('ID', 1),
          group(
            'Attachment',
            value(
              'EmbeddedDocumentBinaryObject',
              attachment.content.toString('base64'),
              ` mimeCode="${attachment.type}" filename="${escaped(attachment.name)}"`,
            ),
          ),
        )
      : '',
    party('AccountingSupplierParty', draft.supplier),
    party('AccountingCustomerParty', draft.buyer),
    group(
      'PaymentMeans',
      value('PaymentMeansCode', draft.iban && 42),
      group('PayeeFinancialAccount', value('ID', draft.iban)),
    ),
    ...charges.map((charge) =>
      group(
        'AllowanceCharge',
        value('ChargeIndicator', `${charge.amount > 0}`),
        value('AllowanceChargeReason', charge.reason),
        money('Amount', Math.abs(toBani(charge.amount))),
        category('TaxCategory', charge),
      ),
    ),
    group(
      'TaxTotal',
      money('TaxAmount', tax),
      ...rates.map((rate) =>
        group(
          'TaxSubtotal',
          money('TaxableAmount', rate.net),
          money('TaxAmount', rate.tax),
          category('TaxCategory', rate, true),
        ),
      ),
    ),
    foreign ? group('TaxTotal', money('TaxAmount', Math.round(tax * foreign.rate), 'RON')) : '',
    group(
      'LegalMonetaryTotal',
      money('LineExtensionAmount', sum(items.map(netOf))),
      money('TaxExclusiveAmount', net),
      money('TaxInclusiveAmount', net + tax),
      money('AllowanceTotalAmount', charged(-1)),
      money('ChargeTotalAmount', charged(1)),
      money('PayableAmount', net + tax),
    ),
    ...items.map((item, at) =>
      group(
        `${kind}Line`,
        value('ID', at + 1),
        value('Note', item.note),
        value(credits ? 'CreditedQuantity' : 'InvoicedQuantity', item.quantity, ' unitCode="H87"'),
        money('LineExtensionAmount', netOf(item)),
        group(
          'Item',
          value('Name', item.name),
          group('SellersItemIdentification', value('ID', item.code)),
          group('StandardItemIdentification', value('ID', item.gtin, ' schemeID="0160"')),
          category('ClassifiedTaxCategory', item),
        ),
        group('Price', money('PriceAmount', toBani(item.price))),
      ),
    ),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>
<${kind} xmlns="${UBL}${kind}-2" xmlns:cac="${UBL}CommonAggregateComponents-2" xmlns:cbc="${UBL}CommonBasicComponents-2">
${body.join('')}</${kind}>`;
}
