/**
 * All that a remote may ask of the shell. Remotes are deployed apart from the shell and get this module
 * from it at run time, so an export here is never removed or changed.
 */

export {
  Form,
  isRouteErrorResponse,
  Link,
  Navigate,
  NavLink,
  Outlet,
  useBlocker,
  useLoaderData,
  useLocation,
  useNavigate,
  useNavigation,
  useParams,
  useRevalidator,
  useRouteError,
  useSearchParams,
  useSubmit,
} from 'react-router-dom';
export type { LinkProps, LoaderFunctionArgs, RouteObject } from 'react-router-dom';

export { ApiFailure, getFile, getJson, getPage, load, loadPage, sendJson, type Page } from './api';
export { CART_KEY, MAX_QUANTITY, toCartLines, useCart, type CartItem } from './cart';
export { TranslationContext, useLanguage, useTranslation, useTranslations } from './language';
export type { FrameProps, OwnFrame, Remote } from './remote';
/** @public Each front end adds its own texts to it. */
export type { Texts } from './remote';
export { useSettings } from './settings';
export { SiteOrigin, useOrigin } from './site';
export { showToast, useToasts } from './toasts';
