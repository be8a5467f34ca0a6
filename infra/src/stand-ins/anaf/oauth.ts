import { secretsMatch } from '@rigshop/service-kit/seal';
import { randomUUID } from 'node:crypto';
import type { AnafCall, AnafOffice, AnafReply } from './office';

const DAY_MS = 86_400_000;
const CODE_MS = 60_000;
export const CLIENT_ID = 'demo';

function works({ tokens }: AnafOffice, token: string): boolean {
  return (tokens.get(token) ?? 0) > Date.now();
}

export function admits(office: AnafOffice, { headers }: AnafCall): boolean {
  return works(office, `access ${headers.authorization?.replace(/^Bearer /, '') ?? ''}`);
}

/** Where the browser goes next. The real page asks for a certificate first, and shows nothing either. */
export function authorize(office: AnafOffice, query: AnafCall['query'], callback: URL): string {
  const { callback: fault } = office.faults;
  const isSound = query.client_id === CLIENT_ID && query.response_type === 'code' && fault !== 'no_code';
  const code = randomUUID();
  if (isSound)
    office.setToken(`code ${code} ${query.redirect_uri}`, Date.now() + (fault === 'stale' ? -1 : CODE_MS));
  callback.searchParams.set(isSound ? 'code' : 'error', isSound ? code : 'access_denied');
  if (query.state && fault !== 'no_state') callback.searchParams.set('state', query.state);
  return callback.href;
}

function issue(office: AnafOffice): object {
  const exp = Math.floor((Date.now() + office.faults.accessDays * DAY_MS) / 1000);
  const parts = [{ alg: 'none' }, { exp, jti: randomUUID() }, 'demo'];
  const access = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  const refresh = randomUUID();
  office.setToken(`access ${access}`, exp * 1000);
  office.setToken(`refresh ${refresh}`, Date.now() + 365 * DAY_MS);
  return { access_token: access, refresh_token: refresh, token_type: 'Bearer' };
}

/** The stand-in's secret is also a refresh token that never dies, with which a demo starts. */
export function exchange(office: AnafOffice, { headers, body }: AnafCall): AnafReply {
  const { secret, faults } = office;
  const refusal = (error: string): AnafReply => ({ status: 400, body: { error } });
  const expected = `Basic ${Buffer.from(`${CLIENT_ID}:${secret}`).toString('base64')}`;
  if (faults.wrongSecret || !secretsMatch(headers.authorization ?? '', expected))
    return refusal('invalid_client');

  const form = Object.fromEntries(new URLSearchParams(body));
  const isRefresh = form.grant_type === 'refresh_token';
  if (isRefresh && faults.refresh === 'expired') return refusal('Refresh Token status is expired');
  const given = isRefresh ? `refresh ${form.refresh_token}` : `code ${form.code} ${form.redirect_uri}`;
  if (given !== `refresh ${secret}` && !works(office, given)) return refusal('invalid_grant');
  office.setToken(given, null);
  const tokens = issue(office);
  return isRefresh && faults.refresh === 'lost_reply' ? 'drop' : { status: 200, body: tokens };
}
