import { z } from 'zod';
import { formatSum, type Notice } from './provider';
import type { RevolutClient } from './revolut-client';

const MOST_LISTED = 500;

const dispute = z.object({
  id: z.string(),
  state: z.string(),
  substate: z.string().default('new'),
  amount: z.number().optional(),
  currency: z.string().default(''),
  reason_description: z.string().optional(),
  response_due_date: z.string().optional(),
  payment: z.object({ order_id: z.string().optional() }).optional(),
});

/** Staff are told when it opens, of each later round that needs their answer, and when it is lost. */
function toNotice({ id, state, substate, amount, payment, ...about }: z.infer<typeof dispute>): Notice {
  const needsAnswer = state === 'needs_response';
  const stage = state === 'lost' ? state : needsAnswer ? substate : 'new';
  const detail = [
    state,
    amount !== undefined && formatSum({ minor: amount, currency: about.currency }),
    about.reason_description,
    needsAnswer && about.response_due_date && `response_due_date ${about.response_due_date.slice(0, 10)}`,
  ].filter(Boolean);
  return {
    ids: payment?.order_id ? [payment.order_id] : [],
    reversal:
      state === 'won' ? null : { cause: `${id} ${stage}`, detail: detail.join(' · '), refundKey: null },
  };
}

export async function readDispute(client: RevolutClient, id: string): Promise<Notice> {
  return toNotice(await client.fetch(dispute, `/disputes/${encodeURIComponent(id)}`));
}

export async function listDisputes(client: RevolutClient, since: Date): Promise<Notice[]> {
  const query = new URLSearchParams({ limit: `${MOST_LISTED}`, from_created_date: since.toISOString() });
  for (const state of ['needs_response', 'under_review', 'lost']) query.append('state', state);
  return (await client.fetch(z.array(dispute), `/disputes?${query.toString()}`)).map(toNotice);
}
