import { atOnce } from '@rigshop/infra/testing/eventually';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, addWorkingDays, dayOf, instantOf, isHoliday, weekdayOf } from '@rigshop/romania/calendar';
import fc from 'fast-check';
import supertest from 'supertest';
import { slotsOn, type Span } from './slots';

const hours = {
  weekdays: { opens: '10:00', closes: '19:00' },
  saturday: { opens: '10:00', closes: '16:00' },
  sunday: null,
};
const settings = {
  ...sampleSettings,
  hours,
  workshop: { ...sampleSettings.workshop, closedDays: ['2027-07-05'] },
};
const diary = { settings, now: new Date('2027-01-04T10:30:00Z'), booked: [] as Span[] };
const startsOn = (day: string, minutes = 60) => slotsOn(day, minutes, diary).map(({ start }) => start);

test("slots follow Bucharest's clocks across both changes, and a job ends by closing time", () => {
  const firsts = ['2027-03-27', '2027-03-29', '2027-10-30', '2027-11-01'].map((day) =>
    startsOn(day)[0]?.slice(11, 16),
  );
  expect(firsts).toEqual(['08:00', '07:00', '07:00', '08:00']);
  expect([
    startsOn('2027-02-01').length,
    startsOn('2027-02-01', 90).length,
    startsOn('2027-02-06', 240).length,
  ]).toEqual([9, 8, 3]);
  expect(startsOn('2027-01-04')[0]).toBe('2027-01-04T11:00:00.000Z');
});

test('a day has slots unless it is past, a Sunday, a holiday, closed or too far ahead', () => {
  for (let day = '2026-12-20'; day < '2028-01-20'; day = addDays(day, 1)) {
    const isOpen =
      day >= '2027-01-04' &&
      day <= '2028-01-04' &&
      weekdayOf(day) > 0 &&
      !isHoliday(day) &&
      day !== '2027-07-05';
    expect([day, startsOn(day).length > 0]).toEqual([day, isOpen]);
  }
});

test('whatever is booked while it shows as free, no minute has more jobs than benches', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(30, 60, 90, 120, 240), fc.nat()), { maxLength: 40, size: 'max' }),
      (wishes) => {
        const booked: Span[] = [];
        const load = ({ start, end }: Span) =>
          Math.max(
            ...Array.from({ length: (end - start) / 1_800_000 }, (_, half) => start + half * 1_800_000).map(
              (at) => booked.filter((job) => job.start <= at && at < job.end).length,
            ),
          );
        for (const [minutes, pick] of wishes) {
          const slots = slotsOn('2027-02-01', minutes, { ...diary, booked });
          const { start, free } = slots[pick % slots.length];
          const span = { start: Date.parse(start), end: Date.parse(start) + minutes * 60_000 };
          expect(free).toBe(2 - load(span));
          if (free > 0) booked.push(span);
        }
      },
    ),
  );
});

describe('in a running shop', () => {
  let shop: TestShop;
  let replica: string;
  beforeAll(async () => {
    shop = await openTestShop(['svc-catalog', 'svc-orders']);
    replica = await shop.replicate('svc-orders', { TZ: 'Pacific/Kiritimati' });
  });
  afterAll(() => shop.close());

  const [ASSEMBLY, UPGRADE] = [3, 4];
  const form = {
    fullName: 'Client de Test',
    email: 'client@test.example',
    phone: '0700000000',
    serviceId: UPGRADE,
    pcPrice: 1,
  };
  const workingDay = (count: number) => addWorkingDays(dayOf(new Date()), count);
  const at = (day: string, time: string) => instantOf(day, time).toISOString();
  const book = (slot: string, fields = {}, visitor = shop.guest()) =>
    visitor.post('/api/service-orders').send({ ...form, slot, ...fields });
  const free = async (date: string, url = shop.url) =>
    (await supertest(url).get('/api/service-slots').query({ serviceId: UPGRADE, date }).expect(200)).body
      .map((slot: { free: number }) => slot.free)
      .join('');

  test('of 30 bookings for one slot through two replicas, two succeed', async () => {
    const day = workingDay(3);
    const replies = await atOnce(30, (index) =>
      book(at(day, '12:00'), {}, supertest.agent(index % 2 ? replica : shop.url)),
    );
    expect(replies.map(({ status, body }) => `${status} ${body.code}`).toSorted()).toEqual([
      ...Array(2).fill('201 undefined'),
      ...Array(28).fill('409 slot_taken'),
    ]);
    expect([await free(day), await free(day, replica)]).toEqual(['220222222', '220222222']);
  });

  test('a long job blocks every slot that it overlaps, until it is moved or cancelled', async () => {
    const [day, other] = [workingDay(4), workingDay(5)];
    const visitor = shop.guest();
    const { id } = (await book(at(day, '11:00'), { serviceId: ASSEMBLY }, visitor).expect(201)).body;
    await book(at(day, '14:00')).expect(201);
    expect(await free(day)).toBe('211102222');
    await book(at(day, '12:00'), { serviceId: ASSEMBLY }).expect(409);

    const move = (slot: string) => visitor.post(`/api/service-orders/${id}/slot`).send({ slot });
    await move(at(day, '12:00')).expect(200);
    await move(at(other, '16:00')).expect(422);
    await shop.guest().post(`/api/service-orders/${id}/slot`).send({ slot: null }).expect(404);
    expect(await free(day)).toBe('221101222');
    await shop.staff
      .get('/api/admin/service-orders')
      .query({ from: day, to: other })
      .expect('x-total-count', '2');
    await visitor.post(`/api/orders/${id}/cancel`).expect(200);
    expect(await free(day)).toBe('222212222');
  });

  test('a time that is not offered cannot be booked', async () => {
    const day = workingDay(6);
    let [sunday, holiday] = [day, day];
    while (weekdayOf(sunday) > 0) sunday = addDays(sunday, 1);
    while (!isHoliday(holiday)) holiday = addDays(holiday, 1);
    const closed = workingDay(7);
    await shop.staff
      .patch('/api/admin/settings')
      .send({ workshop: { closedDays: [closed] } })
      .expect(200);
    const days = [sunday, holiday, closed, '2020-03-02', '9999-12-31', '0001-01-01'];
    for (const date of days) expect(await free(date)).toBe('');
    for (const slot of [...days.map((each) => `${each}T10:00:00Z`), at(day, '10:30'), at(day, '19:00')])
      expect((await book(slot).expect(422)).body.code).toBe('slot_unavailable');
    await book(`${day}T10:00`).expect(400);
    await shop.staff.get(`/api/admin/service-orders?from=${day}&to=9999-12-31`).expect(400);
  });

  test('the reminder is due on the day before, and again after a move', async () => {
    const [day, other] = [workingDay(8), workingDay(9)];
    const visitor = shop.guest();
    const { id } = (await book(at(day, '10:00'), {}, visitor).expect(201)).body;
    const dueAt = async () =>
      (
        await shop.query<{ due_at: Date }>('svc-orders', 'SELECT due_at FROM jobs WHERE id = $1', [id])
      )[0]?.due_at.toISOString();
    expect(await dueAt()).toBe(at(addDays(day, -1), '10:00'));
    await visitor
      .post(`/api/service-orders/${id}/slot`)
      .send({ slot: at(other, '15:00') })
      .expect(200);
    expect(await dueAt()).toBe(at(addDays(other, -1), '10:00'));
  });

  test("the owner's price and duration hold for the next booking", async () => {
    await shop.staff.patch('/api/admin/services/7').send({ price: 99.5, durationMinutes: 540 }).expect(200);
    expect((await shop.guest().get('/api/services/7')).body.price).toBe(99.5);
    const day = workingDay(10);
    expect((await book(at(day, '10:00'), { serviceId: 7 }).expect(201)).body.order.total).toBe(99.5);
    expect(await free(day)).toBe('111111111');
  });
});
