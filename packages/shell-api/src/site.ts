import { createContext, use } from 'react';

export const SiteOrigin = createContext('');

/** The shop's public address, for links that leave the page: canonical links, structured data, QR codes. */
export function useOrigin(): string {
  return use(SiteOrigin);
}
