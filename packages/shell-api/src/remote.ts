import type { Language } from '@rigshop/contracts/wire';
import type { ComponentType, ReactNode } from 'react';
import type { RouteObject } from 'react-router-dom';

/** The default export of a remote's `./remote` module. */
export interface Remote {
  routes: RouteObject[];
  /** They become the i18next namespace that has the remote's name. */
  texts: Record<Language, object>;
  /** The paths of its pages that search engines should know. It reads the catalogue as a loader does. */
  sitemap?: (request: Request) => Promise<string[]>;
}

/** A route's `handle`, whose pages stand in this frame instead of the shop's header, footer and chat. */
export interface OwnFrame {
  Frame: ComponentType<FrameProps>;
}

export interface FrameProps {
  languageSwitch: ReactNode;
  /** The page, in its `main` element. */
  children: ReactNode;
}

/** Each front end adds its namespace here, so that the type checker knows its text keys. */
export interface Texts {}

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: Texts;
  }
}
