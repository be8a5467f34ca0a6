import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { readAttachments } from '@rigshop/service-kit/ubl/read-invoice';
import { openSealedZip } from '../anaf/sealed-zip';
import { ReceivedDocuments } from './tables';

/** What e-Factura allows. Anything else is saved as `.bin`, which no double click runs. */
const ALLOWED = /\.(pdf|png|jpe?g|csv|xlsx|ods)$/i;

/** Its name is ANAF's number, never a word of the sender's. */
interface File {
  name: string;
  content: Buffer;
}

export async function zipOf(sql: Sql, id: string): Promise<File & { isRead: boolean }> {
  const select = { id: true, uploadIndex: true, state: true, zip: true };
  const row = await sql.findOne(ReceivedDocuments, { where: { id }, select });
  if (!row?.zip) throw notFound('File');
  return { name: row.uploadIndex.replace(/\D/g, '') || id, content: row.zip, isRead: row.state === 'read' };
}

export async function xmlOf(sql: Sql, id: string): Promise<File> {
  const { name, content } = await zipOf(sql, id);
  return {
    name,
    content: await openSealedZip(content).catch(() => Promise.reject(new ApiError(422, 'xml_too_large'))),
  };
}

export async function attachmentOf(sql: Sql, id: string, position: number): Promise<File> {
  const { name, content, isRead } = await zipOf(sql, id);
  const attachment = isRead ? readAttachments(await openSealedZip(content))[position - 1] : undefined;
  if (!attachment) throw notFound('Attachment');
  const extension = ALLOWED.exec(attachment.name)?.[0].toLowerCase() ?? '.bin';
  return { name: `${name}-anexa-${position}${extension}`, content: attachment.content };
}
