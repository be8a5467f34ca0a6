import { anafRoutes, type AnafGrant } from '@rigshop/contracts/documents';
import type { LastStep } from '@rigshop/service-kit/connections/routes';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Config } from '../config';
import type { Dependencies } from '../dependencies';
import { finishAuthorising, startAuthorising, type Authoriser } from './authorise';
import type { AnafConnection, AnafConnections } from './connect';
import { grantKey } from './grant';

/** The grant of another application goes. So does the day from which another service was sent each document. */
export function prepareForAnaf(next: AnafConnection | undefined): LastStep {
  if (next?.isKeptFromProduction) throw invalid({ environment: 'A demo can use only the test environment' });
  return async (sql) => {
    await sql.query('DELETE FROM anaf_grants WHERE application IS DISTINCT FROM $1', [
      next && grantKey(next.application),
    ]);
    await sql.query('DELETE FROM filing_services WHERE service IS DISTINCT FROM $1', [next?.service]);
  };
}

export function anafApi(
  server: Server,
  dependencies: Dependencies,
  config: Config,
  connections: AnafConnections,
): void {
  async function authoriser(): Promise<Authoriser> {
    await connections.refresh();
    const connection = connections.get('anaf');
    if (!connection) throw new ApiError(409, 'anaf_not_connected');
    return { ...dependencies, config, connection };
  }

  async function view(): Promise<AnafGrant> {
    await connections.refresh();
    const connection = connections.get('anaf');
    return {
      service: connection?.service ?? null,
      endsAt: (await connection?.grant.endsAt())?.toISOString() ?? null,
    };
  }

  // Keys that were just saved may still lack their authorisation, which the page and Today should say.
  connections.onChange(() => void connections.test('anaf').catch(() => {}));

  serve(server, anafRoutes.readGrant, view);
  serve(server, anafRoutes.startAuthorising, async ({ staff }) =>
    startAuthorising(await authoriser(), staff),
  );
  serve(server, anafRoutes.finishAuthorising, async ({ staff, body }) => {
    await finishAuthorising(await authoriser(), staff, body);
    connections.held('anaf').report(null);
    return view();
  });
}
