import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { sum } from '@rigshop/money';
import fc from 'fast-check';
import { issuedFor } from '../testing/histories';
import { changed, paidOrder, paidUp, partPaid, reduced, refunded, retaxed } from '../testing/orders';
import { addUp, byVatRate, greenStampOf, netUnitPrice, refundedPart, saleLines } from './invoice-lines';

const orders = fc
  .record({
    items: fc.array(
      fc.record({
        unitPrice: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 5_000_000 })),
        quantity: fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 999 })),
        greenStamp: fc.option(fc.integer({ min: 1, max: 900 }), { nil: undefined }),
        listedGoods: fc.constantFrom(undefined, 'device' as const),
      }),
      { minLength: 1, maxLength: 6 },
    ),
    percentOff: fc.oneof(fc.constantFrom(0, 100), fc.integer({ min: 1, max: 99 })),
    fee: fc.constantFrom(0, 6000, 1999),
    vatRate: fc.constantFrom(21, 11, null),
  })
  .map(({ items, percentOff, ...terms }) => {
    const subtotal = sum(items.map(({ unitPrice, quantity }) => unitPrice * quantity));
    return paidOrder('1', items, { ...terms, discount: Math.floor((subtotal * percentOff) / 100) });
  });

type Step = (order: OrderSnapshot) => OrderSnapshot;
const cancel: Step = (order) => changed(order, { fulfilmentState: 'cancelled' });
const rebill: Step = (order) =>
  changed(
    order,
    { billingRevision: order.billingRevision + 1 },
    { fullName: `Buyer ${order.billingRevision + 1}` },
  );
const refunds = fc.tuple(fc.constantFrom(0, 1, 2, 'delivery' as const), fc.integer({ min: 1, max: 4 })).map(
  (units): Step =>
    (order) =>
      refunded(order, units),
);
const reductions = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9_000_000 })).map(
  (amount): Step =>
    (order) =>
      reduced(order, amount),
);
const retax: Step = (order) =>
  order.refunds.some(({ lines }) => lines.length > 0) || order.fulfilmentState === 'cancelled'
    ? rebill(order)
    : retaxed(order);
const steps = fc.array(
  fc.oneof(refunds, refunds, reductions, fc.constantFrom<Step>(cancel, rebill, refunded), fc.constant(retax)),
  {
    maxLength: 8,
  },
);

const historyOf = (first: OrderSnapshot, changes: Step[]) =>
  changes.reduce((history, change) => [...history, change(history.at(-1) ?? first)], [first]);

test("lines, VAT and total agree, the total is the order's, and an invoice plus its full storno is zero", () => {
  fc.assert(
    fc.property(orders, (order) => {
      const [invoice, storno] = issuedFor([order, cancel(order)]).map(({ content }) => content);
      if (!invoice || !storno) throw new Error('Two documents are owed');
      const { lines, net, vat, total } = invoice;
      expect([total, net + vat, addUp(lines)]).toEqual([order.total, total, { net, vat, total }]);
      expect(lines.map((line) => Math.round(netUnitPrice(line) * line.quantity * 100))).toEqual(
        lines.map((line) => line.net),
      );
      expect(Math.abs(vat - (net * (lines[0]?.vatRate ?? 0)) / 100)).toBeLessThan(lines.length);
      expect(addUp([invoice, storno])).toEqual({ net: 0, vat: 0, total: 0 });
    }),
    { numRuns: 3000 },
  );
});

test('whatever happens, and whichever revisions are heard, stornos never exceed the invoice and what stands is what was kept', () => {
  fc.assert(
    fc.property(orders, steps, fc.array(fc.boolean(), { minLength: 8 }), (order, changes, heard) => {
      const history = historyOf(order, changes);
      const last = history.at(-1) ?? order;
      const issued = issuedFor(history.filter((revision, index) => revision === last || heard[index]));

      const shown = issued.flatMap(({ content }) => content.lines);
      const lines = shown.flatMap((line) => line.shares ?? line);
      expect(addUp(shown)).toEqual(addUp(lines));
      const overdrawn = lines.filter(({ line }, index) => {
        const soFar = lines.slice(0, index + 1).filter((each) => each.line === line);
        return Math.min(...Object.values(addUp(soFar)), sum(soFar.map(({ quantity }) => quantity))) < 0;
      });
      expect(overdrawn).toEqual([]);
      expect(lines.filter(({ quantity, net, vat }) => quantity * net < 0 || quantity * vat < 0)).toEqual([]);
      const givenBack = sum(last.refunds.flatMap((refund) => refund.lines).map(({ total }) => total));
      expect(addUp(lines).total).toBe(last.fulfilmentState === 'cancelled' ? 0 : last.total - givenBack);

      expect(
        lines.filter(
          ({ greenStamp = 0, net }) => greenStamp * net < 0 || Math.abs(greenStamp) > Math.abs(net),
        ),
      ).toEqual([]);
      // A price that is reduced below its stamp takes some of the stamp with it.
      const isReduced = lines.some(({ quantity }) => quantity === 0);
      for (const sold of saleLines(last)) {
        const own = lines.filter(({ line }) => line === sold.line);
        const kept = sum(own.map(({ quantity }) => quantity));
        const exact = ((sold.greenStamp ?? 0) * kept) / sold.quantity;
        expect(Math.abs(greenStampOf(own) - exact)).toBeLessThanOrEqual(
          isReduced && kept > 0 ? exact + own.length : kept % sold.quantity === 0 ? 0 : own.length,
        );
        const otherwiseTaxed = own.filter(({ reverseCharge }) => reverseCharge !== sold.reverseCharge);
        expect(addUp(otherwiseTaxed)).toEqual({ net: 0, vat: 0, total: 0 });
      }
      expect(addUp(byVatRate(lines))).toEqual(addUp(lines));
    }),
    { numRuns: 2000 },
  );
});

/** What happens before the invoice is due: receipts come and are corrected, and the payer and the price change. */
const earlySteps = fc.array(
  fc.oneof(
    {
      weight: 3,
      arbitrary: fc.integer({ min: 0, max: 100 }).map(
        (percent): Step =>
          (order) =>
            partPaid(order, Math.floor((order.total * percent) / 100)),
      ),
    },
    fc.constant(rebill),
    fc.constant<Step>((order) => ({ ...retaxed(order), amountPaid: order.amountPaid })),
    orders.map(
      ({ lines, delivery, total }): Step =>
        (order) =>
          changed(order, { lines, delivery, total }),
    ),
  ),
  { minLength: 1, maxLength: 6 },
);

test('advances follow the money held, and with the final invoice they come to the sale, by rate and by payer', () => {
  const ship: Step = (order) => changed(order, { fulfilmentState: 'shipped' });
  const endings = fc.oneof(
    fc.constantFrom<Step[]>([], [cancel], [ship], [ship, rebill]),
    steps.map((later) => [paidUp, ...later]),
  );
  const heardOnes = fc.array(fc.boolean(), { minLength: 16 });
  fc.assert(
    fc.property(orders, earlySteps, endings, heardOnes, (order, early, later, heard) => {
      const history = historyOf(partPaid(order, 0), [...early, ...later]);
      const last = history.at(-1) ?? order;
      const issued = issuedFor(history.filter((revision, index) => revision === last || heard[index]));
      const contents = issued.map(({ content }) => content);
      const lines = contents.flatMap((content) => content.lines);
      const isOff = last.fulfilmentState === 'cancelled';
      const isDue = last.wasPaid || last.fulfilmentState === 'shipped';
      const givenBack = sum(last.refunds.flatMap((refund) => refund.lines).map(({ total }) => total));
      const expected = isOff ? 0 : isDue ? last.total - givenBack : Math.min(last.amountPaid, last.total);

      const payer = last.details.company?.name ?? last.details.fullName;
      const billedTo = (name: string) => addUp(contents.filter(({ buyer }) => buyer.name === name)).total;
      const others = contents.map(({ buyer }) => buyer.name).filter((name) => name !== payer);
      expect([billedTo(payer), others.filter((name) => billedTo(name) !== 0)]).toEqual([expected, []]);
      expect(contents.filter(({ kind, total }) => (kind === 'storno' ? total > 0 : total < 0))).toEqual([]);
      expect(lines.filter(({ quantity, net, vat }) => quantity * net < 0 || quantity * vat < 0)).toEqual([]);
      expect(new Set(issued.map(({ kind, cause }) => `${kind} ${cause}`)).size).toBe(issued.length);

      const open = byVatRate(lines.filter(({ line }) => line === 'advance')).filter(
        ({ net, vat }) => net || vat,
      );
      const room = isOff || isDue ? [] : byVatRate(saleLines(last));
      const fits = (held) =>
        room.some((sold) => sold.vatRate === held.vatRate && held.total > 0 && held.total <= sold.total);
      expect(open.filter((held) => !fits(held))).toEqual([]);
    }),
    { numRuns: 1500 },
  );
});

const twoPcs = paidOrder('1', [{ unitPrice: 121_000, quantity: 2 }], { fee: 6000, discount: 24_200 });

test('a refund reverses its lines at the price paid, and returning an overpayment reverses nothing', () => {
  const issued = issuedFor(
    historyOf(twoPcs, [refunded, (order) => refunded(order, [0, 1], ['delivery', 1])]),
  );
  expect(issued.map(({ content }) => content)).toMatchObject([
    { kind: 'invoice', total: 223_800, coupon: { code: 'IARNA', discount: 24_200 } },
    {
      kind: 'storno',
      corrects: { number: 'TEST-000001', reason: 'refund' },
      lines: [
        { quantity: -1, net: -90_000, vat: -18_900, total: -108_900 },
        { line: 'delivery', quantity: -1, total: -6000 },
      ],
    },
  ]);
});

test('a new payer gets an invoice for what stands, the old one its storno, and a later refund cites the new invoice', () => {
  const refundOne: Step = (order) => refunded(order, [0, 1]);
  const issued = issuedFor(historyOf(twoPcs, [refundOne, rebill, refundOne]));
  expect(
    issued.map(({ content }) => [content.kind, content.buyer.name, content.total, content.corrects?.number]),
  ).toEqual([
    ['invoice', 'Test Buyer', 223_800, undefined],
    ['storno', 'Test Buyer', -108_900, 'TEST-000001'],
    ['storno', 'Test Buyer', -114_900, 'TEST-000001'],
    ['invoice', 'Buyer 1', 114_900, 'TEST-000001'],
    ['storno', 'Buyer 1', -108_900, 'TEST-000004'],
  ]);
});

test('a reduction is one unit for each rate, and a new invoice, a refund and a void all start from the lower price', () => {
  const laptop = { unitPrice: 121_000, quantity: 2, listedGoods: 'device' } as const;
  const mixed = retaxed(paidOrder('1', [laptop, { unitPrice: 60_500 }, { unitPrice: 60_500 }]));
  const issued = issuedFor(
    historyOf(mixed, [(order) => reduced(order, 32_100), rebill, (order) => refunded(order, [0, 1]), cancel]),
  );
  expect(issued[1]?.content).toMatchObject({
    corrects: { number: 'TEST-000001', reason: 'reduction' },
    lines: [
      { line: 'reduction', quantity: -1, reverseCharge: true, net: -20_000, vat: 0 },
      { line: 'reduction', quantity: -1, vatRate: 21, net: -10_000, vat: -2100 },
    ],
  });
  expect(issued.map(({ content }) => content.total)).toEqual([
    321_000, -32_100, -288_900, 288_900, -90_000, -198_900,
  ]);
});

test('a refund that names more than stands takes only what stands', () => {
  const [line] = saleLines(twoPcs);
  const tooMuch = { line: 0, total: 999_999, vat: 999_999 };
  expect(refundedPart(saleLines(twoPcs), [{ ...tooMuch, quantity: 5 }])).toEqual([line]);
  expect(refundedPart(saleLines(twoPcs), [{ ...tooMuch, quantity: 1 }])).toEqual([{ ...line, quantity: 1 }]);
});

test("a service is invoiced in its own order, and not in the cart's", () => {
  const repair = paidOrder('2', [{ name: 'Reparație', unitPrice: 15_000 }], { kind: 'service' });
  const pending = repair.lines.map((line) => ({ ...line, total: 0, vat: 0 }));
  const mixed = { ...twoPcs, lines: [...pending, ...twoPcs.lines].map((each, line) => ({ ...each, line })) };
  expect(issuedFor([repair], sampleSettings)[0]?.content.lines).toMatchObject([
    { name: { ro: 'Reparație' }, total: 15_000 },
  ]);
  expect(saleLines(mixed).map(({ line }) => line)).toEqual([1, 'delivery']);
});

test('a payment that is taken back reverses its invoice, and the next one brings a new invoice at the price of then', () => {
  const paid = changed(paidOrder('3'), { fiscalReceipt: 'WRONG', paidBy: 'card' });
  const takenBack = changed(paid, {
    wasPaid: false,
    amountPaid: 0,
    fiscalReceipt: null,
    paidBy: null,
    paymentRevision: 1,
    billingRevision: 1,
  });
  const paidAgain = changed(takenBack, {
    wasPaid: true,
    paidBy: 'banktransfer',
    lines: paidOrder('3', [{ unitPrice: 200_000 }]).lines,
    total: 200_000,
  });
  const summary = (orders: OrderSnapshot[]) =>
    issuedFor(orders).map(({ kind, content }) => [kind, content.total, content.fiscalReceipt]);
  const reversed = [
    ['invoice', 121_000, 'WRONG'],
    ['storno', -121_000, 'WRONG'],
  ];
  expect(summary([paid, takenBack])).toEqual(reversed);
  for (const history of [
    [paid, takenBack, paidAgain],
    [paid, paidAgain],
  ])
    expect(summary(history)).toEqual([...reversed, ['invoice', 200_000, null]]);
  expect([summary([takenBack]), issuedFor([paid])[0]?.content.paymentMethod]).toEqual([[], 'card']);
});
