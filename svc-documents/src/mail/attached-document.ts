import type { Sql } from '@rigshop/service-kit/database';
import { MoreThan, Not } from 'typeorm';
import { Mails, type DocumentRow, type MailRow } from '../db/schema';
import { fileName } from '../pdf/document-types';
import { storedPdf } from '../pdf/stored-pdf';
import type { Attachment } from './template';

/** A later mail carries a newer certificate. */
export async function isReplaced(sql: Sql, mail: MailRow): Promise<boolean> {
  const { kind, about, aboutId, documentId, position } = mail;
  if (kind !== 'warranty' || documentId === null) return false;
  const later = { position: MoreThan(position), documentId: Not(documentId) };
  return sql.existsBy(Mails, { about, aboutId, kind, ...later });
}

/** Those that are printed. */
export async function pdfsOf(sql: Sql, documents: DocumentRow[]): Promise<Attachment[]> {
  const files = [];
  for (const { id, content } of documents) {
    const pdf = await storedPdf(sql, id);
    if (pdf) files.push({ filename: `${fileName(content)}.pdf`, content: pdf });
  }
  return files;
}
