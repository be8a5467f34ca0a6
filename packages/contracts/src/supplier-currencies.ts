// Apart from the schemas, so that a front end can read this without loading zod.

export const SUPPLIER_CURRENCIES = ['RON', 'EUR', 'USD', 'GBP', 'CHF', 'PLN', 'HUF', 'CZK', 'CNY'] as const;
export type SupplierCurrency = (typeof SUPPLIER_CURRENCIES)[number];

/** The shop knows only the euro's rate. */
export function needsOwnRate(currency: string): boolean {
  return currency !== 'RON' && currency !== 'EUR';
}
