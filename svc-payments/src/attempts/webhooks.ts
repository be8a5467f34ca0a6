import { PROVIDER_NAMES, PROVIDERS, type ProviderName } from '@rigshop/contracts/payment-providers';
import { webhookRoutes } from '@rigshop/contracts/payments';
import { ApiError } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { IncomingHttpHeaders } from 'node:http';
import { In } from 'typeorm';
import { Attempts, Refunds, type AttemptRow, type RefundRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { raiseAlert } from '../ledger/alerts';
import { lockBook } from '../ledger/book';
import type { Notice } from '../providers/provider';
import { mayHaveGone } from '../refunds/send-once';
import { refundIdIn, sendRefund } from '../refunds/send-refund';
import { withinDeadline } from './deadline';
import { settleAttempt, settleEnded } from './settle-attempt';

/** Money that the provider took back without our asking: a dispute, or a refund made on its own site. */
async function noteReversal(
  { database, now }: Dependencies,
  { id: attemptId, orderId }: AttemptRow,
  { cause, detail, refundKey, isUnnamedRefund }: NonNullable<Notice['reversal']>,
): Promise<void> {
  await database.transaction(async (sql) => {
    const { refunds } = await lockBook(sql, orderId);
    const isOurs = (refund: RefundRow): boolean =>
      isUnnamedRefund
        ? refund.attemptId === attemptId && mayHaveGone(refund)
        : refund.id === refundIdIn(refundKey);
    if (refunds.some(isOurs)) return;
    await raiseAlert(sql, { orderId, cause, kind: 'provider_dispute', detail }, now());
  });
}

/** Nothing that a notice says about a payment is believed. It prompts a question, so a repeat changes nothing. */
export async function actOnNotice(
  dependencies: Dependencies,
  provider: ProviderName,
  notice: Notice,
): Promise<void> {
  const sql = dependencies.database.manager;
  const named = In(notice.ids);
  for (const { id } of await sql.findBy(Attempts, [
    { provider, providerId: named },
    { provider, chargeId: named },
  ])) {
    const attempt = await settleEnded(dependencies, await settleAttempt(dependencies, id));
    if (notice.reversal && attempt.chargeId !== null)
      await noteReversal(dependencies, attempt, notice.reversal);
  }
  for (const { id } of await sql.findBy(Refunds, { provider, providerId: named }))
    await sendRefund(dependencies, id);
}

async function receiveWebhook(
  dependencies: Dependencies,
  provider: ProviderName,
  { headers, body }: { headers: IncomingHttpHeaders; body: unknown },
): Promise<void> {
  const notice =
    Buffer.isBuffer(body) && (await dependencies.providers.get(provider)?.readWebhook(headers, body));
  if (!notice) throw new ApiError(401, 'bad_signature', 'This webhook is not signed by the provider');
  await actOnNotice(dependencies, provider, notice);
}

/** A plugin, so that only these routes get their bodies unparsed. */
export async function webhookApi(server: Server, dependencies: Dependencies): Promise<void> {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  for (const provider of PROVIDER_NAMES) {
    const { webhookReply } = PROVIDERS[provider];
    serve(server, webhookRoutes[provider], async ({ request }) => {
      await withinDeadline(receiveWebhook(dependencies, provider, request));
      // The route's type is that of a webhook with no reply.
      return webhookReply as undefined;
    });
  }
  serve(server, webhookRoutes.paypalAtOrder, ({ request }) =>
    withinDeadline(receiveWebhook(dependencies, 'paypal', request)),
  );
}
