import { holdRoutes, type AwaitedGoods } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { lineOf } from '@rigshop/contracts/order-rules';
import type { LineQuantity, NewEdit } from '@rigshop/contracts/orders';
import { formatLei, toBani, toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import { withNews } from '../backorders/awaited';
import { awaitOutcome, holdIdOf } from '../checkout/open-checkout';
import { markPlaced, orAbandon } from '../checkout/place-order';
import { takeNextHold } from '../checkout/rehold';
import { lockOrder, readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { writeHistory } from '../desk/history';
import { changeOrder } from '../lifecycle/change-order';
import type { Decision, Order } from '../lifecycle/order';
import { recordOwnPrices } from '../pricing/record-own-prices';
import { amendAtOnce } from './amend-hold';
import { decideEdit, extraUnits, readEditFacts, type EditFacts } from './staff-edit';

interface Request {
  edit: NewEdit;
  key: string | undefined;
  staff: StaffMember;
}

interface Held {
  holdId: string;
  awaited?: AwaitedGoods[];
}

/** Its first half comes from the key, and the second from the edit. */
function markOf({ edit, key }: Request): string | null {
  return key === undefined ? null : fingerprint(key) + fingerprint(edit);
}

function isRepeat({ edits }: Order, asked: Request): boolean {
  const earlier = edits.find(
    ({ request }) => asked.key !== undefined && request?.startsWith(fingerprint(asked.key)),
  );
  if (earlier && earlier.request !== markOf(asked)) throw keyReused();
  return earlier !== undefined;
}

function decide(asked: Request, facts: EditFacts, held?: Held): Decision {
  const { expectedEdits, expectedTotal } = asked.edit;
  return (order) => {
    if (isRepeat(order, asked) || order.edits.length !== (expectedEdits ?? order.edits.length))
      throw new ApiError(409, 'order_edited');
    const { event, fields } = decideEdit(order, facts, { holdId: held?.holdId, request: markOf(asked) });
    const { total = order.total, awaited = order.awaited } = fields;
    if (expectedTotal !== undefined && toBani(expectedTotal) !== total)
      throw new ApiError(409, 'price_changed', `The total would be ${toRon(total).toFixed(2)} RON`);
    return { event, fields: { ...fields, awaited: withNews(awaited, held?.awaited) } };
  };
}

async function record(sql: Sql, order: Order, { edit: { reason }, staff }: Request): Promise<void> {
  const { id, edits, total } = order;
  const { added = [], removed = [], totalBefore = total } = edits.at(-1) ?? {};
  const named = (sign: string, lines: LineQuantity[]): string[] =>
    lines.map(({ line, quantity }) => `${sign}${quantity} × ${lineOf(order, line)?.name.ro}`);
  const totals = `${formatLei(totalBefore)} → ${formatLei(total)}`;
  const detail = [reason, ...named('−', removed), ...named('+', added), totals].join(' · ');
  await writeHistory(sql, id, [{ what: 'edited', detail }], staff);
  await audit(sql, staff, 'order.edit', id, { added, removed, from: toRon(totalBefore), to: toRon(total) });
  await recordOwnPrices(
    sql,
    id,
    added.flatMap(({ line }) => lineOf(order, line) ?? []),
    reason,
    staff,
  );
}

/**
 * The units that an edit adds are held first, under a hold of their own, which the order's takes over once the edit
 * is committed. So an edit that is refused at any point gives back what it took, and has changed nothing else.
 */
export async function editOrder(dependencies: Dependencies, id: string, asked: Request): Promise<Order> {
  const { database, catalog } = dependencies;
  const { edit, staff } = asked;

  async function commit(sql: Sql, facts: EditFacts, held?: Held): Promise<Order> {
    const current = await lockOrder(sql, id);
    if (!held && isRepeat(current, asked)) return current;
    const order = await changeOrder(sql, id, decide(asked, facts, held), staff, catalog);
    await record(sql, order, asked);
    return order;
  }

  const edited = await awaitOutcome(async () => {
    const order = await readOrder(database.manager, id);
    if (isRepeat(order, asked)) return order;
    const facts = await readEditFacts(dependencies, order, edit, staff);
    // What would be refused takes no stock.
    decide(asked, facts)(order);
    const lines = extraUnits(order, edit);
    if (lines.length === 0) return database.transaction((sql) => commit(sql, facts));

    const placing = await takeNextHold(dependencies, order);
    if (!placing) return null;
    const holdId = holdIdOf(placing);
    return orAbandon(dependencies, placing, async () => {
      const { awaited } = await catalog(holdRoutes.hold, {
        params: { holdId },
        body: { lines, mayAwait: 'order' },
      });
      return database.transaction(async (sql) => {
        await markPlaced(sql, placing);
        return commit(sql, facts, { holdId, awaited });
      });
    });
  });
  await amendAtOnce(dependencies, edited);
  return edited;
}
