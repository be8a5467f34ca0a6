import type { Database } from '@rigshop/service-kit/database';
import { isOutage } from '@rigshop/service-kit/errors';
import { IsNull } from 'typeorm';
import { Documents, Mails } from '../db/schema';
import type { Job } from '../workers';
import { createPrinter, type Chromium } from './printer';
import type { Render } from './render';

const TABS = 2;

/** By half its age, up to ten minutes, so that one that never prints leaves the tabs to the others. */
const POSTPONE = `
  UPDATE documents SET due_at = greatest(due_at, now() + least((now() - issued_at) / 2, interval '10 minutes'))
  WHERE id = $1 AND due_at IS NOT NULL`;

export function pdfJob(database: Database, render: Render, chromium: Chromium): Job {
  const printer = createPrinter(chromium);

  async function run(id: string): Promise<void> {
    const document = await database.manager.findOneBy(Documents, { id, pdf: IsNull() });
    if (!document) return;
    async function postpone(error: unknown): Promise<never> {
      await database.query(POSTPONE, [id]);
      throw error;
    }
    const html = await render(document.content).catch((error: unknown) => {
      // A catalog that is still starting has no logo to give, which is no fault of this document.
      if (isOutage(error)) throw error;
      return postpone(error);
    });
    const pdf = await printer.print(html).catch(postpone);
    await database.transaction(async (sql) => {
      // The first PDF stays, so a document is the same bytes for ever.
      const { affected } = await sql.update(Documents, { id, pdf: IsNull() }, { pdf, dueAt: null });
      if (affected) await sql.update(Mails, { documentId: id }, { dueAt: new Date() });
    });
  }

  return { table: 'documents', concurrency: TABS, run, close: () => printer.close() };
}
