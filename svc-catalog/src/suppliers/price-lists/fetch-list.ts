import { MAX_PRICE_LIST_BYTES } from '@rigshop/contracts/catalog';
import type { Cipher } from '@rigshop/service-kit/cipher';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { writeFile, type FileHandle } from 'node:fs/promises';
import { downloadWith, withPublicNetwork } from '../../images/download';
import { readAddress } from './schedule';

/** A distributor often makes the file as it is asked for. */
const TIMEOUT_MS = 180_000;

export interface ListSources {
  /** Missing where the service has no ENCRYPTION_SECRET. */
  cipher: Cipher | undefined;
  /** The private addresses that the config names. */
  alsoAllowed: string[];
}

/** Fills the file from the supplier's address. No refusal names that address. */
export async function fetchList(
  sql: Sql,
  supplierId: number,
  file: FileHandle,
  { cipher, alsoAllowed, signal }: ListSources & { signal: AbortSignal },
): Promise<void> {
  const address = await readAddress(sql, supplierId, cipher);
  const fault = await withPublicNetwork({ alsoAllowed, timeoutMs: TIMEOUT_MS, signal }, (network) =>
    downloadWith(address, network, {
      accept: '*/*',
      maxBytes: MAX_PRICE_LIST_BYTES,
      take: (body) => writeFile(file, body).then(() => null),
    }),
  );
  if (fault)
    throw new ApiError(422, fault === 'refused' ? 'price_list_refused_by_host' : `price_list_${fault}`);
}
