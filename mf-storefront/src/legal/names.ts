export const LEGAL_PAGES = ['terms', 'privacy', 'delivery', 'returns', 'warranty'] as const;
export type LegalName = (typeof LEGAL_PAGES)[number];
