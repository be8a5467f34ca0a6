import { unavailable } from '@rigshop/service-kit/errors';

const TIMEOUT_MS = 5000;

/** The image at a path of the shop, as a `data:` address. Null when there is no such image. */
export type ReadLogo = (path: string) => Promise<string | null>;

/** A page is printed with the network off, so it carries its logo. An image never changes, so the last one is kept. */
export function logoReader(catalogUrl: string): ReadLogo {
  let last: { path: string; logo: string } | undefined;
  return async (path) => {
    if (last?.path === path) return last.logo;
    const smallest = path.replace(/-1600\.webp$/, '-400.webp');
    const response = await fetch(catalogUrl + smallest, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
      () => null,
    );
    if (response?.status === 404) return null;
    // The first PDF of an invoice is kept for good, so it waits for its logo.
    if (!response?.ok) throw unavailable('The catalogue');
    const content = Buffer.from(await response.arrayBuffer()).toString('base64');
    last = { path, logo: `data:${response.headers.get('content-type')};base64,${content}` };
    return last.logo;
  };
}
