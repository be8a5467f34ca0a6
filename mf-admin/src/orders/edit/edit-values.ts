import type {
  AdminOrderWithItems,
  DeliveryMethod,
  EditDraft,
  Locker,
  StaffLine,
  TypedAddress,
} from '@rigshop/contracts/orders';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';
import { hasNeededSector } from '@rigshop/romania/address';
import { isAmount, isFilled, isWholeBetween, isWritten } from '../../forms/use-fields';
import { fromFormAddress, toFormAddress } from '../address-fields';
import { isComplete, MAX_UNITS, toStaffLines, type TypedLine } from '../lines/typed-lines';

export type Item = AdminOrderWithItems['items'][number];

export interface TypedEdit {
  /** Beside each of the order's items. */
  kept: { quantity: string; price: string }[];
  lines: TypedLine[];
  deliveryMethod: DeliveryMethod;
  express: boolean;
  shippingAddress: TypedAddress;
  /** Null keeps the order's own. */
  locker: Locker | null;
  /** Left empty, it follows the shop's rule. */
  deliveryFee: string;
  reason: string;
}

export function toTypedEdit({ order, items, addresses }: AdminOrderWithItems): TypedEdit {
  return {
    kept: items.map(({ quantity, price }) => ({
      quantity: `${quantity}`,
      price: formatAmount(toBani(price)),
    })),
    lines: [],
    deliveryMethod: order.deliveryMethod,
    express: order.express,
    shippingAddress: toFormAddress(
      order.deliveryMethod === 'delivery' ? addresses.shipping : addresses.customer,
    ),
    locker: null,
    deliveryFee: '',
    reason: '',
  };
}

function moreOf({ productId, name, isWork }: Item, quantity: number, price: number): StaffLine {
  return { ...(productId === null ? { name, isWork } : { productId }), quantity, price };
}

/** A line only ever gets smaller, so more units, or another price, make a new one. */
function changeOf(
  item: Item,
  typed: TypedEdit['kept'][number] | undefined,
): Pick<EditDraft, 'add' | 'remove'> {
  const [quantity, price] = [Number(typed?.quantity), toRon(parseLei(typed?.price ?? '') ?? 0)];
  if (item.removable === 0) return { add: [], remove: [] };
  const staying = price === item.price ? Math.min(quantity, item.quantity) : 0;
  return {
    add: quantity > staying ? [moreOf(item, quantity - staying, price)] : [],
    remove: item.quantity > staying ? [{ line: item.line, quantity: item.quantity - staying }] : [],
  };
}

function deliveryOf(view: AdminOrderWithItems, typed: TypedEdit): EditDraft['delivery'] {
  const { deliveryMethod: method, express, shippingAddress, locker } = typed;
  const isSameWay = method === view.order.deliveryMethod;
  if (method === 'pickup') return isSameWay ? undefined : { method, express: false };
  if (method === 'locker')
    return isSameWay && !locker ? undefined : { method, lockerId: locker?.id, express: false };
  const isSamePlace =
    isSameWay && JSON.stringify(shippingAddress) === JSON.stringify(toTypedEdit(view).shippingAddress);
  if (isSamePlace) return express === view.order.express ? undefined : { method, express };
  return { method, express, shippingAddress: fromFormAddress(shippingAddress) };
}

function isUsable({
  shippingAddress: address,
  method,
  lockerId,
}: NonNullable<EditDraft['delivery']>): boolean {
  if (method === 'locker') return !!lockerId;
  return (
    !address || ([address.address, address.city, address.county].every(isWritten) && hasNeededSector(address))
  );
}

function feeOf({ deliveryMethod, deliveryFee }: TypedEdit): string {
  return deliveryMethod === 'pickup' ? '' : deliveryFee;
}

export function isFullyTyped(view: AdminOrderWithItems, typed: TypedEdit): boolean {
  const [fee, delivery] = [feeOf(typed), deliveryOf(view, typed)];
  return (
    typed.kept.every(({ quantity, price }) => isWholeBetween(0, MAX_UNITS)(quantity) && isAmount(price)) &&
    typed.lines.every(isComplete) &&
    (!isFilled(fee) || isAmount(fee)) &&
    (!delivery || isUsable(delivery))
  );
}

/** Null while something is half typed, or nothing has changed. */
export function toEditDraft(view: AdminOrderWithItems, typed: TypedEdit): EditDraft | null {
  if (!isFullyTyped(view, typed)) return null;
  const { kept, lines } = typed;
  const [fee, delivery] = [feeOf(typed), deliveryOf(view, typed)];
  const changes = view.items.map((item, at) => changeOf(item, kept[at]));
  const add = [...changes.flatMap((each) => each.add), ...toStaffLines(lines)];
  const remove = changes.flatMap((each) => each.remove);
  const deliveryFee = isFilled(fee) ? toRon(parseLei(fee) ?? 0) : undefined;
  const isChanged = add.length + remove.length > 0 || delivery || deliveryFee !== undefined;
  return isChanged ? { add, remove, delivery, deliveryFee } : null;
}
