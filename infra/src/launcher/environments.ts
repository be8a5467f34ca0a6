import { COURIER_NAMES, COURIERS, courierUrlVariable } from '@rigshop/contracts/couriers';
import { PROVIDER_NAMES, urlVariable } from '@rigshop/contracts/payment-providers';
import path from 'node:path';
import { REGISTER_PATH } from '../stand-ins/companies/register';
import { anafAddresses, anafKeys } from '../stand-ins/anaf/routes';
import { STAND_INS } from '../stand-ins/providers/desk';
import { REMOTES, ROOT, SERVERS, shortName, type ServerName } from '../workspaces';
import type { BackingUrls } from './backing-servers';
import {
  anafConfig,
  assistantConfig,
  courierConfig,
  localUrl,
  providerConfig,
  tracingConfig,
  type LauncherConfig,
} from './config';
import { LOOPBACK, type Ports } from './ports';
import { databaseUrl } from './postgres';
import type { Owner, Secrets } from './secrets';

export interface Wiring extends BackingUrls {
  config: LauncherConfig;
  secrets: Secrets;
  owner: Owner;
  ports: Ports;
  chromium: string | undefined;
  liveReload: boolean;
  standsIn: { couriers: boolean; anaf: boolean };
}

export function usesDemoInbox({ SHOP_MODE, SMTP_URL }: LauncherConfig): boolean {
  return SHOP_MODE === 'demo' && !SMTP_URL;
}

/** A demo's service turns to these for a connection that has no keys of its own. */
function standIns({ config }: Wiring, variables: NodeJS.ProcessEnv[]): string | undefined {
  const lines = variables.flatMap(Object.entries<string | undefined>).map((pair) => pair.join('='));
  return config.SHOP_MODE === 'demo' ? lines.join('\n') : undefined;
}

export function databaseOf(name: ServerName, { NAMESPACE }: LauncherConfig): string | null {
  return name === 'shell' ? null : `${NAMESPACE}_${shortName(name)}`;
}

/** Each server gets what it needs and no more. The shell runs the remotes' code, so it gets no secret. */
export function environmentOf(name: ServerName, wiring: Wiring): NodeJS.ProcessEnv {
  const { config, secrets, owner, ports } = wiring;
  const urlOf = (part: string): string => `http://${LOOPBACK}:${ports.of(part)}`;
  const database = databaseOf(name, config);
  const CATALOG_URL = urlOf('svc-catalog');
  const remotes = REMOTES.map(
    (remote) => `${shortName(remote)}=${urlOf('remotes')}/${shortName(remote)}`,
  ).join(',');
  const links = { PUBLIC_URL: config.PUBLIC_URL ?? localUrl(config), LINK_SECRET: secrets.link };
  const ENCRYPTION_SECRET = secrets.encryption;

  const own: Record<ServerName, NodeJS.ProcessEnv> = {
    'svc-catalog': {
      IMAGE_SOURCES: config.IMAGE_SOURCES,
      PRICE_LIST_SOURCES: config.PRICE_LIST_SOURCES,
      ENCRYPTION_SECRET,
      DEMO_DIR: path.join(ROOT, 'demo'),
      COMPANY_LOOKUP_URL:
        config.SHOP_MODE === 'demo' ? urlOf('providers') + REGISTER_PATH : config.COMPANY_LOOKUP_URL,
    },
    'svc-orders': {
      ...courierConfig.parse(config),
      STAND_INS: standIns(
        wiring,
        (wiring.standsIn.couriers ? COURIER_NAMES : []).map((courier) => {
          const [user, password = ''] = COURIERS[courier].keys;
          return {
            [user]: 'demo',
            [password]: secrets.providers,
            [courierUrlVariable(courier)]: `${urlOf('providers')}/${courier}`,
          };
        }),
      ),
      CATALOG_URL,
      ENCRYPTION_SECRET,
    },
    'svc-payments': {
      ...providerConfig.parse(config),
      STAND_INS: standIns(
        wiring,
        PROVIDER_NAMES.map((provider) => ({
          ...STAND_INS[provider].keys(secrets.providers),
          [urlVariable(provider)]: `${urlOf('providers')}/${provider}`,
        })),
      ),
      ENCRYPTION_SECRET,
      PUBLIC_URL: links.PUBLIC_URL,
      CATALOG_URL,
      ORDERS_URL: urlOf('svc-orders'),
    },
    'svc-chat': {
      ...assistantConfig.parse(config),
      ENCRYPTION_SECRET,
      CATALOG_URL,
      ORDERS_URL: urlOf('svc-orders'),
    },
    'svc-documents': {
      ...anafConfig.parse(config),
      ...links,
      CATALOG_URL,
      PAYMENTS_URL: urlOf('svc-payments'),
      REDIS_URL: wiring.REDIS_URL,
      ENCRYPTION_SECRET,
      SMTP_URL: config.SMTP_URL,
      STAND_INS: standIns(wiring, [
        { SMTP_URL: `smtp://rigshop:${secrets.smtp}@${LOOPBACK}:${ports.of('smtp')}` },
        wiring.standsIn.anaf
          ? { ...anafKeys(secrets.providers), ...anafAddresses(urlOf('providers'), links.PUBLIC_URL) }
          : {},
      ]),
      MAIL_FROM: config.MAIL_FROM,
      CHROMIUM_PATH: wiring.chromium,
      CHROMIUM_SANDBOX: config.CHROMIUM_SANDBOX,
    },
    shell: {
      PUBLIC_URL: links.PUBLIC_URL,
      CATALOG_URL,
      REMOTES: remotes,
      LIVE_RELOAD: wiring.liveReload ? 'on' : 'off',
    },
    gateway: {
      ...links,
      HOST: config.HOST,
      PORT: String(config.PORT),
      COOKIE_SECRET: secrets.cookie,
      ENCRYPTION_SECRET,
      ADMIN_EMAIL: owner.email,
      ADMIN_PASSWORD: owner.generatedPassword ?? config.ADMIN_PASSWORD,
      RATE_LIMITS: config.RATE_LIMITS,
      TRUST_PROXY: config.TRUST_PROXY,
      REMOTES: remotes,
      SHELL_URL: urlOf('shell'),
      CATALOG_URL,
      ORDERS_URL: urlOf('svc-orders'),
      PAYMENTS_URL: urlOf('svc-payments'),
      DOCUMENTS_URL: urlOf('svc-documents'),
      CHAT_URL: urlOf('svc-chat'),
      INBOX_URL: usesDemoInbox(config) ? urlOf('inbox') : undefined,
      DEMO_PROVIDERS_URL: config.SHOP_MODE === 'demo' ? urlOf('providers') : undefined,
    },
  };

  const { PATH, HOME, TMPDIR, NODE_EXTRA_CA_CERTS } = process.env;
  return {
    PATH,
    HOME,
    TMPDIR,
    NODE_EXTRA_CA_CERTS,
    NODE_ENV: 'production',
    SHOP_MODE: config.SHOP_MODE,
    LOG_LEVEL: config.LOG_LEVEL,
    HOST: LOOPBACK,
    PORT: String(ports.of(name)),
    METRICS_HOST: config.METRICS_HOST,
    ...(config.METRICS_PORT && { METRICS_PORT: String(config.METRICS_PORT + SERVERS.indexOf(name)) }),
    ...(name !== 'shell' && {
      IDENTITY_SECRET: secrets.identity,
      SERVICE_TOKEN: secrets.serviceToken,
      ...tracingConfig.parse(config),
    }),
    ...(database && { DATABASE_URL: databaseUrl(wiring.POSTGRES_URL, database) }),
    ...(database && name !== 'svc-chat' && { NATS_URL: wiring.NATS_URL, NAMESPACE: config.NAMESPACE }),
    ...own[name],
  };
}
