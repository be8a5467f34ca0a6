import {
  type BuyingOffer,
  type NewPurchaseOrder,
  type ToBuy,
  type ToBuyRow,
} from '@rigshop/contracts/catalog';
import { parseLei, sum, toBani, toRon } from '@rigshop/money';
import { isWholeBetween } from '../forms/use-fields';

export const MAX_QUANTITY = 100_000;
const MAX_COST = 200_000;

export type Supplier = ToBuy['suppliers'][number];

/** What the owner changed in a row, as it was typed. */
export interface Choice {
  /** The shop's last purchase order at that time. A later one for this product voids the choice. */
  lastOrderId: number;
  isAdded?: boolean;
  isLeftOut?: boolean;
  quantity?: string;
  supplierId?: number;
  cost?: string;
}
export type Choices = Partial<Record<number, Choice>>;

/** A row as it would be ordered. */
export interface Item {
  row: ToBuyRow;
  supplier: Supplier | undefined;
  offer: BuyingOffer | undefined;
  quantity: string;
  /** Typed where the supplier has no offer. */
  cost: string;
  isAdded: boolean;
  isLeftOut: boolean;
}

export interface Group {
  supplier: Supplier | undefined;
  items: Item[];
}

export function standingChoice(row: ToBuyRow, choice: Choice | undefined): Choice | undefined {
  return choice && row.purchaseOrders.every(({ id }) => id <= choice.lastOrderId) ? choice : undefined;
}

function itemOf(row: ToBuyRow, choice: Choice | undefined, suppliers: Supplier[]): Item {
  const supplier = suppliers.find(({ id }) => id === (choice?.supplierId ?? row.supplierId));
  return {
    row,
    supplier,
    offer: row.offers.find(({ supplierId }) => supplierId === supplier?.id),
    quantity: choice?.quantity ?? String(row.quantity || row.forUnpaid || 1),
    cost: choice?.cost ?? '',
    isAdded: choice?.isAdded ?? false,
    isLeftOut: choice?.isLeftOut ?? false,
  };
}

/** Groups keep the suppliers' order, so none moves while rows change hands. Rows with no supplier come last. */
export function arrange(
  { rows, suppliers }: ToBuy,
  choices: Choices,
): { groups: Group[]; unpaid: ToBuyRow[] } {
  const items: Item[] = [];
  const unpaid: ToBuyRow[] = [];
  for (const row of rows) {
    const choice = standingChoice(row, choices[row.productId]);
    if (row.quantity > 0 || choice?.isAdded) items.push(itemOf(row, choice, suppliers));
    else if (row.forUnpaid > 0) unpaid.push(row);
  }
  const groups = [...suppliers, undefined]
    .map((supplier) => ({ supplier, items: items.filter((item) => item.supplier === supplier) }))
    .filter((group) => group.items.length > 0);
  return { groups, unpaid };
}

function typedCost({ offer, cost }: Item): number | undefined {
  const hundredths = offer ? null : parseLei(cost);
  return hundredths === null || toRon(hundredths) > MAX_COST ? undefined : toRon(hundredths);
}

export function faultOf(item: Item): 'quantity' | 'cost' | undefined {
  if (item.isLeftOut) return undefined;
  if (!isWholeBetween(1, MAX_QUANTITY)(item.quantity)) return 'quantity';
  return !item.offer && item.cost.trim() !== '' && typedCost(item) === undefined ? 'cost' : undefined;
}

/** In the supplier's currency. */
export function valueOf(item: Item): number | undefined {
  const cost = item.offer?.currency === item.supplier?.currency ? item.offer?.cost : typedCost(item);
  return cost === undefined || faultOf(item) ? undefined : toRon(toBani(cost * (Number(item.quantity) || 0)));
}

export function taken({ items }: Group): Item[] {
  return items.filter(({ isLeftOut }) => !isLeftOut);
}

export function totalOf(group: Group): { known: number; unpriced: number } {
  const values = taken(group).map(valueOf);
  return {
    known: toRon(sum(values.map((value) => toBani(value ?? 0)))),
    unpriced: values.filter((value) => value === undefined).length,
  };
}

export function ordersOf(groups: Group[], notes: Partial<Record<number, string>>): NewPurchaseOrder[] {
  return groups.flatMap((group) => {
    const lines = taken(group).map((item) => ({
      productId: item.row.productId,
      quantity: Number(item.quantity),
      cost: typedCost(item),
    }));
    const supplierId = group.supplier?.id;
    return supplierId && lines.length > 0 ? [{ supplierId, note: notes[supplierId] ?? '', lines }] : [];
  });
}
