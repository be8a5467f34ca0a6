import type { PricedLine } from '@rigshop/contracts/catalog';
import { listTotal } from '@rigshop/contracts/order-rules';
import { ASSEMBLY_SKU, isReverseCharged, reverseChargedVat } from '@rigshop/contracts/reverse-charge';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import { sum } from '@rigshop/money';
import fc from 'fast-check';
import { priceOrder } from '../checkout/price-order';
import { correct } from '../lifecycle/correcting';
import { flagsOf } from '../lifecycle/flags';
import { newOrder } from '../lifecycle/new-order';
import type { Order } from '../lifecycle/order';
import { applyAccount } from '../lifecycle/paying';
import { apply } from '../testing/apply';
import { followLastDay, hearVatStatus } from './doubts';
import { followingCompany, reviewVat } from './reprice';
import { withReverseCharge } from './reverse-charge';

const LAST_DAY = '2030-06-30';
const settings = {
  ...sampleSettings,
  invoicing: { ...sampleSettings.invoicing, reverseChargeUntil: LAST_DAY },
};
const firm = { deliveryMethod: 'delivery' as const, countyCode: 'CJ', isCompany: true, paysVat: true };
const item = (
  unitPrice: number,
  quantity: number,
  listedGoods?: PricedLine['listedGoods'],
  sku: string | null = null,
): PricedLine => ({
  id: 1,
  type: 'product',
  name: { ro: 'Marfă', en: 'Goods' },
  imageUrl: null,
  warrantyMonths: 24,
  sku,
  unitPrice,
  quantity,
  ...(listedGoods && { listedGoods }),
});
const charged = (lines: PricedLine[], discount = 0, terms = settings, day = LAST_DAY) =>
  priceOrder(lines, firm, terms, day, { code: 'X', discount }).lines.map((line) => !!line.reverseCharge);

test('a VAT payer pays what a consumer would, less exactly the VAT on the listed goods, and that can be undone', () => {
  const goods = fc.tuple(
    fc.integer({ min: 1, max: 2_000_000 }),
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom(undefined, 'device' as const, 'processor' as const),
  );
  fc.assert(
    fc.property(
      fc.array(goods, { minLength: 1, maxLength: 8 }),
      fc.nat(100),
      fc.nat(60_000),
      (cart, percent, freeAbove) => {
        const lines = cart.map((each) => item(...each));
        const coupon = { code: 'X', discount: Math.floor((sum(lines.map(listTotal)) * percent) / 100) };
        const terms = { ...settings, delivery: { ...settings.delivery, freeAbove } };
        const usual = priceOrder(lines, { ...firm, paysVat: false }, terms, LAST_DAY, coupon);
        const own = priceOrder(lines, firm, terms, LAST_DAY, coupon);
        const listed = usual.lines.filter(({ listedGoods }) => listedGoods);
        const applies = sum(listed.map(({ total, vat }) => total - vat)) >= 2_250_000;
        const untaxed = applies ? sum(listed.map(({ vat }) => vat)) : 0;

        expect([own.total, reverseChargedVat(own.lines), own.delivery]).toEqual([
          usual.total - untaxed,
          untaxed,
          usual.delivery,
        ]);
        expect(own.lines).toEqual(
          usual.lines.map((line) =>
            applies && line.listedGoods
              ? { ...line, reverseCharge: true, vatRate: 0, vat: 0, total: line.total - line.vat }
              : line,
          ),
        );
        expect(withReverseCharge(own, false)).toStrictEqual({ lines: usual.lines, total: usual.total });
      },
    ),
    { numRuns: 1000 },
  );
});

test('it starts at the threshold of listed goods alone, after the coupon, and ends with its last day', () => {
  const atThreshold = [item(2_722_500, 1, 'device')];
  const withTerms = (terms: object) => ({ ...settings, invoicing: { ...settings.invoicing, ...terms } });
  expect(charged(atThreshold)).toEqual([true]);
  expect(charged([item(2_722_499, 1, 'device'), item(9_000_000, 1)])).toEqual([false, false]);
  expect(charged(atThreshold, 1)).toEqual([false]);
  expect(charged(atThreshold, 0, settings, '2030-07-01')).toEqual([false]);
  expect(charged(atThreshold, 0, withTerms({ reverseChargeUntil: null }), '2099-01-01')).toEqual([true]);
  expect(charged(atThreshold, 0, withTerms({ reverseChargeFrom: null }))).toEqual([false]);
  expect(charged(atThreshold, 0, withTerms({ vatPayer: false }))).toEqual([false]);
});

test('a processor that is assembled carries VAT, and so does a line of which some are', () => {
  const assembly = (builds: number) => item(30_000, builds, undefined, ASSEMBLY_SKU);
  const [one, many] = [item(300_000, 1, 'processor'), item(300_000, 12, 'processor')];
  expect(charged([many, assembly(12)])).toEqual([false, false]);
  expect(charged([many, assembly(1)])).toEqual([false, false]);
  expect(charged([many, one, assembly(1)])).toEqual([true, false, false]);
  expect(charged([item(600_000, 5, 'device'), one, assembly(1)])).toEqual([true, false, false]);
});

describe('a placed order', () => {
  const company = { name: 'Firma de Test SRL', cui: 'RO14399840', registerNumber: '' };
  const on = (day: string, terms = settings) => ({ settings: terms, now: new Date(`${day}T10:00:00Z`) });
  const [inTime, late] = [on(LAST_DAY), on('2030-07-01')];
  const believed = (paysVat: boolean) => ({ paysVat, isConfirmed: false, doubt: null });
  function placed(paysVat: boolean, details: Partial<Order['details']> = {}): Order {
    const { id, holdId, createdAt, details: usual } = sampleOrder('1');
    const pricing = priceOrder(
      [item(605_000, 5, 'device')],
      { ...firm, countyCode: 'B', paysVat },
      settings,
      LAST_DAY,
    );
    const buyer = { ...usual, company: paysVat ? company : null, ...details };
    return newOrder(
      { id, holdId, createdAt, details: buyer, ...pricing, buyerVat: buyer.company && believed(paysVat) },
      null,
    );
  }
  const paid = (order: Order, account: Partial<Order['account']> = {}) =>
    apply(
      order,
      applyAccount({ ...order.account, sequence: 1, totalReceived: order.total, ...account }, inTime.now),
    );
  const toFirm = (moment = inTime, total = 25_000) =>
    followingCompany(correct({ company }), believed(true), moment, total);
  const toPerson = followingCompany(correct({ company: null }), null, inTime, 30_250);
  const says = (paysVat: boolean) => hearVatStatus({ cui: '14399840', paysVat, checkedAt: '' }, inTime);
  const refusal = (code: string) => expect.objectContaining({ code });

  test('follows a corrected company by the day of its sale if it is paid, and by today if not', () => {
    expect(apply(paid(placed(false)), toFirm(late)).total).toBe(2_500_000);
    expect(apply(placed(false), toFirm(late)).total).toBe(3_025_000);
    expect(apply(paid(placed(true)), toPerson)).toMatchObject({
      total: 3_025_000,
      wasPaid: false,
      paymentRevision: 1,
    });
    expect(toFirm()(paid(placed(false), { totalReceived: 2_500_000 }))?.event).toBe('paid');
  });

  test('has the full time to pay its new total', () => {
    const order = placed(true, { paymentMethod: 'banktransfer' });
    const payBy = '2030-06-30T10:05:00.000Z';
    const hours = settings.expiry.banktransfer.expireAfterHours;
    const { term } = apply({ ...order, term: { ...order.term, payBy } }, toPerson);
    expect(Date.parse(term.payBy) - inTime.now.getTime()).toBe(hours * 3_600_000);
    expect(apply(order, toPerson).term.payBy).toBeNull();
  });

  test('keeps a price that a receipt or a ramburs states, or that staff have not seen', () => {
    const ramburs = {
      ...placed(false, { paymentMethod: 'cash', deliveryMethod: 'delivery' }),
      fulfilmentState: 'shipped',
    } as const;
    expect(() => toFirm()(paid(placed(false), { fiscalReceipt: '42' }))).toThrow(
      refusal('price_fixed_by_receipt'),
    );
    expect(() => toFirm()(ramburs)).toThrow(refusal('price_fixed_by_ramburs'));
    expect(() => toFirm(inTime, 24_999)(placed(false))).toThrow(refusal('total_changes'));
  });

  test("is flagged by ANAF's first answer, once, and not by a status that changed after its invoice", () => {
    const flagged = apply(paid(placed(true)), says(false));
    expect([flagsOf(flagged), flagged.total]).toEqual([['reverse_charge_not_due'], 2_500_000]);
    expect(flagsOf(apply(apply(flagged, reviewVat({ keep: true }, inTime)), says(false)))).toEqual([]);
    const confirmed = apply(placed(true), says(true));
    expect(flagsOf(apply(paid(confirmed), says(false)))).toEqual([]);
    expect(flagsOf(apply(confirmed, says(false)))).toEqual(['reverse_charge_not_due']);
  });

  test('is flagged if it is unpaid after the last day, until the day is moved or staff answer', () => {
    expect([followLastDay(inTime)(placed(true)), followLastDay(late)(paid(placed(true)))]).toEqual([
      null,
      null,
    ]);
    const flagged = apply(placed(true), followLastDay(late));
    expect(flagsOf(flagged)).toEqual(['reverse_charge_ended']);
    expect(flagsOf(apply(flagged, followLastDay(on('2030-07-01', sampleSettings))))).toEqual([]);
    expect(followLastDay(late)(apply(flagged, reviewVat({ keep: true }, late)))).toBeNull();
    const taxed = apply(paid(flagged), reviewVat({ keep: false, expectedTotal: 30_250 }, late));
    expect([isReverseCharged(taxed.lines), flagsOf(taxed)]).toEqual([false, ['partly_paid']]);
  });
});
