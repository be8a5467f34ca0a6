import type { ProviderName } from '@rigshop/contracts/payment-providers';
import type { LastStep } from '@rigshop/service-kit/connections/routes';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { settleAttempt } from './attempts/settle-attempt';
import { LIVE, markClosing } from './attempts/transitions';
import type { Dependencies } from './dependencies';
import type { Provider } from './providers/provider';

/** The reconciler withdraws any more within seconds. */
const WITHDRAWN_AT_ONCE = 10;

interface Unsettled {
  id: string;
  providerId: string;
  /** The buyer has its page, and no money is known to be moving. */
  isLink: boolean;
}

/** The attempts about which the provider must still be asked, for their own outcome or for a refund's. */
function findUnsettled(sql: Sql, name: ProviderName): Promise<Unsettled[]> {
  return rows(
    sql,
    `SELECT id, provider_id AS "providerId", state = 'open' AS "isLink" FROM attempts
     WHERE provider = $1 AND provider_id IS NOT NULL AND id IN (
       SELECT id FROM attempts WHERE state = ANY ($2) UNION SELECT attempt_id FROM refunds WHERE state = 'pending')
     ORDER BY created_at DESC`,
    [name, LIVE],
  );
}

async function isSameAccount(
  last: Provider | undefined,
  next: Provider,
  unsettled: Unsettled[],
): Promise<boolean> {
  if (next.account && next.account === last?.account) return true;
  const asked = unsettled.slice(0, 3).map(({ providerId }) => next.knows(providerId));
  const known = await Promise.all(asked).catch(() => Promise.reject(new ApiError(422, 'connection_silent')));
  return known.includes(true);
}

/**
 * Only the account that a payment was made in can say how it ended. So new keys of the same account are taken at
 * any time. Before any other change, open links are withdrawn with the old keys, and moving money must have arrived.
 */
export async function prepareForKeys(
  dependencies: Dependencies,
  name: ProviderName,
  next: Provider | undefined,
): Promise<LastStep> {
  const { database, providers, now } = dependencies;
  const unsettled = await findUnsettled(database.manager, name);
  if (next && (await isSameAccount(providers.get(name), next, unsettled))) return async () => {};

  // A stand-in's money is not real, and its reviews end only when someone says so.
  const mayLeave = providers.held(name).source === 'stand_in';
  const refuseIf = (isBusy: boolean): void => {
    if (isBusy && !mayLeave) throw new ApiError(409, 'connection_busy');
  };
  refuseIf(unsettled.some(({ isLink }) => !isLink));
  await markClosing(database.manager, { provider: name }, now());
  await Promise.allSettled(
    unsettled.slice(0, WITHDRAWN_AT_ONCE).map(({ id }) => settleAttempt(dependencies, id)),
  );
  // A link takes no money by itself where the shop has to capture it.
  const needsCapture = next?.capture !== undefined;
  return async (sql) =>
    refuseIf((await findUnsettled(sql, name)).some(({ isLink }) => !isLink || !needsCapture));
}
