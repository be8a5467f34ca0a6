import { asDownload, type Reply } from '@rigshop/service-kit/download';
import { ApiError } from '@rigshop/service-kit/errors';
import { createHash } from 'node:crypto';
import type { DocumentRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { waitFor } from '../wait-for';
import { fileName } from './document-types';
import { storedPdf } from './stored-pdf';

const PDF_WAIT_MS = 20_000;

const PRINT_SCRIPT = "addEventListener('load', () => document.fonts.ready.then(() => print()))";

const PAGE_POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  'font-src data:',
  'img-src data:',
  `script-src 'sha256-${createHash('sha256').update(PRINT_SCRIPT).digest('base64')}'`,
  "frame-ancestors 'none'",
].join('; ');

/** With `print`, the HTML is shown in the browser with its print dialog open, instead of being saved. */
export async function sendDocument(
  { database, render, wakeWorkers }: Dependencies,
  reply: Reply,
  { id, content, dueAt }: DocumentRow,
  { format, print }: { format: 'pdf' | 'html'; print?: true } = { format: 'pdf' },
): Promise<Buffer | string> {
  if (format === 'pdf') {
    if (dueAt) wakeWorkers();
    const pdf = await waitFor(PDF_WAIT_MS, () => storedPdf(database.manager, id));
    if (!pdf) throw new ApiError(503, 'document_pending');
    return asDownload(reply, fileName(content), 'pdf', pdf);
  }
  void reply.type('text/html; charset=utf-8').header('content-security-policy', PAGE_POLICY);
  if (print) return render(content, PRINT_SCRIPT);
  return asDownload(reply, fileName(content), 'html', await render(content));
}
