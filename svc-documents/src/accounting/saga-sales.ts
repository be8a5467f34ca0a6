import type { Settings } from '@rigshop/contracts/catalog';
import { isWork, lineOf } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { readAddress, type Address } from '@rigshop/romania/address';
import { BUCHAREST } from '@rigshop/romania/counties';
import { ROMANIA } from '@rigshop/romania/countries';
import { cuiDigits } from '@rigshop/romania/identifiers';
import type { Sql } from '@rigshop/service-kit/database';
import { In } from 'typeorm';
import { OrderCopies, type OrderCopy } from '../db/order-copies';
import type { Fileable } from '../filing/filings';
import type { InvoiceContent } from '../invoices/invoice-content';
import { netUnitPrice, type InvoiceLine } from '../invoices/invoice-lines';
import type { Batches } from './batches';
import { splitByCharge, type SagaInvoice, type SagaParty } from './saga-xml';

/** An advance is owed to the buyer until the final invoice, and is no revenue yet. */
const REVENUE = { product: '707', service: '704', delivery: '708', reduction: '709', advance: '419' };

/**
 * Whether the Z report stands for this document. It knows nothing of goods that came back, so only the storno of a
 * billing correction, whose new invoice is on the same receipt, goes with its invoice.
 */
export function isOnFiscalReceipt({ kind, fiscalReceipt, corrects }: InvoiceContent): boolean {
  return fiscalReceipt !== null && (kind === 'invoice' || corrects?.reason === 'billing');
}

export async function ordersById(sql: Sql, ids: string[]): Promise<Map<string, OrderCopy>> {
  const copies = await sql.findBy(OrderCopies, { id: In(ids) });
  return new Map(copies.map((copy) => [copy.id, copy]));
}

function placeOf(address: Address): Pick<SagaParty, 'country' | 'county' | 'city' | 'street'> {
  const { street, city, countyCode, sector, country = ROMANIA } = address;
  const town = countyCode === BUCHAREST && sector ? `Sector ${sector}` : city;
  return { country, county: countyCode ?? '', city: town, street };
}

export function shopParty(
  { name, cui, registerNumber, address, city, county }: Settings['company'],
  seat = readAddress(address, city, county),
): SagaParty {
  return { name, taxCode: cuiDigits(cui), registerNumber, ...placeOf(seat) };
}

/** A line that a job's later quote replaced is no longer in its order. */
function revenueAccount({ line }: InvoiceLine, order: OrderSnapshot | undefined): string {
  if (typeof line === 'string') return REVENUE[line];
  const sold = order && lineOf(order, line);
  return (sold ? isWork(sold) : order?.kind === 'service') ? REVENUE.service : REVENUE.product;
}

function toSaga(document: Fileable, order: OrderSnapshot | undefined, standardRate: number): SagaInvoice[] {
  const { content, addresses, filingReference } = document;
  const { number, issuedAt, buyer, corrects, fiscalReceipt } = content;
  const note = [
    `Comanda ${content.order.id}`,
    corrects && `${content.kind === 'storno' ? 'stornează' : 'înlocuiește'} ${corrects.number}`,
    fiscalReceipt && `bon fiscal ${fiscalReceipt}`,
  ];
  return splitByCharge(number, content.lines).map(({ id, reverseCharge, lines }) => ({
    id,
    number,
    issuedOn: issuedAt,
    dueOn: content.dueOn ?? issuedAt,
    supplier: shopParty(content.seller, addresses.seller),
    client: {
      name: buyer.name,
      taxCode: buyer.cui,
      registerNumber: buyer.registerNumber,
      ...placeOf(addresses.buyer),
    },
    currency: 'RON',
    reverseCharge,
    vatOnCollection: content.vatOnCollection && !reverseCharge,
    onFiscalReceipt: isOnFiscalReceipt(content),
    note: note.filter(Boolean).join(', '),
    spvIndex: filingReference,
    lines: lines.map((line) => ({
      name: line.name.ro,
      unit: 'buc',
      quantity: line.quantity,
      unitPrice: netUnitPrice(line),
      net: line.net,
      vatRate: reverseCharge ? standardRate : (line.vatRate ?? 0),
      vat: line.vat,
      account: revenueAccount(line, order),
    })),
  }));
}

export async function* sagaSales(
  sql: Sql,
  issued: Batches<Fileable>,
  settings: Settings,
): AsyncGenerator<SagaInvoice> {
  for await (const batch of issued) {
    const orders = await ordersById(
      sql,
      batch.map(({ aboutId }) => aboutId),
    );
    for (const document of batch) {
      const order = orders.get(document.aboutId)?.snapshot;
      yield* toSaga(document, order, order?.delivery.vatRate ?? settings.invoicing.vatRate);
    }
  }
}
