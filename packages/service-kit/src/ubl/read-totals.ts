import type { SupplierInvoice } from '@rigshop/contracts/documents';
import { minus, plus, share, sum, toBani, toRon, type Bani } from '@rigshop/money';
import { elementsAt, textAt, type XmlElement } from '../read-xml';
import { centsAt, incomplete, numberAt, required, vatRateAt, type Cents, type Sign } from './values';

type Totals = Pick<SupplierInvoice, 'byRate' | 'net' | 'vat' | 'total' | 'prepaid' | 'payable'>;

const RATE_SCALE = 1_000_000;
const MAX_EXCHANGE_RATE = 100;

export function readTotals(root: XmlElement, sign: Sign): Totals {
  // A second `TaxTotal` only repeats the VAT in lei.
  const tax = elementsAt(root, 'TaxTotal').find((each) => elementsAt(each, 'TaxSubtotal').length > 0);
  if (!tax) throw incomplete('TaxSubtotal');
  const byRate = elementsAt(tax, 'TaxSubtotal').map((subtotal) => ({
    ...vatRateAt(subtotal, 'TaxCategory'),
    net: toRon(required(centsAt(subtotal, 'TaxableAmount', sign), 'TaxableAmount')),
    vat: toRon(centsAt(subtotal, 'TaxAmount', sign) ?? 0),
    exemption: textAt(subtotal, 'TaxCategory/TaxExemptionReason', 'TaxCategory/TaxExemptionReasonCode'),
  }));
  const stated = (name: string): Cents | null => centsAt(root, `LegalMonetaryTotal/${name}`, sign);
  const total = required(stated('TaxInclusiveAmount'), 'TaxInclusiveAmount');
  const prepaid = stated('PrepaidAmount') ?? 0;
  return {
    byRate,
    net: toRon(required(stated('TaxExclusiveAmount'), 'TaxExclusiveAmount')),
    vat: toRon(centsAt(tax, 'TaxAmount', sign) ?? sum(byRate.map(({ vat }) => toBani(vat)))),
    total: toRon(total),
    prepaid: toRon(prepaid),
    payable: toRon(stated('PayableAmount') ?? minus(total, prepaid)),
  };
}

export function addsUp({ byRate, net, vat, total }: Totals, lines: { cost: number }[]): boolean {
  const comesTo = (whole: number, parts: number[]): boolean => sum(parts.map(toBani)) === toBani(whole);
  const [costs, nets, vats] = [
    lines.map((line) => line.cost),
    byRate.map((rate) => rate.net),
    byRate.map((rate) => rate.vat),
  ];
  return comesTo(net, costs) && comesTo(net, nets) && comesTo(vat, vats) && comesTo(total, [net, vat]);
}

function vatInRon(root: XmlElement, vat: Cents): Bani | null {
  const tax = elementsAt(root, 'TaxTotal').find(
    (each) => elementsAt(each, 'TaxAmount')[0]?.attributes.currencyID?.trim().toUpperCase() === 'RON',
  );
  const stated = centsAt(tax, 'TaxAmount', 1);
  return stated && vat ? ((Math.abs(stated) * Math.sign(vat)) as Bani) : null;
}

function statedRate(root: XmlElement, currency: string): number | null {
  const stated = elementsAt(root, 'TaxExchangeRate').find(
    (each) => textAt(each, 'SourceCurrencyCode') === currency && textAt(each, 'TargetCurrencyCode') === 'RON',
  );
  return numberAt(stated, 'CalculationRate');
}

/** Converts the running sum, so that the parts add up to the converted whole. */
function convertEach(amounts: number[], convert: (cents: Cents) => Bani): Bani[] {
  let before: Cents = 0;
  return amounts.map((amount) => {
    const from = before;
    before = plus(before, toBani(amount));
    return minus(convert(before), convert(from));
  });
}

/** An e-Factura in a foreign currency need not state its rate, but must state its VAT in lei, which implies one. */
export function inRon(root: XmlElement, currency: string, totals: Totals): SupplierInvoice['ron'] {
  const vat = toBani(totals.vat);
  const statedVat = currency === 'RON' ? vat : vatInRon(root, vat);
  const impliedRate = statedVat && Number((statedVat / vat).toFixed(4));
  const exchangeRate = currency === 'RON' ? 1 : (statedRate(root, currency) ?? impliedRate);
  if (!exchangeRate || exchangeRate < 0 || exchangeRate > MAX_EXCHANGE_RATE) return null;

  const convert = (cents: Cents): Bani => share(cents, Math.round(exchangeRate * RATE_SCALE), RATE_SCALE);
  const convertVat = (cents: Cents): Bani =>
    statedVat ? share(cents, Math.abs(statedVat), Math.abs(vat)) : convert(cents);
  const nets = convertEach(
    totals.byRate.map((rate) => rate.net),
    convert,
  );
  const vats = convertEach(
    totals.byRate.map((rate) => rate.vat),
    convertVat,
  );
  const whole = { net: convert(toBani(totals.net)), vat: convertVat(vat) };
  return {
    exchangeRate,
    ...whole,
    total: currency === 'RON' ? toBani(totals.total) : plus(whole.net, whole.vat),
    byRate: totals.byRate.map(({ vatCategory, vatPercent }, at) => ({
      vatCategory,
      vatPercent,
      net: nets[at] ?? 0,
      vat: vats[at] ?? 0,
    })),
  };
}
