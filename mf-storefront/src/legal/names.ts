import type { Settings } from '@rigshop/contracts/catalog';

export const LEGAL_PAGES = ['terms', 'privacy', 'delivery', 'returns', 'warranty'] as const;
export type LegalName = (typeof LEGAL_PAGES)[number];

/** What a legal text is filled from. */
export interface LegalFacts extends Settings {
  /** The company's name, seat and numbers, on one line. */
  trader: string;
  /** The shop's e-mail, phone and address, on one line. */
  contact: string;
  deliveryRule: string;
  deliveryTimes: string;
}

export interface LegalPage {
  title: string;
  lead: string;
  sections: [heading: string, text: string][];
}
