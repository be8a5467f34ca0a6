import type { InvoiceAdjustment, SupplierInvoice, SupplierInvoiceLine } from '@rigshop/contracts/documents';
import { gtinFault, withoutSeparators } from '@rigshop/contracts/gtin';
import { plus, spread, sum, toBani, toRon } from '@rigshop/money';
import { ApiError } from '../errors';
import { groupBy } from '../group-by';
import { elementsAt, textAt, textsAt, type XmlElement } from '../read-xml';
import {
  centsAt,
  incomplete,
  numberAt,
  required,
  signed,
  vatRateAt,
  type Cents,
  type Sign,
  type VatRate,
} from './values';

const MAX_LINES = 20_000;
const IS_CHARGE = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

type Line = Omit<SupplierInvoiceLine, 'cost' | 'unitCost'>;
type Adjustments = SupplierInvoice['adjustments'];

function readAdjustment(element: XmlElement, sign: Sign): InvoiceAdjustment {
  const indicator = textAt(element, 'ChargeIndicator')?.toLowerCase() ?? '';
  const isCharge = required(IS_CHARGE.get(indicator), 'ChargeIndicator');
  return {
    isCharge,
    reason: textAt(element, 'AllowanceChargeReason', 'AllowanceChargeReasonCode'),
    amount: toRon(signed(centsAt(element, 'Amount', sign) ?? 0, isCharge ? 1 : -1)),
  };
}

function adjustmentsIn(parent: XmlElement): XmlElement[] {
  return elementsAt(parent, 'AllowanceCharge').filter((element) => numberAt(element, 'Amount'));
}

export function readAdjustments(root: XmlElement, sign: Sign): Adjustments {
  return adjustmentsIn(root).map((element) => ({
    ...readAdjustment(element, sign),
    ...vatRateAt(element, 'TaxCategory'),
  }));
}

function gtinOf(line: XmlElement): string | null {
  const codes = elementsAt(line, 'Item/StandardItemIdentification/ID')
    // Many write the scheme of a location's number, 0088, which is also GS1's.
    .filter(({ attributes }) => /^(0160|0088|GTIN|EAN\d*|)$/i.test(attributes.schemeID ?? ''))
    .map(({ text }) => withoutSeparators(text));
  return codes.find((code) => gtinFault(code) === null) ?? null;
}

/** The price and its `BaseQuantity` are not read: issuers disagree on what they mean, and ANAF checks neither. */
function readLine(line: XmlElement, quantityName: string, sign: Sign): Line {
  const name = textAt(line, 'Item/Name', 'Item/Description') ?? '';
  const properties = elementsAt(line, 'Item/AdditionalItemProperty').map((property) =>
    textsAt(property, 'Name', 'Value').join(': '),
  );
  const details = [...textsAt(line, 'Item/Description', 'Note', 'Item/ItemInstance/SerialID'), ...properties];
  return {
    name,
    details: details.filter((text) => text && text !== name),
    supplierCode: textAt(line, 'Item/SellersItemIdentification/ID'),
    buyerCode: textAt(line, 'Item/BuyersItemIdentification/ID'),
    gtin: gtinOf(line),
    quantity: signed(required(numberAt(line, quantityName), quantityName), sign),
    unit: elementsAt(line, quantityName)[0]?.attributes.unitCode?.trim().toUpperCase() || null,
    adjustments: adjustmentsIn(line).map((element) => readAdjustment(element, sign)),
    net: toRon(required(centsAt(line, 'LineExtensionAmount', sign), 'LineExtensionAmount')),
    ...vatRateAt(line, 'Item/ClassifiedTaxCategory'),
  };
}

/** By value, among the lines that pull the way their sum does: a line that is itself a discount takes no share. */
function weightsOf(lines: Line[]): number[] {
  const nets = lines.map(({ net }) => toBani(net));
  const direction = sum(nets) < 0 ? -1 : 1;
  const weights = nets.map((net) => Math.max(net * direction, 0));
  return sum(weights) > 0 ? weights : lines.map(() => 1);
}

/** An allowance falls on the lines of its VAT rate. A charge, such as freight, falls on all, whatever its own rate. */
function sharesOf(lines: Line[], adjustments: Adjustments): Map<Line, Cents> {
  const rateOf = ({ vatCategory, vatPercent }: VatRate): string => `${vatCategory} ${vatPercent}`;
  const ofRate = groupBy(
    lines.filter(({ net }) => net !== 0),
    rateOf,
  );
  const shares = new Map<Line, Cents>();
  for (const [rate, same] of groupBy(adjustments, (each) =>
    !each.isCharge && ofRate.has(rateOf(each)) ? rateOf(each) : '',
  )) {
    const bearers = ofRate.get(rate) ?? lines;
    const parts = spread(sum(same.map(({ amount }) => toBani(amount))), weightsOf(bearers));
    for (const [at, line] of bearers.entries()) shares.set(line, plus(shares.get(line) ?? 0, parts[at] ?? 0));
  }
  return shares;
}

export function readLines(root: XmlElement, adjustments: Adjustments, sign: Sign): SupplierInvoiceLine[] {
  const elements = elementsAt(root, `${root.name}Line`);
  if (elements.length === 0) throw incomplete(`${root.name}Line`);
  if (elements.length > MAX_LINES) throw new ApiError(422, 'xml_too_large');
  const quantityName = root.name === 'Invoice' ? 'InvoicedQuantity' : 'CreditedQuantity';
  const lines = elements.map((line) => readLine(line, quantityName, sign));
  const shares = sharesOf(lines, adjustments);
  return lines.map((line) => {
    const cost = toRon(plus(toBani(line.net), shares.get(line) ?? 0));
    return { ...line, cost, unitCost: line.quantity ? Number((cost / line.quantity).toFixed(4)) + 0 : null };
  });
}
