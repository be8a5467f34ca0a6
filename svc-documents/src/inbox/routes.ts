import { receivedRoutes as routes, type Seen } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { rows } from '@rigshop/service-kit/database';
import { asDownload } from '@rigshop/service-kit/download';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { announce } from './announce';
import { attachmentOf, xmlOf, zipOf } from './files';
import {
  findInvoice,
  IS_CURRENT,
  IS_NEW,
  listInvoices,
  listMessages,
  readStatus,
  scopeOf,
} from './find-received';
import { hurryListing } from './list-mailbox';
import { currentMailbox, type Needs } from './mailbox';
import { ReceivedDocuments } from './tables';
import { previewInvoice, uploadInvoice } from './upload-invoice';

async function markSeen(needs: Needs, { kind, id }: Seen, staff: StaffMember): Promise<void> {
  const scope = await scopeOf(needs);
  await needs.database.transaction(async (sql) => {
    const marked = await rows<{ index: string }>(
      sql,
      `UPDATE received_documents AS received SET seen_at = $5
       WHERE coalesce(id = $4, ${IS_CURRENT}) AND kind = $3 AND ${IS_NEW} RETURNING upload_index AS index`,
      [...scope, kind, id ?? null, needs.now()],
    );
    if (marked[0])
      await audit(sql, staff, 'received.see', id ? marked[0].index : '', { kind, count: marked.length });
  });
}

async function dismissGap(needs: Needs, staff: StaffMember): Promise<void> {
  const [scope, { gap }] = [await scopeOf(needs), await readStatus(needs)];
  if (!gap) return;
  await needs.database.transaction(async (sql) => {
    await sql.query(
      'UPDATE received_polls SET gap_from = NULL, gap_to = NULL WHERE cui = $1 AND environment = $2',
      scope,
    );
    await audit(sql, staff, 'received.dismiss_gap', '', gap);
  });
}

export function receivedApi(server: Server, needs: Needs): void {
  const sql = needs.database.manager;

  serve(server, routes.status, () => readStatus(needs));
  serve(server, routes.listInvoices, ({ query }) => listInvoices(needs, query));
  serve(server, routes.readInvoice, ({ params }) => findInvoice(sql, params.id));
  serve(server, routes.listMessages, ({ query }) => listMessages(needs, query));

  serve(server, routes.downloadZip, async ({ params, reply }) => {
    const { name, content } = await zipOf(sql, params.id);
    return asDownload(reply, name, 'zip', content);
  });
  serve(server, routes.downloadXml, async ({ params, reply }) => {
    const { name, content } = await xmlOf(sql, params.id);
    return asDownload(reply, name, 'xml', content);
  });
  // Never under the type that its sender claims, so that no browser shows it as a page of the shop.
  serve(server, routes.downloadAttachment, async ({ params, reply }) => {
    const { name, content } = await attachmentOf(sql, params.id, params.position);
    void reply
      .type('application/octet-stream')
      .header('content-disposition', `attachment; filename="${name}"`);
    return content;
  });

  serve(server, routes.upload, ({ query, file, staff }) =>
    query.dryRun ? previewInvoice(file) : uploadInvoice(needs, file, staff),
  );
  serve(server, routes.announce, async ({ params }) => {
    const row = await sql.findOneBy(ReceivedDocuments, { id: params.id });
    if (!row || !(await announce(sql, row))) throw new ApiError(404, 'not_found', 'No such purchase');
  });

  serve(server, routes.check, async ({ staff }) => {
    const mailbox = await currentMailbox(needs);
    if (!mailbox) return;
    await needs.database.transaction(async (inTransaction) => {
      await hurryListing(inTransaction, mailbox, needs.now());
      await audit(inTransaction, staff, 'received.check', '');
    });
  });
  serve(server, routes.markSeen, ({ body, staff }) => markSeen(needs, body, staff));
  serve(server, routes.dismissGap, ({ staff }) => dismissGap(needs, staff));
}
