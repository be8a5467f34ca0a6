import { contactRoutes } from '@rigshop/contracts/orders';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { listMessages, markDone, receiveMessage, replyTo } from './messages';

export function contactApi(server: Server, { database, now }: Dependencies): void {
  serve(server, contactRoutes.send, ({ body, headers, language }) =>
    database.transaction((sql) =>
      receiveMessage(sql, body, { key: headers['idempotency-key'], language, now: now() }),
    ),
  );
  serve(server, contactRoutes.list, ({ query }) => listMessages(database.manager, query));
  serve(server, contactRoutes.reply, ({ params, body, staff }) =>
    database.transaction((sql) => replyTo(sql, params.messageId, body.text, { staff, now: now() })),
  );
  serve(server, contactRoutes.mark, ({ params, body, staff }) =>
    database.transaction((sql) => markDone(sql, params.messageId, body.done, staff)),
  );
}
