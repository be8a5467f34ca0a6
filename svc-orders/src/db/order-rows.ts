import {
  customerDetails,
  detailsOfJob,
  freeSale,
  type JobSnapshot,
  type LineQuantity,
  type OrderLine,
  type OrderUnit,
  type Shipment,
} from '@rigshop/contracts/orders';
import { newOrder } from '../lifecycle/new-order';
import {
  hasOrder,
  type AwbRecord,
  type JobOrder,
  type JobRecord,
  type Order,
  type ReturnRecord,
} from '../lifecycle/order';
import { unpaidUnits } from '../lifecycle/status';
import { dueAtOf } from '../lifecycle/term';
import { isWatched } from '../shipments/awb-state';
import { toRepair } from '../workshop/repairs';
import type { Table } from './table';

type StoredJob = Pick<JobOrder, (keyof Row['jobs'] & keyof Order) | 'details' | 'job'>;
type Part<Row> = Row & { orderId: string };
type Nullable<Fields> = { [Name in keyof Fields]-?: Exclude<Fields[Name], undefined> | null };
type LineExtras = Pick<OrderLine, 'greenStamp' | 'listedGoods' | 'reverseCharge' | 'listPrice' | 'isWork'>;
type UnitPlaces = Pick<OrderUnit, 'shipment' | 'back'>;

/** `dueAt`, `unpaidUnits`, `claimOrderId` and `isWatched` are derived on every write, for queries to filter by. */
interface Row {
  orders: Omit<
    Order,
    'kind' | 'lines' | 'droppedLines' | 'shipments' | 'awbs' | 'returns' | 'job' | 'repairs' | 'pricedOn'
  > & {
    pricedOn: string | null;
    unpaidUnits: number;
    dueAt: string | null;
  };
  lines: Part<Omit<OrderLine, 'id' | 'units' | keyof LineExtras>> & Nullable<LineExtras> & { itemId: number };
  units: Part<Omit<OrderUnit, keyof UnitPlaces>> & Nullable<UnitPlaces> & { line: number; position: number };
  shipments: Part<Omit<Shipment, 'lines'>>;
  shipmentLines: Part<LineQuantity> & { shipment: number };
  awbs: Part<AwbRecord> & { isWatched: boolean };
  returns: Part<Omit<ReturnRecord, 'lines'>> & { position: number };
  returnLines: Part<LineQuantity> & { returnId: string; position: number };
  jobs: Omit<JobSnapshot & JobRecord, 'slot' | 'hasOrder'> &
    Record<'client' | 'startsAt' | 'endsAt' | 'claimOrderId' | 'dueAt', string | null>;
}

export type Rows = { [Name in keyof Row]: Row[Name][] };

export const TABLES: { [Name in keyof Row]: Table<Row[Name]> } = {
  orders: { name: 'orders', key: ['id'] },
  lines: { name: 'order_lines', key: ['orderId', 'line'] },
  units: { name: 'order_units', key: ['orderId', 'line', 'position'] },
  shipments: { name: 'shipments', key: ['orderId', 'number'] },
  shipmentLines: { name: 'shipment_lines', key: ['orderId', 'shipment', 'line'] },
  awbs: { name: 'awbs', key: ['orderId', 'position'] },
  returns: { name: 'returns', key: ['orderId', 'position'] },
  returnLines: { name: 'return_lines', key: ['orderId', 'returnId', 'position'] },
  jobs: { name: 'jobs', key: ['id'] },
};

function toJobRow(order: JobOrder): Row['jobs'] {
  const { id, revision, createdAt, holdId, cancelReason, client } = order;
  const head = { id, revision, createdAt, holdId, cancelReason, client };
  const { slot, ...job } = order.job;
  return {
    ...job,
    ...head,
    customer: customerDetails.parse(order.details),
    startsAt: slot?.start ?? null,
    endsAt: slot?.end ?? null,
    claimOrderId: job.claim?.orderId ?? null,
    dueAt: dueAtOf(order),
  };
}

/** Every row names every column, so that a value that is gone is written as null. */
function toLineRow({ id, units: _units, ...line }: OrderLine, orderId: string): Row['lines'] {
  const {
    greenStamp = null,
    listedGoods = null,
    reverseCharge = null,
    listPrice = null,
    isWork = null,
  } = line;
  return { ...line, greenStamp, listedGoods, reverseCharge, listPrice, isWork, orderId, itemId: id };
}

export function toRows(order: Order): Partial<Rows> {
  const {
    kind: _kind,
    repairs: _repairs,
    lines,
    droppedLines,
    shipments,
    awbs,
    returns,
    job,
    ...header
  } = order;
  const jobs = job ? [toJobRow({ ...order, job })] : [];
  if (!hasOrder(order)) return { jobs };
  const orderId = order.id;
  const waiting = job ? { client: null, dueAt: null } : { dueAt: dueAtOf(order) };
  return {
    jobs,
    orders: [{ ...header, ...waiting, pricedOn: order.pricedOn ?? null, unpaidUnits: unpaidUnits(order) }],
    lines: [...lines, ...droppedLines].map((line) => toLineRow(line, orderId)),
    units: lines.flatMap(({ line, units }) =>
      units.map(({ shipment = null, back = null, ...unit }, position) => ({
        ...unit,
        shipment,
        back,
        orderId,
        line,
        position,
      })),
    ),
    shipments: shipments.map(({ lines: _lines, ...shipment }) => ({ ...shipment, orderId })),
    shipmentLines: shipments.flatMap(({ number, lines: sent }) =>
      sent.map((units) => ({ ...units, orderId, shipment: number })),
    ),
    awbs: awbs.map((awb) => ({ ...awb, orderId, isWatched: isWatched(order, awb) })),
    returns: returns.map(({ lines: _lines, ...request }, position) => ({ ...request, orderId, position })),
    returnLines: returns.flatMap(({ id, lines: named }) =>
      named.map((units, position) => ({ ...units, orderId, returnId: id, position })),
    ),
  };
}

function fromJobRow(row: Row['jobs']): StoredJob {
  const { id, revision, createdAt, holdId, cancelReason, customer, client, ...rest } = row;
  const { startsAt, endsAt, claimOrderId: _sale, dueAt: _due, ...work } = rest;
  const job = { ...work, slot: startsAt && endsAt ? { start: startsAt, end: endsAt } : null };
  return { id, revision, createdAt, holdId, cancelReason, client, details: detailsOfJob(customer), job };
}

function fromLineRow(row: Row['lines'], units: Rows['units']): OrderLine {
  const { orderId: _order, itemId, greenStamp, listedGoods, reverseCharge, listPrice, isWork, ...line } = row;
  return {
    ...line,
    ...(greenStamp && { greenStamp }),
    ...(listedGoods && { listedGoods }),
    ...(reverseCharge && { reverseCharge }),
    ...(listPrice !== null && { listPrice }),
    ...(isWork && { isWork }),
    id: itemId,
    units: units
      .filter((unit) => unit.line === line.line)
      .map(({ serial, state, returnId, supplied, shipment, back }) => ({
        serial,
        state,
        returnId,
        supplied,
        ...(shipment && { shipment }),
        ...(back && { back }),
      })),
  };
}

function quantities(rows: LineQuantity[]): LineQuantity[] {
  return rows.map(({ line, quantity }) => ({ line, quantity }));
}

/** `claims` are the jobs about what the order sold. Null when the number has neither an order nor a job. */
export function fromRows(rows: Rows, claims: Rows['jobs']): Order | null {
  const [ofJob = null] = rows.jobs.map(fromJobRow);
  if (!rows.orders[0])
    return ofJob && newOrder({ ...ofJob, ...freeSale(ofJob.job, !!ofJob.cancelReason) }, null);
  const { unpaidUnits: _units, dueAt: _due, pricedOn, ...header } = rows.orders[0];
  const lines = rows.lines.map((line) => fromLineRow(line, rows.units));
  return {
    ...header,
    ...(pricedOn && { pricedOn }),
    kind: ofJob ? 'service' : 'product',
    job: ofJob && ofJob.job,
    client: (ofJob ?? header).client,
    repairs: claims.flatMap((claim) => toRepair(fromJobRow(claim)) ?? []),
    lines: lines.filter(({ quantity }) => quantity > 0),
    droppedLines: lines.filter(({ quantity }) => quantity === 0),
    shipments: rows.shipments.map(({ orderId: _order, ...shipment }) => ({
      ...shipment,
      lines: quantities(rows.shipmentLines.filter((sent) => sent.shipment === shipment.number)),
    })),
    awbs: rows.awbs.map(({ orderId: _order, isWatched: _watched, ...awb }) => awb),
    returns: rows.returns.map(({ orderId: _order, position: _position, ...request }) => ({
      ...request,
      lines: quantities(rows.returnLines.filter(({ returnId }) => returnId === request.id)),
    })),
  };
}
