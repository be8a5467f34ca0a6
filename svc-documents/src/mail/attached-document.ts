import type { Sql } from '@rigshop/service-kit/database';
import { MoreThan, Not } from 'typeorm';
import { Mails, type DocumentRow, type MailRow } from '../db/schema';
import { fileName } from '../pdf/document-types';
import { storedPdf } from '../pdf/stored-pdf';

/** A later mail carries a newer certificate. */
export async function isReplaced(
  sql: Sql,
  { kind, about, aboutId, documentId, position }: MailRow,
): Promise<boolean> {
  if (kind !== 'warranty' || documentId === null) return false;
  return sql.existsBy(Mails, {
    about,
    aboutId,
    kind,
    position: MoreThan(position),
    documentId: Not(documentId),
  });
}

/** Those that are printed. */
export async function pdfsOf(
  sql: Sql,
  documents: DocumentRow[],
): Promise<{ filename: string; content: Buffer }[]> {
  const files = [];
  for (const { id, content } of documents) {
    const pdf = await storedPdf(sql, id);
    if (pdf) files.push({ filename: `${fileName(content)}.pdf`, content: pdf });
  }
  return files;
}
