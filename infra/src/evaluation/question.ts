import type { Language } from '@rigshop/contracts/wire';

/** What a right reply has, in the demo shop. All that is given must hold. */
export interface Expected {
  /** There are product cards, all from this category. */
  category?: string;
  /** No card costs more, in RON. */
  most?: number;
  /** Some card has this in its name. */
  product?: string;
  /** A card for the service with this slug. */
  service?: string;
  says?: RegExp;
  /** A link whose path starts like this. */
  link?: string;
  /** There are cards, and each costs less than the first card of the answer before. */
  cheaper?: true;
  /** No card at all. */
  noCards?: true;
}

/** With several messages, the reply to the last one is scored. */
export type Question = [language: Language, messages: string | string[], expected: Expected];

export const PCS = 'gaming-pcs';
export const DOES_NOT_KNOW: Expected = { noCards: true, says: /contact/i };
