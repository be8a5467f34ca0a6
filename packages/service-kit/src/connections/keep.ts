import type { ConnectionName } from '@rigshop/contracts/connection-table';
import type { ConnectionFault } from '@rigshop/contracts/connections';
import type { Database, Sql } from '../database';
import type { Log } from '../log';
import { startPoller } from '../poller';
import { keysInUse, type KeyConfig, type Keys, type Variables } from './keys';
import { holdRevision, readStored, storeCheck, type Check, type StoredConnection } from './table';

const EVERY_MS = 2000;
const PLAIN_CODE = /^(?:[a-z_]{1,50}|[A-Z_]{1,50}|(?:HTTP_)?\d{3,5})$/;
const ID_LIST = /^\d{1,12}(?:, \d{1,12}){0,49}$/;

/** Tells how a call to the outside service went: null when it worked. It costs the caller no wait. */
export type Report = (fault: ConnectionFault | null) => void;

/** What a service says of its own connections. */
export interface Connector<Name extends ConnectionName, Adapter> {
  names: readonly Name[];
  /** Calls nothing yet: it is also asked for keys that are only being tried. */
  connect(name: Name, variables: Variables, report: Report): Adapter;
  /** A call that needs the keys and changes nothing. */
  test(adapter: Adapter): Promise<ConnectionFault | null>;
}

export interface Held<Adapter> extends Keys {
  stored: StoredConnection;
  adapter: Adapter | undefined;
  report: Report;
}

export interface Connections<Name extends ConnectionName, Adapter> {
  connector: Connector<Name, Adapter>;
  /** From memory, and at most two seconds behind a change. Undefined while it is not connected. */
  get(name: Name): Adapter | undefined;
  held(name: Name): Held<Adapter>;
  /** Stores what was reported, and catches up with the database. */
  refresh(): Promise<void>;
  /** Tests the keys in use, and reports the outcome. Undefined when there are none. */
  test(name: Name): Promise<ConnectionFault | null | undefined>;
  /** Whether the adapter has the newest keys. If so, they stay until the transaction ends. */
  isCurrent(sql: Sql, name: Name, adapter: Adapter): Promise<boolean>;
  /** Every replica hears of a change, once it has taken up the new keys. */
  onChange(listener: (name: Name, replaced: Adapter | undefined) => unknown): void;
  stop(): Promise<void>;
}

/** An outside service's code is kept only if it can be neither a sentence, an address nor a piece of a key. */
export function withSafeDetail({ code, detail }: ConnectionFault): ConnectionFault {
  const safe = code === 'connection_origin' ? ID_LIST : PLAIN_CODE;
  return { code, detail: safe.test(detail ?? '') ? detail : null };
}

/** Keeps an adapter for each of a service's connections, made from the keys that are in use now. */
export async function keepConnections<Name extends ConnectionName, Adapter>(
  { config, database, log }: { config: KeyConfig; database: Database; log: Log },
  connector: Connector<Name, Adapter>,
): Promise<Connections<Name, Adapter>> {
  const unstored = new Map<Name, Check>();
  const listeners: Parameters<Connections<Name, Adapter>['onChange']>[0][] = [];

  function open(name: Name, stored: StoredConnection): Held<Adapter> {
    const keys = keysInUse(config, name, stored.sealed);
    const report: Report = (fault) =>
      void unstored.set(name, {
        revision: stored.revision,
        checkedSource: keys.source,
        checkedAt: new Date(),
        fault: fault && withSafeDetail(fault),
      });
    const adapter = keys.variables ? connector.connect(name, keys.variables, report) : undefined;
    return { ...keys, stored, adapter, report };
  }

  const first = await readStored(database.manager);
  const opened = connector.names.map((name) => [name, open(name, first(name))]);
  const held = Object.fromEntries(opened) as Record<Name, Held<Adapter>>;

  async function catchUp(): Promise<void> {
    for (const [name, check] of unstored) {
      unstored.delete(name);
      await storeCheck(database.manager, name, check);
    }
    const storedOf = await readStored(database.manager);
    for (const name of connector.names) {
      const [stored, last] = [storedOf(name), held[name]];
      const isSame = stored.revision === last.stored.revision;
      held[name] = isSame ? { ...last, stored } : open(name, stored);
      if (!isSame) await Promise.all(listeners.map((listener) => listener(name, last.adapter)));
    }
  }

  // One at a time, so that an older reading never replaces a newer one.
  let turn = Promise.resolve();
  const refresh = (): Promise<void> => (turn = turn.then(catchUp, catchUp));
  const poller = startPoller({ name: 'Refreshing the connections', everyMs: EVERY_MS, log }, refresh);

  return {
    connector,
    refresh,
    get: (name) => held[name].adapter,
    held: (name) => held[name],
    async test(name) {
      const { adapter, report } = held[name];
      if (!adapter) return undefined;
      const fault = await connector.test(adapter);
      report(fault);
      return fault;
    },
    async isCurrent(sql, name, adapter) {
      const revision = await holdRevision(sql, name);
      return held[name].adapter === adapter && held[name].stored.revision === revision;
    },
    onChange: (listener) => void listeners.push(listener),
    stop: () => poller.stop(),
  };
}
