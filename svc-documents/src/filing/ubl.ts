import type { ReceiptMethod } from '@rigshop/contracts/orders';
import { perOnlineMethod } from '@rigshop/contracts/payment-providers';
import { minus, toRon, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import type { InvoiceContent } from '../invoices/invoice-content';
import {
  byVatRate,
  netUnitPrice,
  vatCategoryOf,
  type InvoiceLine,
  type VatCategory,
  type VatGroup,
} from '../invoices/invoice-lines';
import { headline, lineNote, mentions } from '../invoices/invoice-notes';
import { texts } from '../invoices/texts';
import { PAYMENT_METHODS } from '../payment-methods';
import type { FilingAddresses } from './addresses';
import { customer, delivery, supplier, VAT } from './ubl-parties';
import { fitted, writeXml } from './xml';

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd';
const CIUS_RO = 'urn:cen.eu:en16931:2017#compliant#urn:efactura.mfinante.ro:CIUS-RO:1.0.1';
const ONE_PIECE = 'H87';
const COMMERCIAL_INVOICE = '380';
/** The cash register has already reported the sale, so the invoice is 'for accounting purposes'. */
const SETTLED_BY_RECEIPT = '751';

/** UNCL 4461: to a bank account, in cash, by card, by clearing, through an online service. */
const PAYMENT_MEANS: Record<ReceiptMethod, string> = {
  banktransfer: '42',
  cash: '10',
  card: '48',
  exchange: '97',
  ...perOnlineMethod(() => '68'),
};

const inRon = (figure: string): object => ({ '@currencyID': 'RON', '#': figure });
const amount = (bani: Bani): object => inRon(toRon(bani).toFixed(2));

const EXEMPTIONS = { O: 'exemption', AE: 'reverseCharge' } as const;

function taxCategory(category: VatCategory, vatRate: number | null, exemption = {}): object {
  return { 'cbc:ID': category, 'cbc:Percent': vatRate !== null && String(vatRate), ...exemption, ...VAT };
}

function taxSubtotal({ net, vat, vatRate, category }: VatGroup): object {
  const exemption = category !== 'S' && {
    'cbc:TaxExemptionReasonCode': `VATEX-EU-${category}`,
    'cbc:TaxExemptionReason': texts('ro')(EXEMPTIONS[category]),
  };
  return {
    'cbc:TaxableAmount': amount(net),
    'cbc:TaxAmount': amount(vat),
    'cac:TaxCategory': taxCategory(category, vatRate, { ...exemption }),
  };
}

function invoiceLine(line: InvoiceLine, index: number): object {
  const [name, description] = [fitted(line.name.ro, 100), fitted(line.name.ro, 200)];
  return {
    'cbc:ID': String(index + 1),
    'cbc:Note': lineNote(line)?.ro,
    'cbc:InvoicedQuantity': { '@unitCode': ONE_PIECE, '#': String(line.quantity) },
    'cbc:LineExtensionAmount': amount(line.net),
    'cac:Item': {
      'cbc:Description': description !== name && description,
      'cbc:Name': name,
      'cac:ClassifiedTaxCategory': taxCategory(vatCategoryOf(line), line.vatRate),
    },
    'cac:Price': { 'cbc:PriceAmount': inRon(String(netUnitPrice(line))) },
  };
}

function payment({ paymentMethod, bank, order, total, paid }: InvoiceContent): object {
  return {
    'cac:PaymentMeans': {
      'cbc:PaymentMeansCode': PAYMENT_MEANS[paymentMethod],
      'cbc:PaymentID': order.id,
      'cac:PayeeFinancialAccount': paymentMethod === 'banktransfer' && { 'cbc:ID': bank.iban },
    },
    'cac:PaymentTerms': total > paid && { 'cbc:Note': `Plata: ${PAYMENT_METHODS[paymentMethod].ro}` },
  };
}

/** The invoice that it corrects, and each advance that it reverses. */
function billingReferences({ corrects, lines }: InvoiceContent): object[] {
  const cited = [corrects ?? [], lines.flatMap(({ advance }) => advance ?? [])].flat();
  return [...new Map(cited.map(({ number, issuedAt }) => [number, issuedAt]))].map(([number, issuedAt]) => ({
    'cac:InvoiceDocumentReference': { 'cbc:ID': number, 'cbc:IssueDate': dayOf(issuedAt) },
  }));
}

/** UBL 2.1 under CIUS-RO. A storno is an invoice with negative quantities that cites the one it reverses. */
export function toUbl(content: InvoiceContent, addresses: Omit<FilingAddresses, 'blockers'>): string {
  const { lines, net, vat, total, paid } = content;
  const chargesVat = lines.some(({ vatRate }) => vatRate !== null);
  const Invoice = {
    '@xmlns': `${UBL}:Invoice-2`,
    '@xmlns:cac': `${UBL}:CommonAggregateComponents-2`,
    '@xmlns:cbc': `${UBL}:CommonBasicComponents-2`,
    'cbc:UBLVersionID': '2.1',
    'cbc:CustomizationID': CIUS_RO,
    'cbc:ID': content.number,
    'cbc:IssueDate': dayOf(content.issuedAt),
    'cbc:DueDate': content.dueOn,
    'cbc:InvoiceTypeCode': content.fiscalReceipt === null ? COMMERCIAL_INVOICE : SETTLED_BY_RECEIPT,
    'cbc:Note': [headline(content) ?? [], mentions(content)]
      .flat()
      .flatMap(({ ro }) => fitted(ro, 300) || []),
    'cbc:TaxPointDate': content.chargeableOn,
    'cbc:DocumentCurrencyCode': 'RON',
    'cac:OrderReference': { 'cbc:ID': content.order.id },
    'cac:BillingReference': billingReferences(content),
    'cac:AccountingSupplierParty': { 'cac:Party': supplier(content, addresses.seller, chargesVat) },
    'cac:AccountingCustomerParty': { 'cac:Party': customer(content, addresses.buyer, chargesVat) },
    'cac:Delivery': delivery(content),
    ...(content.kind !== 'storno' && payment(content)),
    'cac:TaxTotal': { 'cbc:TaxAmount': amount(vat), 'cac:TaxSubtotal': byVatRate(lines).map(taxSubtotal) },
    'cac:LegalMonetaryTotal': {
      'cbc:LineExtensionAmount': amount(net),
      'cbc:TaxExclusiveAmount': amount(net),
      'cbc:TaxInclusiveAmount': amount(total),
      'cbc:PrepaidAmount': paid > 0 && amount(paid),
      'cbc:PayableAmount': amount(minus(total, paid)),
    },
    'cac:InvoiceLine': lines.map(invoiceLine),
  };
  return writeXml({ Invoice });
}
