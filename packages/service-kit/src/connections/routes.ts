import { CONNECTIONS, type ConnectionName, type FieldValues } from '@rigshop/contracts/connection-table';
import { connectionRoutes, type Connection } from '@rigshop/contracts/connections';
import { en } from '@rigshop/contracts/error-texts';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Database, Sql } from '../database';
import { ApiError, notFound } from '../errors';
import type { Audit } from '../outbox';
import { serve } from '../serve';
import type { Server } from '../server';
import { withSafeDetail, type Connections, type Held } from './keep';
import { keysInUse, sealKeys, variablesOf, type KeyConfig } from './keys';
import { readFields } from './read-fields';
import { storeKeys } from './table';

/** Runs in the transaction that stores the keys, and may still refuse them. */
export type LastStep = (sql: Sql) => Promise<unknown>;

interface Options<Name, Adapter> {
  config: KeyConfig;
  database: Database;
  audit: Audit;
  /** Readies the service for other keys, which have passed their test, or for none. */
  prepare?: (name: Name, next: Adapter | undefined) => LastStep | Promise<LastStep>;
  webhookUrl?: (name: Name) => string | null;
}

/** What the Connections page does with the connections of one connector. */
interface Manager {
  names: readonly ConnectionName[];
  list(): Promise<Connection[]>;
  test(name: ConnectionName): Promise<Connection>;
  save(name: ConnectionName, typed: Record<string, string | number>, staff: StaffMember): Promise<Connection>;
  disconnect(name: ConnectionName, staff: StaffMember): Promise<Connection>;
}

export function manageConnections<Name extends ConnectionName, Adapter>(
  connections: Connections<Name, Adapter>,
  { config, database, audit, prepare, webhookUrl }: Options<Name, Adapter>,
): Manager {
  const { connector } = connections;

  function view(name: Name): Connection {
    const { source, saved, stored } = connections.held(name);
    const { setBy, hasTestAccounts = false, fields } = CONNECTIONS[name];
    const variables = new Set([setBy, ...Object.values(fields).flatMap(({ variable }) => variable ?? [])]);
    const shown = Object.entries(saved).filter(([field]) => fields[field] && !fields[field].isSecret);
    const check = stored.checkedSource === source ? stored : null;
    return {
      name,
      source,
      canSave: config.ENCRYPTION_SECRET !== undefined,
      isForTests: hasTestAccounts && config.SHOP_MODE === 'demo',
      values: Object.fromEntries(shown) as Record<string, string>,
      setOnServer: [...variables].filter((variable) => variablesOf(config)[variable]),
      webhookUrl: webhookUrl?.(name) ?? null,
      checkedAt: check?.checkedAt?.toISOString() ?? null,
      fault: check?.fault ?? null,
    };
  }

  /** The work starts from the newest keys, and the reply shows what it left. */
  async function onOne(name: Name, work: (held: Held<Adapter>) => Promise<unknown>): Promise<Connection> {
    await connections.refresh();
    await work(connections.held(name));
    await connections.refresh();
    return view(name);
  }

  function seal(saved: FieldValues): string {
    if (!config.ENCRYPTION_SECRET) throw new ApiError(409, 'connection_cannot_save');
    return sealKeys(config.ENCRYPTION_SECRET, config.SHOP_MODE, saved);
  }

  /** Keys that do not work never take the place of any that do. */
  async function change(
    name: Name,
    held: Held<Adapter>,
    saved: FieldValues | null,
    staff: StaffMember,
  ): Promise<void> {
    const sealed = saved && seal(saved);
    const { variables } = keysInUse(config, name, sealed);
    const next = variables ? connector.connect(name, variables, () => {}) : undefined;
    const fault = saved && next && (await connector.test(next));
    // Keys can be authorised only once they are saved.
    if (fault && fault.code !== 'connection_grant') {
      const { code, detail } = withSafeDetail(fault);
      throw new ApiError(422, code, en[code], detail ? { detail } : undefined);
    }
    const lastStep = await prepare?.(name, next);
    const changed = Object.keys(CONNECTIONS[name].fields).filter(
      (each) => saved?.[each] !== held.saved[each],
    );
    await database.transaction(async (sql) => {
      if (!(await storeKeys(sql, name, held.stored.revision, sealed)))
        throw new ApiError(409, 'changed_meanwhile');
      await lastStep?.(sql);
      await (saved
        ? audit(sql, staff, 'connection.save', name, { changed })
        : audit(sql, staff, 'connection.remove', name));
    });
  }

  return {
    names: connector.names,
    async list() {
      await connections.refresh();
      return connector.names.map(view);
    },
    test: (name: Name) => onOne(name, () => connections.test(name)),
    save: (name: Name, typed, staff) =>
      onOne(name, (held) => {
        if (held.source === 'server') throw new ApiError(409, 'connection_on_server');
        return change(name, held, readFields(name, typed, held.saved), staff);
      }),
    disconnect: (name: Name, staff) =>
      onOne(name, async (held) => {
        if (held.source === 'server') throw new ApiError(409, 'connection_on_server');
        if (held.stored.sealed !== null) await change(name, held, null, staff);
      }),
  };
}

/** Answers the Connections page for one service. */
export function serveConnections(server: Server, ...managers: Manager[]): void {
  function managerOf(name: ConnectionName): Manager {
    const manager = managers.find(({ names }) => names.includes(name));
    if (!manager) throw notFound('Connection');
    return manager;
  }
  serve(server, connectionRoutes.list, async () =>
    (await Promise.all(managers.map((each) => each.list()))).flat(),
  );
  serve(server, connectionRoutes.test, ({ params: { name } }) => managerOf(name).test(name));
  serve(server, connectionRoutes.save, ({ params: { name }, body, staff }) =>
    managerOf(name).save(name, body, staff),
  );
  serve(server, connectionRoutes.disconnect, ({ params: { name }, staff }) =>
    managerOf(name).disconnect(name, staff),
  );
}
