import { en } from './texts-en';
import { ro } from './texts-ro';

/** The words of the shopping pages. A page of prose keeps its own beside it, so that it loads only with that page. */
export const texts = { ro, en };

declare module '@rigshop/shell-api' {
  interface Texts {
    storefront: typeof en;
  }
}
