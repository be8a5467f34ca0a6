import type { ConnectionFault } from '@rigshop/contracts/connections';
import type { AnafService } from '@rigshop/contracts/documents';
import { createCipher } from '@rigshop/service-kit/cipher';
import type { Connections, Connector, Report } from '@rigshop/service-kit/connections/keep';
import type { Variables } from '@rigshop/service-kit/connections/keys';
import type { Database } from '@rigshop/service-kit/database';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import type { Config } from '../config';
import { AnafError, type Anaf, type AnafFault } from './anaf';
import { anafClient } from './client';
import { keepGrant, type Grant } from './grant';
import type { Application } from './tokens';

const API_URL = 'https://api.anaf.ro';
const OAUTH_URL = 'https://logincert.anaf.ro/anaf-oauth2/v1';

export interface AnafConnection extends Anaf {
  application: Application;
  authorizeUrl: string;
  /** Its keys ask for production, which a demo does not get. */
  isKeptFromProduction: boolean;
  grant: Grant;
  /** Throws unless this token may act for the company. */
  tryToken(accessToken: string, cui: string): Promise<unknown>;
}

export type AnafConnections = Connections<'anaf', AnafConnection>;

interface Needs {
  config: Config;
  database: Database;
  settings: ReadSettings;
  /** The catalog starts only in the mode of the shop's data, whatever this process was told. */
  modeOfData: () => Promise<Config['SHOP_MODE']>;
}

const FAULTS: Partial<Record<AnafFault, ConnectionFault['code']>> = {
  keys: 'connection_keys',
  grant: 'connection_grant',
  rights: 'connection_rights',
};

export function faultOf({ fault }: AnafError): ConnectionFault {
  return { code: FAULTS[fault] ?? 'connection_silent', detail: null };
}

/** No key and no variable leads a demo to production. */
function serviceOf({ SHOP_MODE }: Config, variables: Variables): AnafService {
  if (SHOP_MODE === 'live') return variables.ANAF_ENVIRONMENT === 'test' ? 'test' : 'production';
  return variables.ANAF_STAND_IN_GRANT ? 'stand_in' : 'test';
}

export function anafConnector({
  config,
  database,
  settings,
  modeOfData,
}: Needs): Connector<'anaf', AnafConnection> {
  let isModeConfirmed = false;
  async function confirmMode(): Promise<void> {
    isModeConfirmed ||= (await modeOfData().catch(() => null)) === config.SHOP_MODE;
    if (!isModeConfirmed) throw new AnafError('down', 'The catalog has not confirmed this SHOP_MODE');
  }

  function connect(_name: 'anaf', variables: Variables, report: Report): AnafConnection {
    const { ANAF_CLIENT_ID: clientId = '', ANAF_CLIENT_SECRET: secret = '' } = variables;
    const application = { clientId, secret, tokenUrl: variables.ANAF_TOKEN_URL ?? `${OAUTH_URL}/token` };
    const grant = keepGrant({
      application,
      database,
      cipher: createCipher(config.ENCRYPTION_SECRET ?? secret),
      standInGrant: variables.ANAF_STAND_IN_GRANT,
    });
    const service = serviceOf(config, variables);
    const where = { apiUrl: variables.ANAF_API_URL ?? API_URL, service, sql: database.manager };
    return {
      ...anafClient({
        ...where,
        tokenForCall: (refused) => confirmMode().then(() => grant.tokenForCall(refused)),
        report: (error) => report(error && faultOf(error)),
      }),
      counts: config.SHOP_MODE === 'demo' || service === 'production',
      application,
      authorizeUrl: variables.ANAF_AUTHORIZE_URL ?? `${OAUTH_URL}/authorize`,
      isKeptFromProduction: service === 'test' && variables.ANAF_ENVIRONMENT === 'production',
      grant,
      tryToken: (accessToken, cui) =>
        anafClient({
          ...where,
          tokenForCall: () => confirmMode().then(() => accessToken),
          report() {},
        }).list(cui, 'sent', new Date()),
    };
  }

  return {
    names: ['anaf'],
    connect,
    async test(anaf) {
      if (!(await anaf.grant.endsAt())) return { code: 'connection_grant', detail: null };
      return anaf.list((await settings()).company.cui, 'sent', new Date()).then(() => null, faultOf);
    },
  };
}

/** The connection while it can be used: it has keys, and the owner has authorised them. */
export async function authorisedAnaf(connections: AnafConnections): Promise<AnafConnection | undefined> {
  const anaf = connections.get('anaf');
  return (await anaf?.grant.endsAt()) ? anaf : undefined;
}
