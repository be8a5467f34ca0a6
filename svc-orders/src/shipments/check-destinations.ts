import { rows } from '@rigshop/service-kit/database';
import type { Dependencies } from '../dependencies';
import type { Decision, Order } from '../lifecycle/order';
import { destinationOf } from '../search/to-listing';
import { record } from './settle-awb';

const BATCH = 200;

interface Finding {
  id: string;
  destination: string;
  problem: Order['destinationProblem'];
}

/** The orders whose flag is not what the couriers' lists now say. With no list of towns, none is unknown. */
const FINDINGS = `
  SELECT id, destination, problem FROM (
    SELECT id, destination, flags, CASE
      WHEN delivery_method = 'locker' THEN
        CASE WHEN NOT EXISTS (SELECT FROM lockers WHERE lockers.id = destination) THEN 'locker_gone' END
      WHEN EXISTS (SELECT FROM towns) AND NOT EXISTS (SELECT FROM towns WHERE key = destination) THEN 'town_unknown'
      END AS problem
    FROM order_listings WHERE destination IS NOT NULL) AS checked
  WHERE CASE WHEN problem IS NULL THEN flags && '{locker_gone,town_unknown}' ELSE problem <> ALL (flags) END
  LIMIT ${BATCH}`;

function noteProblem({ destination, problem }: Finding): Decision {
  return (order) =>
    destinationOf(order) === destination && order.destinationProblem !== problem
      ? { event: 'updated', fields: { destinationProblem: problem } }
      : null;
}

/** Checkout takes any town, and a locker can close after it was chosen. Staff hear of both before they pack. */
export async function checkDestinations(dependencies: Dependencies): Promise<void> {
  for (const finding of await rows<Finding>(dependencies.database.manager, FINDINGS))
    await record(dependencies, finding.id, noteProblem(finding));
}
