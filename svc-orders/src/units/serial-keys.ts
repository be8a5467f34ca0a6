import type { JobClaim } from '@rigshop/contracts/orders';
import { codeKey } from '@rigshop/romania/text';
import type { Order } from '../lifecycle/order';

export function suppliedSerials({ replacementSerial, parts }: JobClaim): string[] {
  return [...(replacementSerial ? [replacementSerial] : []), ...parts.flatMap(({ serials }) => serials)];
}

/** Of every unit that it sold or supplied, and of the device that it took in. */
export function serialKeysOf({ lines, repairs, job }: Order): string[] {
  const known = [...lines.flatMap(({ units }) => units), ...repairs, job?.intake, job?.claim];
  const serials = [...known.map((unit) => unit?.serial), ...(job?.claim ? suppliedSerials(job.claim) : [])];
  return [...new Set(serials.map(codeKey))].filter(Boolean);
}
