import { z } from 'zod';
import { ask, pageUrl, read, type Answer } from './http';
import { NETOPIA_KEY, readNotification } from './netopia-notification';
import { referenceIn, toNetopiaStart } from './netopia-start';
import { ProviderError, type Connection, type Outcome, type Provider } from './provider';

const INSTALMENTS = [3, 6, 12];

const APPROVED = '00';
const REDIRECT = '101';
const REFUNDED = 8;

/** One that was refunded or charged back had been paid, and its notification tells staff of the rest. */
const STATES: Partial<Record<number, 'open' | 'declined' | 'capturing' | 'pending' | 'paid' | 'closed'>> = {
  1: 'open',
  2: 'open',
  3: 'paid',
  4: 'closed',
  5: 'paid',
  6: 'capturing',
  [REFUNDED]: 'paid',
  9: 'paid',
  10: 'paid',
  11: 'declined',
  12: 'declined',
  13: 'pending',
  14: 'capturing',
  // 3-D Secure, which a buyer may walk away from.
  15: 'open',
  16: 'paid',
  17: 'closed',
  18: 'capturing',
  23: 'closed',
};

const coded = z.object({ code: z.coerce.string().optional() });
const started = z.object({ payment: z.object({ ntpID: z.string().min(1), paymentURL: pageUrl }) });
const standing = z.object({
  payment: z.object({ ntpID: z.string(), status: z.int(), amount: z.number(), currency: z.string() }),
  order: z.object({ orderID: z.string() }),
});
type Standing = z.infer<typeof standing>;

/** A refusal of the request has its code at the top, and any other answer under `error`. */
function codeOf({ json, status }: Answer): string {
  const said = coded.extend({ error: coded.nullish() }).safeParse(json).data;
  return said?.error?.code || said?.code || `HTTP_${status}`;
}

function refusal(answer: Answer): ProviderError {
  return new ProviderError(codeOf(answer), `Netopia refused: ${codeOf(answer)}`);
}

/** A declined card does not end a payment: its page takes another try. */
function outcomeOf({ payment: { ntpID, status, amount, currency }, order }: Standing): Outcome {
  const state = STATES[status];
  if (!state) throw new ProviderError(null, `Netopia's status ${status} is not known`);
  if (state === 'open' || state === 'declined')
    return { state: 'open', failure: state === 'open' ? null : state };
  if (state !== 'paid') return { state };
  const terms = { minor: Math.round(amount * 100), currency, reference: referenceIn(order.orderID) };
  return { state, terms, chargeId: ntpID, fees: [] };
}

/** The hosted card page of Netopia's API v2, in lei. */
export function connectNetopia({ url, variables, webhookUrl, report }: Connection): Provider {
  const { NETOPIA_API_KEY: apiKey = '', NETOPIA_POS_SIGNATURE: pos = '' } = variables;
  const instalments = INSTALMENTS.filter((count) => count <= Number(variables.NETOPIA_INSTALMENTS));

  async function call(path: string, body: object): Promise<Answer> {
    const headers = { authorization: apiKey, 'content-type': 'application/json' };
    const answer = await ask(url + path, { method: 'POST', headers, body: JSON.stringify(body) }, report);
    if (answer.status === 401 || answer.status === 403) throw refusal(answer);
    return answer;
  }
  const operate = (operation: 'status' | 'expire', ntpID: string): Promise<Answer> =>
    call(`/operation/${operation}`, { posID: pos, ntpID });
  const standingOf = async (ntpID: string): Promise<Standing> =>
    read(standing, await operate('status', ntpID));

  return {
    account: `${url} ${pos}`,
    maxInstalments: instalments.at(-1),
    inspect: async (ntpID) => outcomeOf(await standingOf(ntpID)),
    knows: async (ntpID) =>
      standing.safeParse((await operate('status', ntpID)).json).data?.payment.ntpID === ntpID,
    showsRefund: async (ntpID) => (await standingOf(ntpID)).payment.status === REFUNDED,
    readWebhook: async (headers, body) =>
      readNotification(headers, body, { pos, publicKey: variables.NETOPIA_PUBLIC_KEY ?? NETOPIA_KEY }),

    // No payment has this number, so any answer but a refusal of the key will do.
    async tryKeys() {
      await operate('status', '0');
    },

    async create(request) {
      const answer = await call(
        '/payment/card/start',
        toNetopiaStart(request, { pos, webhookUrl, instalments }),
      );
      if (codeOf(answer) !== REDIRECT) {
        report({ code: 'connection_refused', detail: codeOf(answer) });
        throw refusal(answer);
      }
      const { ntpID, paymentURL } = read(started, answer).payment;
      return { providerId: ntpID, url: paymentURL };
    },

    // What it answers for a page that has just been paid is not documented, so the status decides.
    async cancel(ntpID) {
      await operate('expire', ntpID);
      return outcomeOf(await standingOf(ntpID));
    },

    async refund({ key, chargeId, charge }) {
      const answer = await call('/operation/credit', { ntpID: chargeId, amount: charge.minor / 100 });
      const code = codeOf(answer);
      if (code === APPROVED) return { state: 'completed', providerId: key };
      if (answer.ok && code.startsWith('HTTP_'))
        throw new ProviderError(null, "Netopia's answer had no code");
      return { state: 'failed', failure: code };
    },
  };
}
