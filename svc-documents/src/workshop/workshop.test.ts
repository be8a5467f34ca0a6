import type { Job, OrderSnapshot, Repair } from '@rigshop/contracts/orders';
import { sampleOrder, sampleSettings } from '@rigshop/infra/testing/samples';
import { Documents, Mails } from '../db/schema';
import { mailComposer } from '../mail/compose';
import { openBooks, type Books } from '../testing/books';
import { AWKWARD_NAME, changed, paidOrder, withJob } from '../testing/orders';
import { coverOf } from '../warranties/cover';
import { calendarFile } from './calendar';
import { jobOf } from './job';

let books: Books;
beforeAll(async () => (books = await openBooks()));
afterAll(() => books.database.destroy());

const AT = '2027-01-05T10:00:00.000Z';
const slot = { start: '2027-03-29T07:00:00.000Z', end: '2027-03-29T09:00:00.000Z' };
const intake = { device: 'PC', serial: '', condition: '', accessories: '', receivedAt: AT };
const compose = mailComposer({
  PUBLIC_URL: 'https://shop.example',
  LINK_SECRET: 'a test secret',
});

function step(order: OrderSnapshot, state: Job['state'] | null, note = '', changes: Partial<Job> = {}) {
  const timeline = [...(order.job?.timeline ?? []), { at: AT, state, note }];
  return withJob(order, { ...changes, ...(state && { state }), timeline });
}

/** The mails that these revisions leave to be sent, by kind. */
async function mailsAfter(...orders: OrderSnapshot[]) {
  for (const order of orders) await books.hear(order);
  const sql = books.database.manager;
  const written: Record<string, { text: string; attachments: { content: string }[] }> = {};
  for (const mail of await sql.findBy(Mails, { state: 'pending' })) {
    const message = await compose(sql, mail, sampleSettings);
    if (message) written[mail.kind] = message as (typeof written)[string];
    await sql.update(Mails, { id: mail.id }, { state: 'sent' });
  }
  return written;
}
const kindsAfter = async (...orders: OrderSnapshot[]) => Object.keys(await mailsAfter(...orders)).toSorted();

test('a booking, its move and its reminder each carry the time in Bucharest and a calendar file', async () => {
  const booked = withJob(sampleOrder('1'), { slot });
  const { booked: confirmation } = await mailsAfter(booked);
  expect(confirmation?.text).toContain('Ora: 29 mar. 2027, 10:00');
  expect(confirmation?.attachments[0]?.content).toMatch(
    /UID:1@shop.example\r\nSEQUENCE:0[^]*DTSTART:20270329T070000Z\r\nDTEND:20270329T090000Z/,
  );

  const moved = withJob(booked, { slotRevision: 1 });
  const { booking_moved: notice, ...others } = await mailsAfter(moved, booked);
  expect([notice?.attachments[0]?.content.includes('SEQUENCE:1'), Object.keys(others)]).toEqual([
    true,
    ['shop_booking_changed'],
  ]);
  expect(await kindsAfter(withJob(moved, { reminded: true }))).toEqual(['booking_reminder']);
});

test("a service's name cannot add lines to a calendar file", () => {
  const name = `${AWKWARD_NAME}\r\nATTENDEE:x`;
  const order = withJob(sampleOrder('1'), { slot, serviceName: { ro: name, en: name } });
  expect(calendarFile(jobOf(order), sampleSettings, 'https://shop.example')).not.toMatch(/^ATTENDEE/m);
});

test('each step that matters is mailed once, and a quote that was replaced while it waited is not', async () => {
  const booked = withJob(sampleOrder('2'));
  await mailsAfter(booked);
  const received = step(booked, 'received', '', { intake });
  const diagnosed = step(received, 'diagnosed');
  expect(await kindsAfter(diagnosed, received)).toEqual(['job_received']);

  const quoteOf = (number: number, unitPrice: number) =>
    ({
      number,
      state: 'sent',
      declineFee: 5000,
      amends: false,
      note: '',
      sentAt: AT,
      lines: [{ ...booked.lines[0], unitPrice }],
    }) as const;
  const first = step(diagnosed, 'awaiting_approval', '', { quote: quoteOf(1, 10_000) });
  const second = step(first, 'awaiting_approval', '', { quote: quoteOf(2, 20_000) });
  const { job_quote: quote, ...others } = await mailsAfter(first, second);
  expect([quote?.text.replace(/\s/g, ' '), others]).toEqual([
    expect.stringMatching(/plătești 50 lei.*Total: 200 lei/),
    {},
  ]);

  const approved = step(second, 'in_repair', '', { quote: { ...quoteOf(2, 20_000), state: 'approved' } });
  expect(await kindsAfter(approved)).toEqual(['job_approved', 'shop_quote_answered']);
  const { job_note: note, job_ready: ready } = await mailsAfter(
    step(step(approved, null, 'Merge bine'), 'ready'),
  );
  expect([note?.text, ready?.text]).toEqual([
    expect.stringContaining('Merge bine'),
    expect.stringContaining('De plată'),
  ]);
});

test('a free job for a customer with no address gets no invoice, certificate or mail', async () => {
  const claim = {
    orderId: '9',
    line: 0,
    itemName: { ro: 'PC', en: 'PC' },
    serial: null,
    dueBy: '2027-01-20',
    outcome: 'repair' as const,
    reason: '',
    replacementSerial: null,
    parts: [],
  };
  const free = withJob(paidOrder('3', [{ unitPrice: 0 }], { kind: 'service' }), { claim, intake });
  const collected = changed(
    step(free, 'collected'),
    { wasPaid: false, fulfilmentState: 'picked_up', handedOverAt: AT },
    { email: '' },
  );
  expect(await kindsAfter(collected)).toEqual(['shop_booking']);
  expect(await books.database.manager.countBy(Documents, { aboutId: '3' })).toBe(0);
});

describe('cover', () => {
  const endsOf = (snapshot: OrderSnapshot, repairExtensionMonths = 0) =>
    coverOf({
      snapshot: { ...snapshot, handedOverAt: AT },
      policies: { ...sampleSettings.policies, repairExtensionMonths },
      warrantyMonths: null,
    }).items.map(({ warrantyEndDate }) => warrantyEndDate);
  const repair = (days: number, changes: Partial<Repair> = {}): Repair => ({
    jobId: '1',
    line: 0,
    serial: 'A',
    state: 'collected',
    outcome: 'repair',
    receivedAt: '2027-06-01T15:00:00Z',
    returnedAt: `2027-06-0${1 + days}T08:00:00Z`,
    ...changes,
  });

  test('grows by the days that the item spent in repair', () => {
    const sold = paidOrder('1', [{ unitPrice: 100 }, { unitPrice: 100, quantity: 2 }]);
    const repairs = [
      repair(3),
      repair(4, { serial: 'B' }),
      repair(8, { outcome: 'rejection' }),
      repair(8, { returnedAt: null }),
      repair(2, { line: 1 }),
      repair(5, { line: 1, serial: 'B', outcome: 'replacement' }),
    ];
    expect(endsOf({ ...sold, repairs })).toEqual(['2029-01-12', '2029-01-10']);
    expect(endsOf({ ...sold, repairs: repairs.slice(0, 2) }, 12)).toEqual(['2030-01-12', '2029-01-05']);
  });

  test("is 30 days for a job's labour, and the legal two years for its parts", () => {
    const job = withJob(paidOrder('1', [{ unitPrice: 100, warrantyMonths: 12 }, { unitPrice: 100 }]));
    const [part, labour] = job.lines;
    expect(endsOf({ ...job, lines: [part, { ...labour, type: 'service' }] })).toEqual([
      '2029-01-05',
      '2027-02-04',
    ]);
  });
});
