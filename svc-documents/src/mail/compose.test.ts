import { orderMail } from '@rigshop/contracts/documents';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import { readAddress } from '@rigshop/romania/address';
import { Mails } from '../db/schema';
import { openBooks, type Books } from '../testing/books';
import {
  AWKWARD_NAME,
  changed,
  paidOrder,
  refunded,
  sampleReturn,
  withJob,
  withUnits,
} from '../testing/orders';
import { jobOf, jobs } from '../workshop/job';
import { mailComposer } from './compose';
import { MAILS } from './mail-kinds';
import { mailTexts } from './texts';

let books: Books;
beforeEach(async () => (books = await openBooks()));
afterEach(() => books.database.destroy());

const config = { PUBLIC_URL: 'https://shop.example', LINK_SECRET: 'a test secret' };
const compose = mailComposer(config);
const settings = { ...sampleSettings, bank: { ...sampleSettings.bank, iban: 'RO49AAAA1B31007593840000' } };

/** Hears a revision, and writes the mails that are then waiting, by kind. One that is outdated is null. */
async function mailsAfter(order: OrderSnapshot, type?: string) {
  await books.hear(order, { type });
  const sql = books.database.manager;
  const waiting = await sql.findBy(Mails, { state: 'pending' });
  await sql.update(Mails, { state: 'pending' }, { state: 'sent' });
  const written: Record<string, { to: string; subject: string; text: string; html: string } | null> = {};
  for (const mail of waiting)
    written[mail.kind] = (await compose(sql, mail, settings)) as (typeof written)[string];
  return written;
}
const kindsAfter = async (order: OrderSnapshot, type?: string) =>
  Object.keys(await mailsAfter(order, type)).toSorted();
const unpaid = (details: Partial<OrderSnapshot['details']> = {}) =>
  changed(sampleOrder('1'), {}, { language: 'en', ...details });

test.each(['ro', 'en'] as const)(
  'every kind of mail names its order and leaves no gap (%s)',
  async (language) => {
    const sold = refunded(changed(paidOrder('12345678'), {}, { language }), [0, 1]);
    const cause = sold.refunds[0]?.id ?? '';
    const awbs = [{ id: cause, courier: 'sameday', number: '1ONB1', purpose: 'return', lockerCode: '1234' }];
    const edits = [{ revision: cause, added: [{ line: 0, quantity: 1 }], removed: [], totalBefore: 100 }];
    const order = { ...sold, returns: [sampleReturn({ id: cause })], awbs, edits };
    const sql = books.database.manager;
    const context = {
      sql,
      mail: { cause },
      document: null,
      settings,
      config,
      language,
      t: mailTexts(language),
    };
    for (const kind of orderMail.shape.kind.options) {
      const template = MAILS[kind];
      const body = await template.write(template.topic === jobs ? jobOf(withJob(order)) : order, context);
      expect(body.subject).toContain('#12345678');
      const said = [body.subject, body.paragraphs, body.smallPrint, body.action, body.links, body.total];
      const pairs = [...(body.facts ?? []), ...(body.lines ?? [])].filter(([, value]) => value);
      expect(JSON.stringify([said.flat().filter(Boolean), pairs])).not.toMatch(
        /undefined|null|NaN|\{\w+\}|[şţ]/,
      );
    }
  },
);

test("a buyer's text stays text in both parts of a mail", async () => {
  const { withdrawal } = await mailsAfter(
    changed(unpaid(), { returns: [sampleReturn({ fullName: AWKWARD_NAME })] }),
  );
  expect(withdrawal?.text).toContain(`Name: ${AWKWARD_NAME.replace('\u0007', ' ')}`);
  expect(withdrawal?.html).toContain('&lt;b&gt;&amp;amp; R&amp;D; {{x}} {order} $&amp;   💥');
});

test.each([
  ['banktransfer', /IBAN: RO49 AAAA[^]*Pay by: 6 Jan 2027, 12:00/, /Pay for the order/],
  [
    'paypal',
    /Pay by: 6 Jan[^]*Pay for the order: https:\/\/shop.example\/api\/order-links\/1\?token=/,
    /IBAN/,
  ],
  ['cash', /You pay the courier/, /IBAN|Pay by/],
] as const)('the confirmation of an order by %s says how to pay it', async (paymentMethod, said, unsaid) => {
  const { placed, shop_order_placed: notice } = await mailsAfter(unpaid({ paymentMethod }));
  expect([placed?.to, notice?.to]).toEqual(['buyer@test.example', 'shop@test.example']);
  expect(placed?.text).toMatch(said);
  expect(placed?.text).not.toMatch(unsaid);
});

test('the confirmation shows the coupon, the pending services and the right of withdrawal', async () => {
  const { lines, delivery, total, couponCode } = paidOrder('1', undefined, { discount: 10_000, fee: 6000 });
  const services = paidOrder('1', [{ name: 'Repair', unitPrice: 0 }], { kind: 'service' }).lines;
  const { placed } = await mailsAfter({
    ...unpaid(),
    lines: [...lines, ...services],
    delivery,
    total,
    couponCode,
  });
  expect(placed?.text.replace(/\s+/g, ' ')).toMatch(
    /finish the booking.* 1 × PC: 1\.210 lei Repair: Paid at the workshop Coupon IARNA: −100 lei Delivery: 60 lei Total: 1\.170 lei .*within 30 days/,
  );
});

test('each life of an order has one reminder and its own expiry, and a cancellation is told apart', async () => {
  const expire = { fulfilmentState: 'cancelled', cancelReason: 'expired' } as const;
  await mailsAfter(unpaid());
  const reminded = changed(unpaid(), { reminded: true });
  expect([await kindsAfter(reminded), await kindsAfter(changed(reminded, {}))]).toEqual([['reminder'], []]);
  expect(await kindsAfter({ ...reminded, ...expire, revision: 5 })).toEqual(['expired']);
  const reopened = { ...unpaid(), holdId: '1-2', revision: 6 };
  expect(await kindsAfter(reopened, 'order.reopened')).toEqual(['reopened']);
  expect(await kindsAfter(changed(reopened, { reminded: true }))).toEqual(['reminder']);
  expect(await kindsAfter({ ...reopened, ...expire, cancelReason: 'buyer', revision: 8 })).toEqual([
    'cancelled',
  ]);
});

test('a reminder that waited is dropped once the order is paid', async () => {
  await books.hear(changed(sampleOrder('1'), { reminded: true }));
  const { reminder, placed } = await mailsAfter({ ...paidOrder('1'), revision: 9 });
  expect(reminder).toBeNull();
  expect(placed?.text).not.toContain('IBAN');
});

test('each part payment tells the buyer what is left, and the shop', async () => {
  await mailsAfter(unpaid());
  const part = (amountPaid: number) =>
    changed(unpaid(), {
      revision: amountPaid,
      amountPaid,
      paymentState: 'partly_paid',
      flags: ['partly_paid'],
    });
  expect((await mailsAfter(part(10_000))).part_paid?.text).toMatch(/Received: 100\slei\nTo pay: 1\.110\slei/);
  expect((await mailsAfter(part(20_000))).shop_money?.subject).toBe('Plată parțială la comanda #1');
});

test('each new total is mailed once, with what is left to pay, and is no part payment', async () => {
  const repriced = (revision: number, amountPaid: number, fields: Partial<OrderSnapshot> = {}) => ({
    ...unpaid({ paymentMethod: 'banktransfer' }),
    revision,
    amountPaid,
    repricing: { revision, amountPaid },
    ...fields,
  });
  await mailsAfter(unpaid());
  expect((await mailsAfter(repriced(5, 0))).repriced?.text).toMatch(
    /with VAT, is 1\.210\slei[^]*IBAN[^]*To pay: 1\.210\slei/,
  );
  expect(await kindsAfter(repriced(5, 0, { revision: 6 }))).toEqual([]);
  const short = repriced(7, 100_000, { paymentState: 'partly_paid' });
  expect(await kindsAfter(short)).toEqual(['invoice', 'repriced']);
  expect(await kindsAfter({ ...short, revision: 8, amountPaid: 110_000 })).toEqual(['invoice', 'part_paid']);
  const claimed = await mailsAfter(repriced(9, 100_000, { paymentState: 'claimed' }));
  expect(claimed.repriced?.text).toMatch(/To pay: 210\slei/);
});

test('an edit tells another price as a price, and asks only for the rest', async () => {
  const paid = changed(paidOrder('1'), {}, { language: 'en', paymentMethod: 'netopia' });
  await mailsAfter(paid);
  const [was] = paid.lines;
  const revision = paid.revision + 5;
  const edit = {
    revision,
    at: paid.createdAt,
    removed: [{ line: was.line, quantity: 1 }],
    added: [{ line: 7, quantity: 3 }],
    isRedirected: false,
    totalBefore: paid.total,
    wasPaid: true,
    holdId: null,
    returnId: null,
  };
  const { edited } = await mailsAfter({
    ...paid,
    revision,
    paymentState: 'partly_paid',
    lines: [{ ...was, line: 7, quantity: 3, unitPrice: 100_000, total: 300_000 }],
    droppedLines: [was],
    total: 300_000,
    edits: [edit],
    repricing: { revision, amountPaid: paid.amountPaid },
  });
  expect(edited?.text).toMatch(/Added: 2 × .*\nNew price: .*: 1\.000\slei instead of 1\.210\slei/);
  expect(edited?.text).toContain('You can pay the rest');
  expect(edited?.text).not.toMatch(/Taken off|not paid yet/);
});

test.each([
  [{ method: 'banktransfer' }, /banii\.\s+Pot trece câteva zile/],
  [{ method: 'cash' }, /banii\.\s+Suma restituită/],
  [{ method: 'exchange', toOrder: '2', amount: 100_000 }, /#2\.\s+Diferența de 210\slei ți-o restituim/],
])('a refund %j says when its money comes', async (fields, words) => {
  await mailsAfter(paidOrder('1'));
  const done = refunded(paidOrder('1'), [0, 1]);
  const refunds = done.refunds.map((refund) => ({ ...refund, ...fields }));
  expect((await mailsAfter({ ...done, refunds })).refunded?.text).toMatch(words);
});

test('a refund is told of once it is completed', async () => {
  await mailsAfter(paidOrder('1'));
  const done = refunded(paidOrder('1'), [0, 1]);
  const pending = {
    ...done,
    refunds: done.refunds.map((refund) => ({ ...refund, state: 'pending' as const })),
  };
  expect(await kindsAfter(pending)).toEqual(['storno']);
  expect((await mailsAfter(changed(done, {}))).refunded?.text).toMatch(
    /Suma restituită: 1\.210\slei\nMetoda: Transfer bancar/,
  );
});

test('a withdrawal is acknowledged with its content, date and time, and its later steps carry the note', async () => {
  const delivered = changed(
    paidOrder('1'),
    { fulfilmentState: 'delivered', paidBy: 'banktransfer' },
    { language: 'en' },
  );
  const withdrawn = changed(delivered, { returns: [sampleReturn({ reason: 'Too loud' })] });
  const { withdrawal, shop_withdrawal: notice } = await mailsAfter(withdrawn);
  expect(withdrawal?.text).toMatch(
    /9 Jan 2027, 00:15 \(Romanian time\)\nName: Test Buyer[^]*Reason: Too loud[^]*PC: 1 pcs[^]*Give your IBAN/,
  );
  expect(notice?.text).toContain('Termen de rambursare: 25 ianuarie 2027');

  const received = changed(withdrawn, {
    returns: [sampleReturn({ state: 'received', iban: 'RO49AAAA1B31007593840000' })],
  });
  expect((await mailsAfter(received)).return_received?.text).not.toContain('IBAN');
  const rejected = changed(received, {
    returns: [sampleReturn({ state: 'rejected', note: 'The seal is broken' })],
  });
  expect((await mailsAfter(rejected)).return_rejected?.text).toContain('From the shop: The seal is broken');
});

test("an IBAN that only a number and an e-mail vouch for is to be confirmed from the order's link", async () => {
  const returns = [sampleReturn({ iban: 'RO49AAAA1B31007593840000', ibanUnconfirmed: true })];
  const mails = await mailsAfter(
    changed(paidOrder('1'), { paidBy: 'banktransfer', returns }, { language: 'en' }),
  );
  expect(mails.withdrawal?.text).toMatch(
    /…0000 \(not confirmed\)[^]*Confirm your IBAN: https:\S+order-links\/1\?token=/,
  );
  expect(mails.shop_withdrawal?.text).toContain('…0000 (neconfirmat)');
});

test('an order that is withdrawn from before it is paid is not asked for money, nor invoiced when it comes', async () => {
  const withdrawn = changed(unpaid(), { returns: [sampleReturn()], reminded: true });
  const { placed, withdrawal, reminder } = await mailsAfter(withdrawn);
  expect([placed?.text.includes('IBAN'), reminder]).toEqual([false, undefined]);
  expect(withdrawal?.text).toContain('Please do not pay for this order');
  const paid = changed(withdrawn, {
    amountPaid: 121_000,
    paymentState: 'paid',
    flags: ['paid_but_cancelled'],
  });
  expect(await kindsAfter(paid)).toEqual(['shop_money']);
});

test('a withdrawal from an order that was paid online asks for no IBAN, whatever method it had chosen', async () => {
  const { withdrawal } = await mailsAfter(
    changed(paidOrder('1'), { returns: [sampleReturn()], paidBy: 'paypal' }),
  );
  expect(withdrawal?.text).toContain('Nu ai nimic de trimis înapoi');
  expect(withdrawal?.text).not.toContain('IBAN');
});

test('a booking is confirmed to both sides, and a parcel comes with its tracking link', async () => {
  expect(await kindsAfter(withJob(sampleOrder('2')))).toEqual(['booked', 'shop_booking']);
  const { shipped } = await mailsAfter(
    changed(paidOrder('1'), {
      fulfilmentState: 'shipped',
      shipments: [{ number: 1, state: 'shipped', trackingUrl: 'https://courier.example/1' }],
    }),
  );
  expect(shipped?.text).toContain('Urmărește coletul: https://courier.example/1');
});

test.each([
  ["Ana-Maria D'Angelo", "Hello Ana-Maria D'Angelo,"],
  ['Ion I. Țăranu', 'Hello Ion I. Țăranu,'],
  ['Prize at lure.example', 'Hello,'],
  ['Call 0700 000 000', 'Hello,'],
  ['your account is blocked so write to us now', 'Hello,'],
  ['Client în magazin', 'Hello,'],
])('a mail to %s opens with %s', async (fullName, greeting) => {
  expect((await mailsAfter(unpaid({ fullName }))).placed?.text).toContain(`\n${greeting}\n`);
});

test('nothing that a buyer typed is a link in their mails, or turns a line around', async () => {
  const lure = 'https://lure.example/a lure\u200b.example \u202eabc';
  const order = unpaid({ fullName: lure, shippingAddress: readAddress(lure, lure, lure) });
  const mails = await mailsAfter(
    changed(order, { returns: [sampleReturn({ fullName: lure, reason: lure })] }),
  );
  for (const mail of [mails.placed, mails.withdrawal]) {
    expect(mail?.text).toContain('https: lure. example/a lure. example abc');
    expect(`${mail?.text}${mail?.html}`).not.toMatch(/\/\/lure|lure\.example|\u202e/);
  }
});

test.each(['shipped', 'ready_for_pickup'] as const)(
  'the mail of an order that is %s lists no refunded unit',
  async (state) => {
    const items = [
      { name: 'Mouse', unitPrice: 10_000, quantity: 3 },
      { name: 'Monitor', unitPrice: 70_000 },
    ];
    const order = refunded(paidOrder('1', items, { discount: 10_000, fee: 6000 }), [0, 1], [1, 1]);
    const { text = '' } = (await mailsAfter(changed(order, { fulfilmentState: state })))[state] ?? {};
    expect(text.replace(/\s+/g, ' ')).toMatch(
      /2 × Mouse: 200 lei Cupon IARNA: −20 lei Livrare: 60 lei Total: 240 lei/,
    );
    expect(text).not.toContain('Monitor');
  },
);

test.each([
  [1, 'stornată parțial între timp'],
  [2, 'stornată între timp'],
])(
  'an invoice whose mail waited while %i of 2 units were refunded says that it is %s',
  async (units, said) => {
    const order = paidOrder('1', [{ unitPrice: 10_000, quantity: 2 }]);
    await books.hear(order);
    const { invoice } = await mailsAfter(refunded(order, [0, units]));
    expect(invoice?.subject).toContain(said);
    expect(invoice?.text).toMatch(/Stornată prin: \w+-000002/);
  },
);

test('a serial number that is recorded after dispatch brings a new certificate, and nothing else does', async () => {
  const shipped = changed(paidOrder('1', [{ unitPrice: 100, quantity: 2 }]), { fulfilmentState: 'shipped' });
  expect((await mailsAfter(shipped)).warranty?.text).not.toContain('S/N');
  const numbered = withUnits(shipped, 'SN-1', 'SN-2');
  const { warranty } = await mailsAfter(numbered);
  expect([warranty?.subject, warranty?.text]).toEqual([
    expect.stringContaining('actualizat'),
    expect.stringContaining('S/N SN-1, SN-2'),
  ]);
  const delivered = changed(numbered, {
    fulfilmentState: 'delivered',
    handedOverAt: '2027-01-08T10:00:00.000Z',
  });
  expect([await kindsAfter(numbered), await kindsAfter(delivered)]).toEqual([[], []]);
});

test.each(['Client în magazin', '\u2060\u3164 \u200e'])(
  'an invoice to %j waits for a real name',
  async (fullName) => {
    const nameless = changed(paidOrder('1'), {}, { fullName });
    expect(await kindsAfter(nameless)).not.toContain('invoice');
    expect(await kindsAfter(changed(nameless, { billingRevision: 1 }, { fullName: 'Ana Test' }))).toEqual([
      'invoice',
    ]);
  },
);

test('a company hears that its order has gone on terms, and no longer expires', async () => {
  await mailsAfter(unpaid());
  const mails = await mailsAfter(changed(unpaid(), { paymentTerms: { days: 30, dueOn: null }, payBy: null }));
  expect(Object.keys(mails)).toEqual(['terms_granted']);
  expect(mails.terms_granted?.text).toContain('due 30 days after the order leaves');
});

test('the difference of an exchange at the counter alarms nobody', async () => {
  const entered = unpaid({ paymentMethod: 'cash', deliveryMethod: 'pickup', billingAddress: null });
  await mailsAfter(entered);
  const credit = { amountPaid: 100, paidBy: 'exchange', paymentState: 'partly_paid', flags: ['partly_paid'] };
  expect(await kindsAfter(changed(entered, credit))).toEqual([]);
});

test('late news of goods that the order no longer has stays out of its mail', async () => {
  const awaited = [{ productId: 987_654, quantity: 1, dueOn: '2027-01-11', revision: 2 }];
  const { placed } = await mailsAfter(changed(unpaid(), { awaited }));
  expect(placed?.text).toContain('Total');
  expect(placed?.text).not.toMatch(/undefined|supplier/);
});
