import { z } from 'zod';
import { AnafError } from './anaf';
import { ask } from './http';

const ACCESS_MS = 90 * 86_400_000;

/** What the owner registered at ANAF, and where its OAuth server is. */
export interface Application {
  clientId: string;
  secret: string;
  tokenUrl: string;
}

export interface Tokens {
  access: string;
  /** Null once ANAF has refused it. */
  refresh: string | null;
  accessEndsAt: number;
}

const issued = z.object({ access_token: z.string().regex(/^[!-~]+$/), refresh_token: z.string().min(1) });
const refused = z.object({ error: z.string() });
const claims = z.object({ exp: z.number() });

function endOf(accessToken: string): number {
  try {
    const payload = Buffer.from(accessToken.split('.')[1] ?? '', 'base64url').toString();
    return claims.parse(JSON.parse(payload)).exp * 1000;
  } catch {
    return Date.now() + ACCESS_MS;
  }
}

/** Exchanges a code or a refresh token. Either works once. */
export async function requestTokens(
  { clientId, secret, tokenUrl }: Application,
  grant: Record<string, string>,
): Promise<Tokens> {
  const { json } = await ask(tokenUrl, {
    method: 'POST',
    headers: { authorization: `Basic ${Buffer.from(`${clientId}:${secret}`).toString('base64')}` },
    body: new URLSearchParams({ ...grant, token_content_type: 'jwt' }),
  }).catch(({ message }: AnafError) => {
    throw new AnafError('down', message);
  });
  const { data } = issued.safeParse(json);
  if (data)
    return { access: data.access_token, refresh: data.refresh_token, accessEndsAt: endOf(data.access_token) };
  const error = refused.safeParse(json).data?.error;
  if (error === 'invalid_client') throw new AnafError('keys', "ANAF refused the application's id or secret");
  throw error === 'invalid_grant' || /token.*expired/i.test(JSON.stringify(json) ?? '')
    ? new AnafError('grant', 'ANAF refused the code or the refresh token')
    : new AnafError('down', 'ANAF gave no tokens');
}
