import type { Settings } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { namesPayer } from '@rigshop/contracts/names';
import type { EditDraft, EditPreview } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { minus, most, sum, toRon, type Bani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import { isDeepStrictEqual } from 'node:util';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { applyChange } from '../lifecycle/change-order';
import type { Order } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { toOrderWithItems } from '../lifecycle/views';
import { refuseAboveLimit } from '../terms/credit-limit';
import { isChargeable } from '../vat/reprice';
import { decideEdit, extraUnits, readEditFacts, type EditFacts } from './staff-edit';

/** What its invoice comes to, or null while it has none. */
function invoiced(order: Order): Bani | null {
  const { details, account, total } = order;
  if (!isChargeable(order) || !details.billingAddress || !namesPayer(details)) return null;
  return minus(total, ...account.refunds.flatMap(({ lines }) => lines.map((line) => line.total)));
}

/** The invoice deducts the advances, after a storno of what they exceed it by. */
function firstDocuments(before: Order, total: Bani): EditPreview['documents'] {
  const { billingAddress, atTill } = before.details;
  const rest = minus(total, billingAddress && !atTill ? balance(before).held : 0);
  const invoice = { kind: 'invoice', total: toRon(most(rest, 0)) } as const;
  return rest < 0 ? [{ kind: 'storno', total: toRon(rest) }, invoice] : [invoice];
}

function documentsOf(before: Order, after: Order, { invoicing }: Settings): EditPreview['documents'] {
  const sale = ({ lines, delivery }: Order): unknown => [
    delivery.total,
    lines.map(({ line, quantity, total, vat }) => [line, quantity, total, vat]),
  ];
  const [old, fresh] = [invoiced(before), invoiced(after)];
  if (invoicing.invoicedElsewhere || fresh === null) return [];
  const invoice = { kind: 'invoice', total: toRon(fresh) } as const;
  if (old === null) return firstDocuments(before, fresh);
  return isDeepStrictEqual(sale(before), sale(after))
    ? []
    : [{ kind: 'storno', total: toRon(minus(0, old)) }, invoice];
}

function refuseShort(order: Order, { draft, checked }: EditFacts): void {
  for (const { id, quantity } of extraUnits(order, draft)) {
    const { name, onSale, obtainable = 0 } = checked.find((each) => each.id === id) ?? {};
    if (!onSale) throw new ApiError(422, 'not_on_sale', `The product with id ${id} is not on sale`);
    if (obtainable >= quantity) continue;
    const fields = { product: name?.ro ?? '', obtainable: String(obtainable) };
    throw new ApiError(409, 'out_of_stock', `${name?.en}: ${obtainable} of ${quantity} can be had`, fields);
  }
}

export async function previewEdit(
  dependencies: Dependencies,
  orderId: string,
  draft: EditDraft,
  { staff, language }: { staff: StaffMember; language: Language },
): Promise<EditPreview> {
  const before = await readOrder(dependencies.database.manager, orderId);
  const facts = await readEditFacts(dependencies, before, draft, staff);
  const after = applyChange(before, decideEdit(before, facts));
  refuseShort(before, facts);
  await refuseAboveLimit(dependencies.database.manager, before, after);
  const discountOf = ({ lines }: Order): Bani => sum(lines.map(({ discount }) => discount));
  const serialsOn = ({ lines }: Order, id: number): number =>
    sum(lines.map((line) => (line.id === id ? line.units.length : 0)));
  return {
    ...toOrderWithItems(after, language),
    surplus: toRon(balance(after).surplus),
    losesCoupon: discountOf(before) > 0 && discountOf(after) === 0,
    clearsSerials: after.lines.some(({ id }) => serialsOn(after, id) < serialsOn(before, id)),
    documents: documentsOf(before, after, facts.settings),
  };
}
