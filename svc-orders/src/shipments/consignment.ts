import { holdRoutes, type Settings } from '@rigshop/contracts/catalog';
import type { CourierName, Measure } from '@rigshop/contracts/couriers';
import type { LineQuantity, NewReturnAwb, NewShipment, TypedAddress } from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { share, sum } from '@rigshop/money';
import { readAddress, readAddressLine, readTypedAddress, type Address } from '@rigshop/romania/address';
import { mobileIn, nationalNumber, phonesIn } from '@rigshop/romania/phones';
import { invalid } from '@rigshop/service-kit/errors';
import type { Consignment, Party } from '../couriers/courier';
import type { Dependencies } from '../dependencies';
import type { Order } from '../lifecycle/order';
import { customerAddressOf } from '../lifecycle/views';
import { findTown } from '../places/find-place';
import { rambursOf } from './awb-state';
import { linesToShip } from './dispatch';
import { measureBox } from './measure-box';

/** The workshop does not know what a customer will send, and it is mostly this. */
const DESKTOP_PC: Measure = { grams: 12_000, sides: [55, 50, 30] };

type Box = Pick<NewShipment, 'boxes' | 'weightKg'>;

/** Today's weights and sizes, so that an owner's correction reaches the orders that wait. */
async function measureOf(
  { catalog }: Dependencies,
  order: Order,
  lines: LineQuantity[],
  { boxes, weightKg }: Box,
): Promise<Measure> {
  const named = order.lines.filter(({ line, type }) => type === 'product' && unitsIn(lines, line) > 0);
  const facts =
    named.length > 0 ? await catalog(holdRoutes.packing, { body: { ids: named.map(({ id }) => id) } }) : [];
  const goods = named.flatMap(({ id, line }) =>
    facts
      .filter((each) => each.id === id)
      .map(({ measure }) => ({ measure, quantity: unitsIn(lines, line) })),
  );
  if (goods.length === 0) goods.push({ measure: DESKTOP_PC, quantity: 1 });
  const { sides } = measureBox(goods.map((each) => ({ ...each, quantity: each.quantity / boxes })));
  return { sides, grams: weightKg ? Math.round(weightKg * 1000) : measureBox(goods).grams };
}

/** A courier takes one number, and sends its messages only to a mobile. */
function phoneOf(field: string): string {
  return mobileIn(field) ?? nationalNumber(phonesIn(field)[0]?.replace('+', '00') ?? '');
}

async function partiesOf(
  { database }: Dependencies,
  { shop, company, bank }: Settings,
  { details }: Order,
  courier: CourierName,
  customerAt: Address,
): Promise<Pick<Consignment, 'customer' | 'shop'>> {
  const at = async (address: Address): Promise<Pick<Party, 'address' | 'town'>> => ({
    address,
    town: await findTown(database.manager, courier, address),
  });
  const store = readAddressLine(shop.address);
  return {
    customer: {
      name: details.fullName,
      company: details.company?.name ?? null,
      phone: phoneOf(details.phone),
      email: details.email,
      ...(await at(customerAt)),
    },
    shop: {
      name: shop.name,
      company: company.name || null,
      phone: phoneOf(shop.phone),
      email: shop.email,
      bank: bank.name,
      iban: bank.iban,
      ...(await at(store.countyCode ? store : readAddress(company.address, company.city, company.county))),
    },
  };
}

export async function deliveryConsignment(
  dependencies: Dependencies,
  order: Order,
  reference: string,
  given: NewShipment,
): Promise<Consignment> {
  const lines = linesToShip(order, given.lines);
  const settings = await dependencies.settings();
  const { shippingAddress, locker } = order.details;
  if (!shippingAddress) throw new Error('An order that goes by courier has no address');
  const { insure = settings.delivery.insure, openOnDelivery = settings.delivery.openOnDelivery } = given;
  const worth = order.lines.map(({ line, total, quantity }) => share(total, unitsIn(lines, line), quantity));
  return {
    ...(await measureOf(dependencies, order, lines, given)),
    ...(await partiesOf(dependencies, settings, order, given.courier, shippingAddress)),
    reference,
    direction: 'out',
    lockerId: locker ? locker.id.slice(`${locker.courier}-`.length) : null,
    viaLocker: false,
    boxes: given.boxes,
    ramburs: rambursOf(order),
    insured: insure ? sum(worth) : 0,
    openOnDelivery: openOnDelivery && !locker,
  };
}

export function returnAddressOf(order: Order, { address }: NewReturnAwb): TypedAddress {
  const found = address ?? customerAddressOf(order);
  if (!found) throw invalid({ address: "The courier needs the customer's address" });
  return found;
}

export async function returnConsignment(
  dependencies: Dependencies,
  order: Order,
  reference: string,
  given: NewReturnAwb,
): Promise<Consignment> {
  const isComing = given.purpose === 'return';
  const returns = order.returns.filter(({ state, wasReceived }) =>
    isComing ? state === 'requested' : wasReceived && state !== 'refunded',
  );
  const address = readTypedAddress(returnAddressOf(order, given));
  return {
    ...(await measureOf(dependencies, order, order.job ? [] : returns.flatMap(({ lines }) => lines), given)),
    ...(await partiesOf(dependencies, await dependencies.settings(), order, given.courier, address)),
    reference,
    direction: isComing ? 'in' : 'out',
    lockerId: null,
    viaLocker: isComing && given.viaLocker,
    boxes: given.boxes,
    ramburs: 0,
    insured: 0,
    openOnDelivery: false,
  };
}
