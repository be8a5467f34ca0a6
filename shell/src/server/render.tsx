import type { Language } from '@rigshop/contracts/wire';
import type { Log } from '@rigshop/service-kit/log';
import { renderToString } from 'react-dom/server';

import {
  createStaticHandler,
  createStaticRouter,
  StaticRouterProvider,
  type StaticHandlerContext,
} from 'react-router-dom';
import { App } from '../app';
import { ownerOf, type Boot } from '../boot';
import { addTexts, createI18n } from '../i18n';
import { FALLBACK_ROUTE, shellRoutes, withIds, type FALLBACKS } from '../routes';
import type { Config } from './config';
import type { LoadedRemote } from './remotes';

interface PageRequest {
  url: string;
  language: Language;
  remotes: LoadedRemote[];
  config: Config;
  log: Log;
}

export interface RenderedPage {
  status: number;
  html: string;
  boot: Omit<Boot, 'reloadAfter'>;
  /** The files of the page's remote. */
  files: string[];
}

const FALLBACK_STATUS = { notFound: 404, failed: 503, loading: 200 };

/** Only a failure's status goes to the browser, in the form that the router revives. */
function publicErrors({ errors, statusCode }: StaticHandlerContext): StaticHandlerContext['errors'] {
  const error = {
    __type: 'RouteErrorResponse',
    status: statusCode,
    statusText: '',
    data: null,
    internal: false,
  };
  return errors && Object.fromEntries(Object.keys(errors).map((routeId) => [routeId, error]));
}

async function render(
  { url, language, config }: PageRequest,
  remote: LoadedRemote | undefined,
  fallback: keyof typeof FALLBACKS,
): Promise<Pick<RenderedPage, 'status' | 'html'> & Pick<Boot, 'state'>> {
  const i18n = createI18n(language);
  if (remote?.module) addTexts(i18n, remote.name, remote.module.texts);
  const handler = createStaticHandler(
    shellRoutes(remote?.module ? withIds(remote.module.routes, remote.name) : [], fallback),
  );

  // Loaders read the catalog's address and the language from their request. Links are made from the visitor's own address.
  const forLoaders = new URL(config.CATALOG_URL + url);
  const { search } = forLoaders;
  forLoaders.searchParams.set('lang', language);
  const result = await handler.query(new Request(forLoaders));
  if (result instanceof Response) throw new Error('A loader that renders on the server cannot redirect');
  const context = { ...result, location: { ...result.location, search } };

  const html = renderToString(
    <App i18n={i18n} origin={config.PUBLIC_URL}>
      <StaticRouterProvider
        router={createStaticRouter(handler.dataRoutes, context)}
        context={context}
        hydrate={false}
      />
    </App>,
  );
  const fellBack = !context.errors && context.matches.at(-1)?.route.id === FALLBACK_ROUTE;
  return {
    status: fellBack ? FALLBACK_STATUS[fallback] : context.statusCode,
    html,
    state: { loaderData: context.loaderData, errors: publicErrors(context) },
  };
}

export async function renderPage(request: PageRequest): Promise<RenderedPage> {
  const { url, language, remotes, config, log } = request;
  const incomplete = remotes.length < Object.keys(config.REMOTES).length;
  const owner = ownerOf(remotes, new URL(config.CATALOG_URL + url).pathname);
  const publicPath = (name: string, file: string): string => `/remotes/${name}/${file}`;

  const whole =
    !owner || owner.module
      ? await render(request, owner, incomplete ? 'failed' : 'notFound').catch((err: unknown) => {
          log.error({ err, remote: owner?.name }, 'A page failed to render, and is left to the browser');
        })
      : undefined;
  const { status, html, state } = whole ?? (await render(request, undefined, 'loading'));

  const addresses = remotes.map(({ name, paths, entry }) => ({
    name,
    paths,
    entry: publicPath(name, entry),
  }));
  return {
    status,
    html: !whole && owner?.ownFrame ? '' : html,
    boot: {
      language,
      origin: config.PUBLIC_URL,
      remotes: addresses,
      incomplete,
      hydrate: whole !== undefined,
      state,
    },
    files: owner
      ? [owner.entry, ...owner.scripts, ...owner.styles].map((file) => publicPath(owner.name, file))
      : [],
  };
}
