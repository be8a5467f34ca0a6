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

/** Answers the Connections page for one service. */
export function serveConnections<Name extends ConnectionName, Adapter>(
  server: Server,
  connections: Connections<Name, Adapter>,
  { config, database, audit, prepare, webhookUrl }: Options<Name, Adapter>,
): void {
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
  async function onOne(
    asked: ConnectionName,
    work: (name: Name, held: Held<Adapter>) => Promise<unknown>,
  ): Promise<Connection> {
    const name = connector.names.find((each) => each === asked);
    if (!name) throw notFound('Connection');
    await connections.refresh();
    await work(name, connections.held(name));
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
    if (fault) {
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

  serve(server, connectionRoutes.list, async () => {
    await connections.refresh();
    return connector.names.map(view);
  });
  serve(server, connectionRoutes.test, ({ params }) => onOne(params.name, (name) => connections.test(name)));
  serve(server, connectionRoutes.save, ({ params, body, staff }) =>
    onOne(params.name, (name, held) => {
      if (held.source === 'server') throw new ApiError(409, 'connection_on_server');
      return change(name, held, readFields(name, body, held.saved), staff);
    }),
  );
  serve(server, connectionRoutes.disconnect, ({ params, staff }) =>
    onOne(params.name, async (name, held) => {
      if (held.source === 'server') throw new ApiError(409, 'connection_on_server');
      if (held.stored.sealed !== null) await change(name, held, null, staff);
    }),
  );
}
