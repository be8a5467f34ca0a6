import type { Database } from '@rigshop/service-kit/database';
import { IsNull } from 'typeorm';
import { Documents, Mails } from '../db/schema';
import { loadTemplate } from '../templates';
import type { Job } from '../workers';
import { embeddedFonts } from './fonts';
import { invoiceView } from './invoice-view';
import { createPrinter } from './printer';

export function pdfJob(database: Database, chromiumPath: string): Job {
  const printer = createPrinter(chromiumPath);
  const template = loadTemplate('invoice.html');
  const fonts = embeddedFonts();

  async function run(id: string): Promise<void> {
    const document = await database.manager.findOneBy(Documents, { id, pdf: IsNull() });
    if (!document) return;
    const pdf = await printer.print(template({ ...invoiceView(document.content), fonts }));
    await database.transaction(async (sql) => {
      // The first PDF stays, so a document is the same bytes for ever.
      const { affected } = await sql.update(Documents, { id, pdf: IsNull() }, { pdf, dueAt: null });
      if (affected)
        await sql.update(Mails, { orderId: document.orderId, documentId: id }, { dueAt: new Date() });
    });
  }

  return { table: 'documents', concurrency: 1, run, close: () => printer.close() };
}
