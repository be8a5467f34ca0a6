import { holdRoutes, type CartLine, type CheckedLine, type PricedLine } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { isAgreed, isRamburs, lineOf, unitsIn } from '@rigshop/contracts/order-rules';
import type { EditDraft } from '@rigshop/contracts/orders';
import { hasPermission } from '@rigshop/contracts/roles';
import { sum, toBani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Dependencies } from '../dependencies';
import type { Change, EditRecord, Order } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { termForNewTotal } from '../lifecycle/term';
import { refuseUnfit, requireLocker } from '../places/choose-locker';
import { findLocker } from '../places/find-place';
import type { LockerRow } from '../places/tables';
import { cartOf, priceStaffLines } from '../pricing/staff-lines';
import { findBuyerVat } from '../vat/buyer-vat';
import { applyEdit, type Edit } from './apply-edit';
import { changeDelivery } from './change-delivery';
import { obstacleToEdit } from './editable';
import { boxOf, type Weighing } from './price-edit';

/** All that an edit needs from outside its order. It is read before the order is locked. */
export interface EditFacts extends Weighing, Pick<Edit, 'buyerVat'> {
  draft: EditDraft;
  staff: StaffMember;
  /** The products that it adds, at today's prices. */
  checked: CheckedLine[];
  locker: LockerRow | null;
}

function lockerOf(
  { database }: Dependencies,
  { details }: Order,
  { delivery }: EditDraft,
): Promise<LockerRow | null> {
  if (delivery?.method === 'locker' && delivery.lockerId)
    return requireLocker(database.manager, delivery.lockerId);
  return details.locker ? findLocker(database.manager, details.locker.id) : Promise.resolve(null);
}

export async function readEditFacts(
  dependencies: Dependencies,
  order: Order,
  draft: EditDraft,
  staff: StaffMember,
): Promise<EditFacts> {
  const { catalog, settings, now } = dependencies;
  const cart = cartOf(draft.add);
  const { lines: checked = [], settingsVersion } =
    cart.length > 0 ? await catalog(holdRoutes.check, { body: { lines: cart, mayAwait: 'order' } }) : {};
  const lines = [...order.lines, ...checked];
  const ids = lines.flatMap(({ id, type }) => (type === 'product' ? id : []));
  const packing = await catalog(holdRoutes.packing, { body: { ids } });
  return {
    draft,
    staff,
    checked,
    measures: new Map(packing.map(({ id, measure }) => [id, measure])),
    locker: await lockerOf(dependencies, order, draft),
    buyerVat: order.buyerVat ?? (await findBuyerVat(catalog, order.details, lines)),
    settings: await settings(settingsVersion),
    now: now(),
  };
}

/** The units that the order does not hold yet. A product that only changes its price needs none. */
export function extraUnits(order: Order, { add, remove }: EditDraft): CartLine[] {
  const freed = remove.map(({ line, quantity }) => ({ ...lineOf(order, line), quantity }));
  const cart = cartOf(add);
  return [...new Set(cart.map(({ id }) => id))].flatMap((id) => {
    const unitsOf = (lines: Partial<Pick<PricedLine, 'id' | 'type' | 'quantity'>>[]): number =>
      sum(lines.map((each) => (each.type === 'product' && each.id === id && each.quantity) || 0));
    const quantity = unitsOf(cart) - unitsOf(freed);
    return quantity > 0 ? { id, type: 'product', quantity } : [];
  });
}

/** A product that is no longer on sale can still change its price on an order that has it. */
function catalogueOf(order: Order, { checked }: EditFacts): PricedLine[] {
  const own = order.lines.map(({ listPrice, ...item }) => ({
    ...item,
    unitPrice: listPrice ?? item.unitPrice,
  }));
  return [...checked.filter(({ onSale }) => onSale), ...own];
}

/** What checkout would have refused, an edit does not lead to. */
function refuseUndeliverable(order: Order, facts: EditFacts): void {
  const ramburs = isRamburs(order.details) ? balance(order).outstanding : 0;
  if (ramburs > 0 && order.cardOnlyAtCounter) throw new ApiError(422, 'cash_ceiling_exceeded');
  if (order.details.locker && facts.locker) refuseUnfit(facts.locker, { box: boxOf(order, facts), ramburs });
}

export function decideEdit(
  order: Order,
  facts: EditFacts,
  marks: Partial<Pick<EditRecord, 'holdId' | 'request'>> = {},
): Change {
  const { draft, staff, settings, locker, buyerVat, now } = facts;
  const obstacle = obstacleToEdit(order);
  if (obstacle) throw new ApiError(409, obstacle);
  if (order.account.attempt === 'pending') throw new ApiError(409, 'payment_checking');

  // What the catalogue asked when the order was placed holds for more units. A price of staff's own does not.
  const added = sum(draft.add.map(({ quantity }) => quantity));
  const granted = order.lines.map((item) => ({
    ...item,
    quantity: isAgreed(item) ? unitsIn(draft.remove, item.line) : added,
  }));
  const pricer = { staff, settings, reason: null, granted };
  const mayWaive = hasPermission(staff.role, 'prices.override');
  const edit: Edit = {
    ...marks,
    add: priceStaffLines(draft.add, catalogueOf(order, facts), pricer),
    remove: draft.remove,
    details: draft.delivery && changeDelivery(order, draft.delivery, locker, facts),
    fee: draft.deliveryFee === undefined ? undefined : { amount: toBani(draft.deliveryFee), mayWaive },
    buyerVat,
  };
  const { event, fields } = applyEdit(order, edit, facts);
  refuseUndeliverable({ ...order, ...fields }, facts);
  return { event, fields: { ...fields, term: termForNewTotal(order, settings, now) } };
}
