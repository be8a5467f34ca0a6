import type { ReceiptMethod } from '@rigshop/contracts/orders';
import { perOnlineMethod } from '@rigshop/contracts/payment-providers';
import { formatLei, minus, toBani, toRon, type Bani } from '@rigshop/money';
import type { Address } from '@rigshop/romania/address';
import { dayOf } from '@rigshop/romania/calendar';
import { BUCHAREST } from '@rigshop/romania/counties';
import type { InvoiceContent } from '../invoices/invoice-content';
import { byVatRate, netUnitPrice, type InvoiceLine } from '../invoices/invoice-lines';
import { headline, mentions } from '../invoices/invoice-notes';
import { texts } from '../invoices/texts';
import { PAYMENT_METHODS } from '../payment-methods';
import type { FilingAddresses } from './addresses';
import { fitted, writeXml, type Element } from './xml';

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd';
const CIUS_RO = 'urn:cen.eu:en16931:2017#compliant#urn:efactura.mfinante.ro:CIUS-RO:1.0.1';
/** A consumer is not asked for a personal number. */
const NO_PERSONAL_NUMBER = '0000000000000';
const ONE_PIECE = 'H87';
const COMMERCIAL_INVOICE = '380';
/** The cash register has already reported the sale, so the invoice is 'for accounting purposes'. */
const SETTLED_BY_RECEIPT = '751';
const VAT: Element = ['cac:TaxScheme', [['cbc:ID', 'VAT']]];

/** UNCL 4461: to a bank account, in cash, by card, through an online service. */
const PAYMENT_MEANS: Record<ReceiptMethod, string> = {
  banktransfer: '42',
  cash: '10',
  card: '48',
  ...perOnlineMethod(() => '68'),
};

const amount = (name: string, bani: Bani): Element => [name, toRon(bani).toFixed(2), { currencyID: 'RON' }];
const digitsOf = (cui: string): string => cui.replace(/^RO/, '');

function postalAddress({ street, city, countyCode, sector }: Address): Element {
  return [
    'cac:PostalAddress',
    [
      ['cbc:StreetName', fitted(street, 150)],
      ['cbc:CityName', countyCode === BUCHAREST ? `SECTOR${sector}` : fitted(city, 50)],
      ['cbc:CountrySubentity', `RO-${countyCode}`],
      ['cac:Country', [['cbc:IdentificationCode', 'RO']]],
    ],
  ];
}

function supplier({ seller, shop }: InvoiceContent, address: Address, chargesVat: boolean): Element[] {
  const legalForm = [
    seller.registerNumber && `Reg. Com. ${seller.registerNumber}`,
    seller.shareCapital > 0 && `Capital social ${formatLei(toBani(seller.shareCapital))}`,
  ];
  // An exempt seller has no VAT id, so its bare CUI goes under another scheme.
  const taxScheme: Element[] = chargesVat
    ? [['cbc:CompanyID', `RO${digitsOf(seller.cui)}`], VAT]
    : [
        ['cbc:CompanyID', digitsOf(seller.cui)],
        ['cac:TaxScheme', [['cbc:ID', 'NOT_VAT']]],
      ];
  return [
    postalAddress(address),
    ['cac:PartyTaxScheme', taxScheme],
    [
      'cac:PartyLegalEntity',
      [
        ['cbc:RegistrationName', fitted(seller.name, 200)],
        ['cbc:CompanyID', digitsOf(seller.cui)],
        ['cbc:CompanyLegalForm', fitted(legalForm.filter(Boolean).join(', '), 1000)],
      ],
    ],
    [
      'cac:Contact',
      [
        ['cbc:Telephone', fitted(shop.phone, 100)],
        ['cbc:ElectronicMail', fitted(shop.email, 100)],
      ],
    ],
  ];
}

function customer({ buyer }: InvoiceContent, address: Address, chargesVat: boolean): Element[] {
  const hasVatId = chargesVat && buyer.cui.startsWith('RO');
  return [
    postalAddress(address),
    ['cac:PartyTaxScheme', hasVatId ? [['cbc:CompanyID', buyer.cui], VAT] : []],
    [
      'cac:PartyLegalEntity',
      [
        ['cbc:RegistrationName', fitted(buyer.name, 200)],
        ['cbc:CompanyID', digitsOf(buyer.cui) || NO_PERSONAL_NUMBER],
      ],
    ],
  ];
}

function taxCategory(vatRate: number | null, exemption: Element[] = []): Element[] {
  return vatRate === null
    ? [['cbc:ID', 'O'], ...exemption, VAT]
    : [['cbc:ID', 'S'], ['cbc:Percent', String(vatRate)], VAT];
}

function taxTotal({ vat, lines }: InvoiceContent): Element[] {
  const exemption: Element[] = [
    ['cbc:TaxExemptionReasonCode', 'VATEX-EU-O'],
    ['cbc:TaxExemptionReason', texts('ro')('exemption')],
  ];
  const subtotals = byVatRate(lines).map((group): Element => [
    'cac:TaxSubtotal',
    [
      amount('cbc:TaxableAmount', group.net),
      amount('cbc:TaxAmount', group.vat),
      ['cac:TaxCategory', taxCategory(group.vatRate, exemption)],
    ],
  ]);
  return [amount('cbc:TaxAmount', vat), ...subtotals];
}

function invoiceLine(line: InvoiceLine, index: number): Element {
  const [name, description] = [fitted(line.name.ro, 100), fitted(line.name.ro, 200)];
  return [
    'cac:InvoiceLine',
    [
      ['cbc:ID', String(index + 1)],
      ['cbc:InvoicedQuantity', String(line.quantity), { unitCode: ONE_PIECE }],
      amount('cbc:LineExtensionAmount', line.net),
      [
        'cac:Item',
        [
          ['cbc:Description', description === name ? '' : description],
          ['cbc:Name', name],
          ['cac:ClassifiedTaxCategory', taxCategory(line.vatRate)],
        ],
      ],
      ['cac:Price', [['cbc:PriceAmount', String(netUnitPrice(line)), { currencyID: 'RON' }]]],
    ],
  ];
}

function payment({ kind, paymentMethod, bank, order, total, paid }: InvoiceContent): Element[] {
  if (kind === 'storno') return [];
  const means: Element[] = [
    ['cbc:PaymentMeansCode', PAYMENT_MEANS[paymentMethod]],
    ['cbc:PaymentID', order.id],
    ['cac:PayeeFinancialAccount', [['cbc:ID', paymentMethod === 'banktransfer' ? bank.iban : '']]],
  ];
  const terms = total > paid ? `Plata: ${PAYMENT_METHODS[paymentMethod].ro}` : '';
  return [
    ['cac:PaymentMeans', means],
    ['cac:PaymentTerms', [['cbc:Note', terms]]],
  ];
}

/** UBL 2.1 under CIUS-RO. A storno is an invoice with negative quantities that cites the one it reverses. */
export function toUbl(content: InvoiceContent, addresses: Omit<FilingAddresses, 'blockers'>): string {
  const { corrects, lines, net, total, paid } = content;
  const chargesVat = lines.some(({ vatRate }) => vatRate !== null);
  const notes = [headline(content) ?? [], mentions(content)].flat();
  const cited: Element[] = corrects
    ? [
        ['cbc:ID', corrects.number],
        ['cbc:IssueDate', dayOf(corrects.issuedAt)],
      ]
    : [];
  const totals = [
    amount('cbc:LineExtensionAmount', net),
    amount('cbc:TaxExclusiveAmount', net),
    amount('cbc:TaxInclusiveAmount', total),
    ...(paid > 0 ? [amount('cbc:PrepaidAmount', paid)] : []),
    amount('cbc:PayableAmount', minus(total, paid)),
  ];
  const namespaces = {
    xmlns: `${UBL}:Invoice-2`,
    'xmlns:cac': `${UBL}:CommonAggregateComponents-2`,
    'xmlns:cbc': `${UBL}:CommonBasicComponents-2`,
  };
  const children: Element[] = [
    ['cbc:UBLVersionID', '2.1'],
    ['cbc:CustomizationID', CIUS_RO],
    ['cbc:ID', content.number],
    ['cbc:IssueDate', dayOf(content.issuedAt)],
    ['cbc:InvoiceTypeCode', content.fiscalReceipt ? SETTLED_BY_RECEIPT : COMMERCIAL_INVOICE],
    ...notes.map(({ ro }): Element => ['cbc:Note', fitted(ro, 300)]),
    ['cbc:TaxPointDate', content.chargeableOn ?? ''],
    ['cbc:DocumentCurrencyCode', 'RON'],
    ['cac:OrderReference', [['cbc:ID', content.order.id]]],
    ['cac:BillingReference', [['cac:InvoiceDocumentReference', cited]]],
    ['cac:AccountingSupplierParty', [['cac:Party', supplier(content, addresses.seller, chargesVat)]]],
    ['cac:AccountingCustomerParty', [['cac:Party', customer(content, addresses.buyer, chargesVat)]]],
    ...payment(content),
    ['cac:TaxTotal', taxTotal(content)],
    ['cac:LegalMonetaryTotal', totals],
    ...lines.map(invoiceLine),
  ];
  return writeXml(['Invoice', children, namespaces]);
}
