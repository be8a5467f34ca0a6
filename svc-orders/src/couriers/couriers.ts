import { COURIER_NAMES, COURIERS, courierUrlVariable, type CourierName } from '@rigshop/contracts/couriers';
import { errorCode } from '@rigshop/service-kit/log';
import type { Config } from '../config';
import { CourierError, type Courier, type Couriers } from './courier';
import { connectFan } from './fan/fan';
import { connectSameday } from './sameday/sameday';
import type { Account } from './session';

const ADAPTERS: Record<CourierName, (account: Account) => Courier> = {
  sameday: connectSameday,
  fan: connectFan,
};

type Variables = Partial<Record<string, string>>;
type Setup = Pick<Account, 'database' | 'cipher'> & { config: Config };

/** Every call to a courier passes here. What fails on our own side, such as the database at a login, is `down` too. */
function guarded(adapter: Courier): Courier {
  const calls = Object.entries(adapter) as [string, (...given: unknown[]) => Promise<unknown>][];
  const guardedCalls = calls.map(([method, call]) => [
    method,
    (...given: unknown[]) =>
      call(...given).catch((error: Error) => {
        if (error instanceof CourierError) throw error;
        throw new CourierError('down', `The shop failed at ${method} (${errorCode(error) ?? error.name})`);
      }),
  ]);
  return Object.fromEntries(guardedCalls) as Courier;
}

/** Undefined without its keys. With no address, a courier is its test host in demo mode and itself in live mode. */
export function connectCourier(name: CourierName, variables: Variables, setup: Setup): Courier | undefined {
  const { config, database, cipher } = setup;
  const { keys, originKey, urls } = COURIERS[name];
  const [username, password] = keys.map((key) => variables[key]);
  if (!username || !password) return undefined;
  const url = variables[courierUrlVariable(name)] ?? (config.SHOP_MODE === 'live' ? urls.live : urls.sandbox);
  return guarded(
    ADAPTERS[name]({ name, url, username, password, origin: variables[originKey], database, cipher }),
  );
}

/** What connects a courier that has no keys of its own to the demo's stand-in. */
function standInVariables(
  name: CourierName,
  { SHOP_MODE, DEMO_COURIERS_URL, STAND_IN_SECRET }: Config,
): Variables {
  if (SHOP_MODE !== 'demo' || !DEMO_COURIERS_URL) return {};
  const keys = Object.fromEntries(
    COURIERS[name].keys.map((key, at) => [key, at === 0 ? 'demo' : STAND_IN_SECRET]),
  );
  return { ...keys, [courierUrlVariable(name)]: `${DEMO_COURIERS_URL}/${name}` };
}

export function createCouriers(setup: Setup): Couriers {
  // A courier's variables are named by its row, so the config's type does not list them.
  const given: object = setup.config;
  const connected: Partial<Record<CourierName, Courier>> = {};
  for (const name of COURIER_NAMES) {
    const courier =
      connectCourier(name, given, setup) ?? connectCourier(name, standInVariables(name, setup.config), setup);
    if (courier) connected[name] = courier;
  }
  return () => Promise.resolve(connected);
}
