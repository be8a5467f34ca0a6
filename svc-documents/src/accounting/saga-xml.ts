import { toRon, type Bani } from '@rigshop/money';
import { formatShortDate } from '@rigshop/romania/dates';
import { fitted, writeElement } from '../filing/xml';

export interface SagaParty {
  name: string;
  /** SAGA knows the shop's own code without `RO`, and tells a sale from a purchase by which party has it. */
  taxCode: string;
  registerNumber: string;
  country: string;
  /** Such as `NT`, and only in Romania. */
  county: string;
  city: string;
  street: string;
}

export interface SagaLine {
  name: string;
  unit: string;
  quantity: number;
  unitPrice: number;
  net: Bani;
  vatRate: number;
  vat: Bani;
  /** Left to the accountant where it is empty. */
  account: string;
}

export interface SagaInvoice {
  /** What a receipt names. */
  id: string;
  number: string;
  issuedOn: string;
  dueOn: string;
  supplier: SagaParty;
  client: SagaParty;
  currency: string;
  reverseCharge: boolean;
  vatOnCollection: boolean;
  /** The cash register has reported this sale already. */
  onFiscalReceipt: boolean;
  note: string;
  /** ANAF's upload index. */
  spvIndex: string;
  lines: SagaLine[];
}

export interface SagaReceipt {
  number: string;
  recordedAt: string;
  /** Negative for money that went back. */
  amount: Bani;
  account: string;
  explanation: string;
  invoice: Pick<SagaInvoice, 'id' | 'number'> | null;
  taxCode: string;
}

const figure = new Intl.NumberFormat('en', {
  maximumFractionDigits: 6,
  useGrouping: false,
  signDisplay: 'negative',
});
const amount = (bani: Bani): string => toRon(bani).toFixed(2);
const text = (typed: string): string => fitted(typed, 200);
const date = (day: string): string => formatShortDate(day, 'ro');
const flag = (isSo: boolean): string => (isSo ? 'Da' : 'Nu');

function party(role: 'Furnizor' | 'Client', of: SagaParty): object {
  const fields = {
    Nume: of.name,
    CIF: of.taxCode,
    NrRegCom: of.registerNumber,
    Tara: of.country,
    Judet: of.county,
    Localitate: of.city,
    Adresa: of.street,
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [role + name, text(value)]));
}

function typeOf({ onFiscalReceipt, reverseCharge }: SagaInvoice): string {
  if (onFiscalReceipt) return 'f';
  return reverseCharge ? 'T' : '';
}

function invoiceElement(invoice: SagaInvoice): string {
  const Antet = {
    ...party('Furnizor', invoice.supplier),
    ...party('Client', invoice.client),
    FacturaNumar: text(invoice.number),
    FacturaData: date(invoice.issuedOn),
    FacturaScadenta: date(invoice.dueOn),
    FacturaTaxareInversa: flag(invoice.reverseCharge),
    FacturaTVAIncasare: flag(invoice.vatOnCollection),
    FacturaTip: typeOf(invoice),
    FacturaInformatiiSuplimentare: text(invoice.note),
    FacturaMoneda: text(invoice.currency),
    FacturaIndexSPV: text(invoice.spvIndex),
  };
  const Linie = invoice.lines.map((line, index) => ({
    LinieNrCrt: String(index + 1),
    Descriere: text(line.name),
    UM: text(line.unit),
    Cantitate: figure.format(line.quantity),
    Pret: figure.format(line.unitPrice),
    Valoare: amount(line.net),
    ProcTVA: figure.format(line.vatRate),
    TVA: amount(line.vat),
    Cont: line.account,
  }));
  return writeElement({ Factura: { Antet, Detalii: { Continut: { Linie } }, FacturaID: invoice.id } });
}

function receiptElement(receipt: SagaReceipt): string {
  const Linie = {
    Data: date(receipt.recordedAt),
    Numar: receipt.number,
    Suma: amount(receipt.amount),
    Cont: receipt.account,
    Explicatie: text(receipt.explanation),
    FacturaID: receipt.invoice?.id ?? '',
    FacturaNumar: receipt.invoice?.number ?? '',
    CodFiscal: text(receipt.taxCode),
  };
  return writeElement({ Linie });
}

async function* file<Item>(
  root: string,
  items: AsyncIterable<Item> | Iterable<Item>,
  write: (item: Item) => string,
): AsyncGenerator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<${root}>\n`;
  for await (const item of items) yield write(item);
  yield `</${root}>\n`;
}

export function invoicesXml(invoices: AsyncIterable<SagaInvoice> | SagaInvoice[]): AsyncGenerator<string> {
  return file('Facturi', invoices, invoiceElement);
}

export function receiptsXml(receipts: SagaReceipt[]): AsyncGenerator<string> {
  return file('Incasari', receipts, receiptElement);
}

/** SAGA has reverse charge only for a whole document, so a mixed invoice goes in as two, under its one number. */
export function splitByCharge<Line extends { reverseCharge?: boolean }>(
  id: string,
  lines: Line[],
): { id: string; reverseCharge: boolean; lines: Line[] }[] {
  return [
    { id, reverseCharge: false, lines: lines.filter(({ reverseCharge }) => !reverseCharge) },
    { id: `${id}-T`, reverseCharge: true, lines: lines.filter(({ reverseCharge }) => reverseCharge) },
  ].filter((part) => part.lines.length > 0);
}
