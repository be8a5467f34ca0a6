import type { Sql } from '@rigshop/service-kit/database';
import { Documents } from '../db/schema';

/** Null until a worker has printed it. */
export async function storedPdf(sql: Sql, id: string): Promise<Buffer | null> {
  const document = await sql.findOne(Documents, { select: { id: true, pdf: true }, where: { id } });
  return document?.pdf ?? null;
}
