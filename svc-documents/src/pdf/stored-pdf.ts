import type { Sql } from '@rigshop/service-kit/database';
import { Documents, type DocumentContent } from '../db/schema';

const NAMES: Record<DocumentContent['kind'], string> = {
  invoice: 'Invoice',
  storno: 'Storno',
  proforma: 'Proforma',
  warranty: 'Warranty',
  packing_slip: 'Packing-slip',
  intake_sheet: 'Intake-sheet',
};

/** A storno or a second invoice also names its number, so that an order's files never overwrite each other. */
export function fileName(content: DocumentContent, extension: string): string {
  const number = 'corrects' in content && content.corrects ? `-${content.number}` : '';
  return `${NAMES[content.kind]}-${content.order.id}${number}.${extension}`;
}

/** Null until a worker has printed it. */
export async function storedPdf(sql: Sql, id: string): Promise<Buffer | null> {
  const document = await sql.findOne(Documents, { select: { id: true, pdf: true }, where: { id } });
  return document?.pdf ?? null;
}
