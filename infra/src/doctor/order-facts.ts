import { orderFacts, type OrderFacts } from '@rigshop/contracts/doctor';
import type { Cluster } from '../launcher/cluster';
import { catalog, documents, orders, payments } from '../services';

type Reporter = keyof typeof orderFacts;
type Row = { orderId: string; facts: unknown };
/** `damaged` names a fact that is not what the contract says. */
type Joined = OrderFacts & { damaged?: string };

const REPORTERS = { catalog, orders, payments, documents };

/** Each service's facts come sorted by order number and are joined as they come, so memory does not grow with the shop. */
export async function* readOrderFacts(
  cluster: Cluster,
  names = Object.keys(orderFacts) as Reporter[],
): AsyncGenerator<Joined> {
  const streams = names.map((name) => ({
    name,
    next: undefined as Row | void,
    rows: cluster.stream<Row>(
      name,
      `SELECT "orderId", to_json(facts) AS facts FROM (${REPORTERS[name].orderFacts}) AS facts ORDER BY "orderId" COLLATE "C"`,
    ),
  }));
  try {
    for (const stream of streams) stream.next = (await stream.rows.next()).value;
    for (;;) {
      const [orderId] = streams.flatMap(({ next }) => next?.orderId ?? []).toSorted();
      if (orderId === undefined) return;
      const joined: Joined = { orderId };
      for (const stream of streams) {
        if (stream.next?.orderId !== orderId) continue;
        const { data, error } = orderFacts[stream.name].safeParse(stream.next.facts);
        if (error) joined.damaged = `${error.issues[0]?.path.join('.')} in ${stream.name}`;
        else Object.assign(joined, { [stream.name]: data });
        stream.next = (await stream.rows.next()).value;
      }
      yield joined;
    }
  } finally {
    await Promise.all(streams.map(({ rows }) => rows.return()));
  }
}
