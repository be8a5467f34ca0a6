import type { Owner } from '@rigshop/contracts/route';
import { KEEP_ALIVE } from '@rigshop/service-kit/client';
import { Pool } from 'undici';
import type { Config } from '../config';

export interface Upstream {
  name: string;
  pool: Pool;
  /** The path of its address, for a remote whose files lie in a folder of their host. */
  prefix: string;
}

export interface Upstreams {
  owners: Partial<Record<Owner, Upstream>>;
  shell: Upstream;
  remotes: Map<string, Upstream>;
}

function upstream(name: string, url: string): Upstream {
  const { origin, pathname } = new URL(url);
  const pool = new Pool(origin, {
    ...KEEP_ALIVE,
    connectTimeout: 3000,
    headersTimeout: 30_000,
    bodyTimeout: 30_000,
  });
  return { name, pool, prefix: pathname.replace(/\/$/, '') };
}

export function createUpstreams(config: Config): Upstreams {
  return {
    owners: {
      catalog: upstream('svc-catalog', config.CATALOG_URL),
      orders: upstream('svc-orders', config.ORDERS_URL),
      payments: upstream('svc-payments', config.PAYMENTS_URL),
      documents: upstream('svc-documents', config.DOCUMENTS_URL),
      chat: upstream('svc-chat', config.CHAT_URL),
      ...(config.SHOP_MODE === 'demo' && config.INBOX_URL && { inbox: upstream('inbox', config.INBOX_URL) }),
      ...(config.SHOP_MODE === 'demo' &&
        config.DEMO_PROVIDERS_URL && { providers: upstream('demo-providers', config.DEMO_PROVIDERS_URL) }),
    },
    shell: upstream('shell', config.SHELL_URL),
    remotes: new Map(
      Object.entries(config.REMOTES).map(([name, url]) => [name, upstream(`mf-${name}`, url)]),
    ),
  };
}
