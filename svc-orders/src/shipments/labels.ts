import { COURIER_NAMES, type CourierName } from '@rigshop/contracts/couriers';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { PDFDocument } from 'pdf-lib';
import type { Dependencies } from '../dependencies';
import { connectedCourier, refuse } from './ask-courier';
import { WAITING } from './waiting-parcels';

const MAX_LABELS = 200;

interface Labelled {
  id: string;
  courier: CourierName;
  number: string;
}

/** Those of these orders, or else those that were never printed. Oldest first. */
export function findLabelled(sql: Sql, orderIds: string[] | undefined): Promise<Labelled[]> {
  return rows(
    sql,
    `SELECT id, courier, number FROM ${WAITING} AND coalesce(order_id = ANY ($1), printed_at IS NULL)
     ORDER BY array_position($1, order_id), created_at LIMIT ${MAX_LABELS}`,
    [orderIds ?? null],
  );
}

async function joinPdfs(files: Buffer[]): Promise<Buffer> {
  const joined = await PDFDocument.create();
  for (const file of files) {
    const source = await PDFDocument.load(file);
    for (const page of await joined.copyPages(source, source.getPageIndices())) joined.addPage(page);
  }
  return Buffer.from(await joined.save());
}

/** One PDF, with each courier's labels together, as its driver takes them. */
export async function printLabels(
  dependencies: Dependencies,
  awbs: Labelled[],
  wanted: 'A6' | 'A4' | undefined,
): Promise<Buffer> {
  if (awbs.length === 0) throw new ApiError(409, 'no_labels');
  const format = wanted ?? (await dependencies.settings()).delivery.labelFormat;
  const files = await Promise.all(
    COURIER_NAMES.map(async (name) => {
      const numbers = awbs.filter(({ courier }) => courier === name).map(({ number }) => number);
      if (numbers.length === 0) return [];
      return connectedCourier(dependencies, name).labels(numbers, format).catch(refuse);
    }),
  );
  const pdf = await joinPdfs(files.flat()).catch(() => {
    throw new ApiError(503, 'courier_unavailable', "The courier's label is not a PDF");
  });
  await dependencies.database.query(
    `INSERT INTO awb_checks (awb_id, printed_at) SELECT id, $2 FROM unnest($1::uuid[]) AS id ORDER BY id
     ON CONFLICT (awb_id) DO UPDATE SET printed_at = $2`,
    [awbs.map(({ id }) => id), dependencies.now()],
  );
  return pdf;
}
