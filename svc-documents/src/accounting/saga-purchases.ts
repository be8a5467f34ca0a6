import type { Settings } from '@rigshop/contracts/catalog';
import type { InvoiceParty, SupplierInvoice, SupplierInvoiceLine } from '@rigshop/contracts/documents';
import { minus, plus, sum, toBani, type Bani } from '@rigshop/money';
import { groupBy } from '@rigshop/service-kit/group-by';
import type { Purchase } from '../inbox/purchases';
import { shopParty } from './saga-sales';
import { splitByCharge, type SagaInvoice, type SagaLine, type SagaParty } from './saga-xml';

/** UN/ECE's codes, as an accountant writes them. Any other stays a code. */
const UNITS: Record<string, string> = {
  H87: 'buc',
  C62: 'buc',
  EA: 'buc',
  XPP: 'buc',
  SET: 'set',
  HUR: 'ore',
  DAY: 'zile',
  MON: 'luni',
  KGM: 'kg',
  MTR: 'm',
  LTR: 'l',
  KWH: 'kWh',
};

type Item = Pick<SupplierInvoiceLine, 'name' | 'quantity' | 'unit' | 'net' | 'vatCategory' | 'vatPercent'>;
type Line = SagaLine & { reverseCharge: boolean; rate: string };

const rateOf = ({ vatCategory, vatPercent }: Pick<Item, 'vatCategory' | 'vatPercent'>): string =>
  `${vatCategory} ${vatPercent}`;

/** A discount or a charge on the whole invoice is a line like any other. */
function itemsOf({ lines, adjustments }: SupplierInvoice): Item[] {
  return [
    ...lines,
    ...adjustments.map(({ isCharge, reason, amount, ...rate }) => ({
      ...rate,
      name: reason ?? (isCharge ? 'Taxă suplimentară' : 'Reducere'),
      quantity: 1,
      unit: null,
      net: amount,
    })),
  ];
}

function lineOf(item: Item, standardRate: number): Line {
  const reverseCharge = item.vatCategory === 'AE';
  // The sign goes with the quantity, as on a storno, so that quantity times price is the net.
  const quantity = Math.abs(item.quantity || 1) * Math.sign(item.net || item.quantity || 1);
  return {
    name: item.name,
    unit: item.unit === null ? 'buc' : (Object.hasOwn(UNITS, item.unit) && UNITS[item.unit]) || item.unit,
    quantity,
    unitPrice: item.net / quantity,
    net: toBani(item.net),
    vatRate: reverseCharge ? standardRate : item.vatPercent,
    vat: toBani((item.net * item.vatPercent) / 100),
    account: '',
    reverseCharge,
    rate: rateOf(item),
  };
}

/** An e-Factura states its VAT only by rate, and SAGA wants it by line. A rate's largest line takes the rounding. */
function linesOf(invoice: SupplierInvoice, standardRate: number): Line[] {
  const lines = itemsOf(invoice).map((item) => lineOf(item, standardRate));
  const stated = groupBy(invoice.byRate, rateOf);
  for (const [rate, group] of groupBy(lines, (line) => line.rate)) {
    const vat = sum((stated.get(rate) ?? []).map((each) => toBani(each.vat)));
    const largest = group.reduce((a, b) => (Math.abs(b.net) > Math.abs(a.net) ? b : a));
    largest.vat = plus(largest.vat, minus(vat, sum(group.map((line) => line.vat))));
  }
  return lines;
}

function supplierParty({ name, cui, vatId, country, county, city, street }: InvoiceParty): SagaParty {
  return {
    name,
    taxCode: vatId ?? cui ?? '',
    // What an e-Factura says of the registration is free text.
    registerNumber: '',
    country: country ?? 'RO',
    county: /^RO-(\w+)$/.exec(county ?? '')?.[1] ?? '',
    city: city ?? '',
    street: street ?? '',
  };
}

/** None when its lines do not come to its totals, since SAGA would book the lines. */
export function sagaPurchase(
  invoice: SupplierInvoice,
  { id: ownId, uploadIndex }: Omit<Purchase, 'invoice'>,
  settings: Settings,
): SagaInvoice[] {
  const all = linesOf(invoice, settings.invoicing.vatRate);
  const of = (amount: 'net' | 'vat'): Bani => sum(all.map((line) => line[amount]));
  if (of('net') !== toBani(invoice.net) || of('vat') !== toBani(invoice.vat)) return [];
  const sagaId = uploadIndex ? `SPV-${uploadIndex}` : `INC-${ownId.slice(0, 8)}`;
  return splitByCharge(sagaId, all).map(({ id, reverseCharge, lines }) => ({
    id,
    number: invoice.number,
    issuedOn: invoice.issuedOn,
    dueOn: invoice.dueOn ?? invoice.issuedOn,
    supplier: supplierParty(invoice.supplier),
    client: shopParty(settings.company),
    currency: invoice.currency,
    reverseCharge,
    vatOnCollection: invoice.isVatOnCollection && !reverseCharge,
    onFiscalReceipt: false,
    note: invoice.corrects.map(({ number }) => `Corectează ${number}`).join(', '),
    spvIndex: uploadIndex,
    lines,
  }));
}
