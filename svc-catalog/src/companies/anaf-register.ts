import type { RegisteredCompany } from '@rigshop/contracts/catalog';
import { dayOf } from '@rigshop/romania/calendar';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { z } from 'zod';
import { readCompany } from './read-company';

export const REGISTER_URL = 'https://webservicesp.anaf.ro/api/PlatitorTvaRest/v9/tva';
export const MAX_CUIS_A_CALL = 100;
export const TIMEOUT_SECONDS = 8;

const registerReply = z.object({ found: z.array(z.unknown()), notFound: z.array(z.coerce.string()) });

/** By a CUI's digits: its company, or null where ANAF knows none. A record that cannot be read is left out. */
export async function askRegister(
  url: string,
  cuis: string[],
  stopping: AbortSignal,
): Promise<Map<string, RegisteredCompany | null>> {
  const data = dayOf(new Date());
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(cuis.map((cui) => ({ cui: Number(cui), data }))),
    signal: AbortSignal.any([stopping, AbortSignal.timeout(TIMEOUT_SECONDS * 1000)]),
  });
  // The body decides: a list of unknown CUIs comes with a 404, and a page of apology with a 200.
  const reply = registerReply.safeParse(await response.json().catch(() => null)).data;
  if (!reply) throw new Error(`ANAF's register answered ${response.status} with no list of companies`);
  const found = reply.found.flatMap((record) => readCompany(record) ?? []);
  return new Map([
    ...reply.notFound.map((cui) => [cui, null] as const),
    ...found.map((company) => [cuiDigits(company.cui), company] as const),
  ]);
}
