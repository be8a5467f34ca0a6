// Apart from the schemas, so that a front end can ask these without loading zod.

/** How long a sales quote is valid, counted from the day on which it is priced. */
export const VALIDITY_DAYS = { usual: 14, most: 90 };

export function salesQuoteNumber(id: number): string {
  return `OF-${String(id).padStart(5, '0')}`;
}

/** The token is in the fragment, which no server or proxy is sent, and so none can log. */
export function salesQuotePath(token: string, language: string): string {
  return `/quote?lang=${language}#${token}`;
}
