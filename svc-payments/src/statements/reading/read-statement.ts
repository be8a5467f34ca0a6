import type { StatementColumns } from '@rigshop/contracts/payments';
import { decodeText } from '@rigshop/service-kit/tables/decode-text';
import { creditsOf } from './account-statement';
import { readCamt } from './camt';
import type { ReadStatement } from './credit';
import { readMt940 } from './mt940';
import { readSheet, type SheetOptions } from './read-sheet';

const SNIFFED_BYTES = 16 * 1024;

/** By what the file holds, whatever it is called. `remembered` are the mappings of earlier sheets, newest first. */
export async function readStatement(
  bytes: Buffer,
  options: SheetOptions,
  remembered: StatementColumns[] = [],
): Promise<ReadStatement> {
  // Without its zeros and its mark, UTF-16 looks like any other encoding.
  const start = bytes.toString('latin1', 0, SNIFFED_BYTES).replace(/[^\t\n\r -~]/g, '');
  if (/^\s*</.test(start) && start.includes('BkToCstmr')) return creditsOf('camt053', readCamt(bytes));
  if (/^ *:25P?:/m.test(start) && /^ *:(28C?|60[FM]|61):/m.test(start))
    return creditsOf('mt940', readMt940(await decodeText(bytes)));
  return readSheet(bytes, options, remembered);
}
