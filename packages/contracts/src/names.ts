import { words } from '@rigshop/romania/text';

// Apart from the schemas, so that a front end can ask these without loading zod.

/** What stands in place of the name on a counter sale to someone who gave none. */
export const NAMELESS_BUYER = 'Client în magazin';

export function isRealName(name: string): boolean {
  const folded = words(name).join(' ');
  return folded !== '' && folded !== words(NAMELESS_BUYER).join(' ');
}

/** An invoice is made out to the company, or else to the person. */
export function namesPayer(buyer: { fullName: string; company?: { name: string } | null }): boolean {
  return isRealName(buyer.company?.name ?? buyer.fullName);
}

/** Only what can be nothing else: `ana.pop` may well be how someone types their name. */
export function hasLink(name: string): boolean {
  return /:\/\/|\bwww\.|\w\.[a-z]{2,24}\/\w/i.test(name);
}

export function nameWithSerials(name: string, serials: string[]): string {
  return serials.length > 0 ? `${name} (S/N ${serials.join(', ')})` : name;
}
