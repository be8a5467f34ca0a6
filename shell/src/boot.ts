import type { Language } from '@rigshop/contracts/wire';
import type { StaticHandlerContext } from 'react-router-dom';

export const BOOT_ID = 'boot';

export interface RemoteAddress {
  name: string;
  /** The first path segments that it answers. */
  paths: string[];
  entry: string;
}

/** What the server writes into a page, so that the browser loads the very releases that it was rendered with. */
export interface Boot {
  language: Language;
  origin: string;
  remotes: RemoteAddress[];
  /** True while some remote has never answered, so that an unknown path may well be one of its pages. */
  incomplete: boolean;
  /** False when the server rendered only the frame, and the browser renders the page. */
  hydrate: boolean;
  state: Pick<StaticHandlerContext, 'loaderData' | 'errors'>;
  /** In development, the release whose end makes the page reload. */
  reloadAfter: string | null;
}

export function ownerOf<T extends { paths: string[] }>(remotes: T[], pathname: string): T | undefined {
  const segment = pathname.split('/')[1]?.toLowerCase() ?? '';
  return remotes.find(({ paths }) => paths.includes(segment));
}
