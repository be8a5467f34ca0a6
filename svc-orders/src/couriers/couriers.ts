import { COURIER_NAMES, COURIERS, courierUrlVariable, type CourierName } from '@rigshop/contracts/couriers';
import type { ConnectionFault } from '@rigshop/contracts/connections';
import type { Connections, Connector, Report } from '@rigshop/service-kit/connections/keep';
import { errorCode } from '@rigshop/service-kit/log';
import type { Config } from '../config';
import { CourierError, OriginError, type Courier, type Couriers } from './courier';
import { connectFan } from './fan/fan';
import { connectSameday } from './sameday/sameday';
import type { Account } from './session';

const ADAPTERS: Record<CourierName, (account: Account) => Courier> = {
  sameday: connectSameday,
  fan: connectFan,
};

type Setup = Pick<Account, 'database' | 'cipher'> & { config: Config };

function faultOf(error: CourierError): ConnectionFault {
  if (error instanceof OriginError) return { code: 'connection_origin', detail: error.choices.join(', ') };
  if (error.fault === 'refused') return { code: 'connection_refused', detail: null };
  return { code: error.fault === 'keys' ? 'connection_keys' : 'connection_silent', detail: null };
}

/** Every call to a courier passes here. What fails on our own side, such as the database at a login, is `down` too. */
function guarded(adapter: Courier, report: Report): Courier {
  const calls = Object.entries(adapter) as [string, (...given: unknown[]) => Promise<unknown>][];
  const guardedCalls = calls.map(([method, call]) => [
    method,
    (...given: unknown[]) =>
      call(...given).catch((error: Error) => {
        if (!(error instanceof CourierError))
          throw new CourierError('down', `The shop failed at ${method} (${errorCode(error) ?? error.name})`);
        // A refusal is about one parcel, and says nothing of the connection.
        if (error.fault !== 'refused') report(faultOf(error));
        throw error;
      }),
  ]);
  return Object.fromEntries(guardedCalls) as Courier;
}

/** With no address, a courier is its test host in demo mode and itself in live mode. */
export function courierConnector({ config, database, cipher }: Setup): Connector<CourierName, Courier> {
  return {
    names: COURIER_NAMES,
    connect(name, variables, report) {
      const { keys, originKey, urls } = COURIERS[name];
      const [username = '', password = ''] = keys.map((key) => variables[key]);
      const url =
        variables[courierUrlVariable(name)] ?? (config.SHOP_MODE === 'live' ? urls.live : urls.sandbox);
      const origin = variables[originKey];
      return guarded(
        ADAPTERS[name]({ name, url, username, password, origin, database, cipher, report }),
        report,
      );
    },
    test: (courier) => courier.test().then(() => null, faultOf),
  };
}

export function connectedCouriers(connections: Connections<CourierName, Courier>): Couriers {
  return () => {
    const connected = COURIER_NAMES.filter((name) => connections.get(name));
    return Object.fromEntries(connected.map((name) => [name, connections.get(name)]));
  };
}
