import type { SupplierInvoice } from '@rigshop/contracts/documents';
import { fold } from '@rigshop/romania/text';
import { ApiError } from '../errors';
import { elementsAt, readXml, textAt, textsAt, type XmlElement } from '../read-xml';
import { tidyCell } from '../tables/sheet';
import { readAdjustments, readLines } from './read-lines';
import { readParty } from './read-party';
import { addsUp, inRon, readTotals } from './read-totals';
import { dayAt, incomplete, numberAt, required } from './values';

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd:';
const COMPONENTS = new Set([`${UBL}CommonBasicComponents-2`, `${UBL}CommonAggregateComponents-2`]);
const MAX_NUMBER_LENGTH = 200;
const CREDIT_NOTE = '381';
/** The code of a VAT point that is the day of payment. */
const WHEN_PAID = '432';

export interface Attachment {
  name: string;
  description: string | null;
  content: Buffer;
}

function openInvoice(xml: Buffer): XmlElement {
  const root = readXml(xml, (namespace) => COMPONENTS.has(namespace));
  if (!['Invoice', 'CreditNote'].includes(root.name) || root.namespace !== `${UBL}${root.name}-2`)
    throw new ApiError(422, 'not_an_invoice');
  return root;
}

function attachmentsOf(root: XmlElement): Attachment[] {
  return elementsAt(root, 'AdditionalDocumentReference').flatMap((reference) =>
    elementsAt(reference, 'Attachment/EmbeddedDocumentBinaryObject')
      .map(({ attributes, text }) => ({
        name: tidyCell(attributes.filename ?? '') || (textAt(reference, 'ID') ?? ''),
        description: textAt(reference, 'DocumentDescription'),
        content: Buffer.from(text, 'base64'),
      }))
      .filter(({ content }) => content.length > 0),
  );
}

function currencyOf(root: XmlElement): string {
  const ofTotal = elementsAt(root, 'LegalMonetaryTotal/TaxInclusiveAmount')[0]?.attributes.currencyID;
  const codes = [textAt(root, 'DocumentCurrencyCode'), ofTotal].flatMap(
    (code) => code?.trim().toUpperCase() || [],
  );
  const [code = ''] = codes;
  if (!/^[A-Z]{3}$/.test(code) || codes.some((other) => other !== code))
    throw incomplete('DocumentCurrencyCode');
  return code;
}

function paymentMeansOf(root: XmlElement): SupplierInvoice['paymentMeans'] {
  return elementsAt(root, 'PaymentMeans')
    .map((means) => ({
      code: textAt(means, 'PaymentMeansCode'),
      account: textAt(means, 'PayeeFinancialAccount/ID'),
      bank: textAt(
        means,
        'PayeeFinancialAccount/Name',
        'PayeeFinancialAccount/FinancialInstitutionBranch/ID',
      ),
      reference: textAt(means, 'PaymentID'),
    }))
    .filter((means) => Object.values(means).some(Boolean));
}

/**
 * Reads a UBL Invoice or CreditNote. What is optional may be absent, empty or odd. It is refused, with a 422, only
 * when it lacks a number, a date, a currency, a line or a total, or when one of its figures is no number.
 */
export function readInvoice(xml: Buffer): SupplierInvoice {
  const root = openInvoice(xml);
  const typeCode = textAt(root, `${root.name}TypeCode`);
  const isCredit = root.name === 'CreditNote' || typeCode === CREDIT_NOTE;
  const isNegatedAlready =
    root.name === 'Invoice' && (numberAt(root, 'LegalMonetaryTotal/TaxInclusiveAmount') ?? 0) < 0;
  const sign = isCredit && !isNegatedAlready ? -1 : 1;
  const number = textAt(root, 'ID');
  if (!number || number.length > MAX_NUMBER_LENGTH) throw incomplete('ID');
  const currency = currencyOf(root);
  const adjustments = readAdjustments(root, sign);
  const lines = readLines(root, adjustments, sign);
  const totals = readTotals(root, sign);
  const notes = textsAt(root, 'Note');
  return {
    kind: isCredit ? 'credit_note' : 'invoice',
    typeCode,
    number,
    issuedOn: required(dayAt(root, 'IssueDate'), 'IssueDate'),
    dueOn: dayAt(root, 'DueDate', 'PaymentMeans/PaymentDueDate'),
    deliveredOn: dayAt(root, 'Delivery/ActualDeliveryDate'),
    currency,
    supplier: readParty(
      required(elementsAt(root, 'AccountingSupplierParty/Party')[0], 'AccountingSupplierParty'),
    ),
    buyer: readParty(elementsAt(root, 'AccountingCustomerParty/Party')[0]),
    orderReference: textAt(root, 'OrderReference/ID'),
    despatchReference: textAt(root, 'DespatchDocumentReference/ID'),
    contractReference: textAt(root, 'ContractDocumentReference/ID'),
    corrects: elementsAt(root, 'BillingReference/InvoiceDocumentReference').flatMap((reference) =>
      textsAt(reference, 'ID').map((id) => ({ number: id, issuedOn: dayAt(reference, 'IssueDate') })),
    ),
    notes,
    lines,
    adjustments,
    ...totals,
    isReverseCharge: totals.byRate.some(({ vatCategory }) => vatCategory === 'AE'),
    isVatOnCollection:
      textAt(root, 'InvoicePeriod/DescriptionCode') === WHEN_PAID ||
      notes.some((note) => /(^|[.;#-] ?)tva la incasare ?($|[.;,])/.test(fold(note))),
    addsUp: addsUp(totals, lines),
    ron: inRon(root, currency, totals),
    paymentTerms: textAt(root, 'PaymentTerms/Note'),
    paymentMeans: paymentMeansOf(root),
    attachments: attachmentsOf(root).map(({ content, ...about }) => ({ ...about, bytes: content.length })),
  };
}

/** In the order in which `readInvoice` lists them. */
export function readAttachments(xml: Buffer): Attachment[] {
  return attachmentsOf(openInvoice(xml));
}
