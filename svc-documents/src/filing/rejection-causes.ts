import type { Rejection } from '@rigshop/contracts/documents';
import { fold } from '@rigshop/romania/text';

/** By ANAF's words, since it gives the seller's and the buyer's rules the same numbers. The first that fits is taken. */
const CAUSES: [RegExp, Rejection['cause']][] = [
  [/alta factura cu acest numar|transmisa anterior/, 'number_taken'],
  [/vanzator|furnizor|emitent|drept in spv/, 'seller'],
  [/(adresa|localitatea|tarii) cumparator/, 'buyer_address'],
  [/\b(cui|cif|cnp|nif)\b.*(cumparator|beneficiar)|erridentif|br-ro-120/, 'buyer_id'],
  [/data (emiterii|facturii)|data.*viitor/, 'date'],
  [/mai mare de \d+ mb/, 'too_large'],
];

export function explain(words: string): Rejection {
  return { cause: CAUSES.find(([pattern]) => pattern.test(fold(words)))?.[1] ?? 'file', words };
}
