import { COURIER_NAMES, type CourierName } from '@rigshop/contracts/couriers';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { readAddress } from '@rigshop/romania/address';
import { addDays, addWorkingDays, dayOf } from '@rigshop/romania/calendar';
import { createCipher } from '@rigshop/service-kit/cipher';
import { openDatabase, type Database } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { schema } from '../db/schema';
import type { Consignment, Courier } from './courier';
import { courierConnector } from './couriers';
import { latestOf } from './scans';

let shop: TestShop;
let database: Database;
const couriers = {} as Record<CourierName, Courier>;
const today = dayOf(new Date());

/** Each is as a replica's: it shares only the database. */
function connect(name: CourierName, changed = {}) {
  const prefix = name.toUpperCase();
  const variables = {
    [`${prefix}_USERNAME`]: 'demo',
    [`${prefix}_PASSWORD`]: shop.wiring().secrets.providers,
    [`${prefix}_API_URL`]: `${shop.urlOf('providers')}/${name}`,
    ...changed,
  };
  return courierConnector({
    config: { SHOP_MODE: 'demo' },
    database,
    cipher: createCipher('test'),
  }).connect(name, variables, () => {});
}

beforeAll(async () => {
  shop = await openTestShop([]);
  database = await openDatabase(await createTestDatabase(), schema, createLog('test', 'silent'));
  for (const name of COURIER_NAMES) couriers[name] = connect(name);
});
beforeEach(async () => {
  await database.query("UPDATE courier_logins SET tried_at = '{}'");
  for (const name of COURIER_NAMES) fault(name, {});
});
afterAll(async () => {
  await database.destroy();
  await shop.close();
});

/** The tests together log in more often than a courier allows. */
const fault = (name, chosen) => shop.couriers.fault(name, { loginsAMinute: 1000, ...chosen });

const party = (name: string, street: string, city: string, county: string) => ({
  name,
  company: null,
  phone: '0721000111',
  email: 'cineva@example.com',
  address: readAddress(street, city, county),
  town: null,
});
const buyer = party('Ștefan Țăranu', 'Str. Înfrățirii 3', 'Brașov', 'Brașov');

function consignment(changed: Partial<Consignment> = {}): Consignment {
  return {
    reference: randomUUID(),
    direction: 'out',
    customer: buyer,
    shop: {
      ...party('Magazin', 'Str. Lungă 1', 'Iași', 'Iași'),
      bank: 'Banca',
      iban: 'RO49AAAA1B31007593840000',
    },
    lockerId: null,
    viaLocker: false,
    boxes: 1,
    grams: 2500,
    sides: [40, 30, 20],
    ramburs: 0,
    insured: 0,
    openOnDelivery: false,
    ...changed,
  };
}

const make = async (name: CourierName, changed = {}) =>
  (await couriers[name].makeAwb(consignment(changed))).number;
const scansOf = async (name: CourierName, awb: string) => (await couriers[name].track([awb]))[0].scans;
const stagesOf = async (name: CourierName, awb: string) =>
  (await scansOf(name, awb)).map(({ stage }) => stage);
const failure = (call: Promise<unknown>) =>
  call.then(
    () => 'no failure',
    (error) => error,
  );
const refusedFields = async (call: Promise<unknown>) => {
  const error = await failure(call);
  expect(error.fault).toBe('refused');
  return Object.keys(error.fields);
};
const calls = (name: CourierName, path: RegExp) =>
  shop.couriers[name].calls.filter((call) => path.test(call.path)).length;
const logins = (name: CourierName) => calls(name, /authenticate|login/);

describe.each(COURIER_NAMES)('%s', (name) => {
  const toLocker = async () => {
    const [locker] = await couriers[name].lockers();
    return { lockerId: locker.id, customer: { ...buyer, address: locker.address } };
  };

  test('makes the AWB that it was asked for, with its price and a label', async () => {
    const made = await couriers[name].makeAwb(
      consignment({ ramburs: 129_999, insured: 50_000, openOnDelivery: true, boxes: 2 }),
    );
    expect(shop.couriers.parcel(made.number)).toMatchObject({
      recipient: { name: 'Stefan Taranu', street: 'Str. Infratirii 3', town: 'Brasov', county: 'Brasov' },
      ramburs: 129_999,
      insured: 50_000,
      openOnDelivery: true,
      boxes: 2,
      grams: 2500,
      cost: made.cost,
    });
    const second = await make(name);
    const texts = await Promise.all((await couriers[name].labels([second, made.number], 'A6')).map(pdfText));
    expect(texts.join(' ')).toMatch(new RegExp(`DEMO.*${second}.*${made.number}.*Stefan Taranu.*1299.99`));
  });

  test('names Bucharest as the courier does, and a listed town by its entry', async () => {
    const inSector = await make(name, { customer: party('Ana', 'Bd. Unirii 1', 'Sector 3', 'București') });
    expect(shop.couriers.parcel(inSector).recipient).toMatchObject(
      name === 'sameday' ? { town: 'Sectorul 3' } : { town: 'Bucuresti', street: 'Bd. Unirii 1, Sector 3' },
    );
    const towns = await couriers[name].towns();
    expect(new Set(towns.map(({ countyCode }) => countyCode)).size).toBe(42);
    const town = towns.find((each) => each.name === 'Cluj-Napoca');
    const listed = await make(name, { customer: { ...party('Ana', 'Str. Mică 1', 'cluj', 'CJ'), town } });
    expect(shop.couriers.parcel(listed).recipient.town).toBe('Cluj-Napoca');
  });

  test('lists the open lockers, over many pages', async () => {
    fault(name, { lockerCount: 1300 });
    const open = shop.couriers[name].lockers().filter(({ isHidden }) => !isHidden);
    expect(open.length).toBeLessThan(1300);
    const listed = await couriers[name].lockers();
    expect(listed.map(({ id }) => id)).toEqual(open.map(({ id }) => id));
    expect(listed.map((each) => each.takesRamburs)).toEqual(
      open.map((each) => name === 'fan' || each.takesCards),
    );
  });

  test('sends to a locker, and names what is wrong with one', async () => {
    const there = { ...(await toLocker()), ramburs: 10_000 };
    expect(shop.couriers.parcel(await make(name, there)).lockerId).toBe(there.lockerId);
    const fields = {
      vanishedLockers: 'locker',
      hiddenLockers: 'locker',
      cardlessLockers: 'ramburs',
      smallLockers: 'size',
    };
    for (const [trouble, field] of Object.entries(fields)) {
      fault(name, { [trouble]: [there.lockerId] });
      expect(await refusedFields(make(name, there))).toEqual([field]);
    }
  });

  test("a refusal names the field, and its message holds none of the courier's words", async () => {
    const wrongPhone = { customer: { ...buyer, phone: '12' } };
    expect(await refusedFields(make(name, wrongPhone))).toEqual(['phone']);
    expect(
      await refusedFields(make(name, { customer: party('Ana', 'Str. A 1', 'Brașov', 'Nicăieri') })),
    ).toEqual(['county']);
    expect(await refusedFields(make(name, { ...wrongPhone, direction: 'in' }))).toEqual(['phone']);
    expect(
      await refusedFields(make(name, { direction: 'in', shop: { ...consignment().shop, phone: '1' } })),
    ).toEqual(['sender']);
    for (const errorsAs of ['list', 'text']) {
      fault(name, { errorsAs });
      const error = await failure(make(name, wrongPhone));
      expect(error).toMatchObject({
        message: 'The courier refused (other)',
        fields: { other: expect.stringMatching(/valid/) },
      });
    }
    fault(name, { missingServices: ['24', 'Standard'] });
    expect(await refusedFields(make(name))).toEqual(['service']);
  });

  test.each([
    [{ dropReplies: ['create'] }, 'silent'],
    [{ createReply: 504 }, 'silent'],
    [{ createReply: 502 }, 'down'],
    [{ createReply: 'html' }, 'down'],
  ])('after %j the one AWB is found by its reference', async (trouble, kind) => {
    const sent = consignment();
    expect(await couriers[name].findAwb(sent.reference, new Date())).toBeNull();
    fault(name, trouble);
    expect((await failure(couriers[name].makeAwb(sent))).fault).toBe(kind);
    const found = await couriers[name].findAwb(sent.reference, new Date(Date.now() - 86_400_000));
    expect(shop.couriers.parcelsOf(sent.reference).map(({ number }) => number)).toEqual([found.number]);
    expect(await couriers[name].findAwb(sent.reference.slice(0, -1), new Date())).toBeNull();
  });

  test('an AWB with no price is made, and JSON is no label', async () => {
    fault(name, { createReply: 'no_price', labelAsJson: true });
    const { number, cost } = await couriers[name].makeAwb(consignment());
    expect(cost).toBeNull();
    expect((await failure(couriers[name].labels([number], 'A4'))).fault).toBe('down');
  });

  test('is down when it answers 503 or nothing listens', async () => {
    fault(name, { down: true });
    expect((await failure(make(name))).fault).toBe('down');
    await shop.part('providers').stop();
    // The first call may meet a kept connection that has just been closed.
    await failure(make(name));
    expect(await failure(make(name))).toMatchObject({
      fault: 'down',
      message: expect.stringContaining('ECONNREFUSED'),
    });
    await shop.part('providers').start();
  });

  test('cancels until the pickup, also twice', async () => {
    const [early, late] = [await make(name), await make(name)];
    await couriers[name].cancelAwb(early);
    await couriers[name].cancelAwb(early);
    expect(shop.couriers.parcel(early).state).toBe('cancelled');
    shop.couriers.move(late, 'picked_up');
    expect(await refusedFields(couriers[name].cancelAwb(late))).toEqual(['other']);
  });

  test.each([
    'picked_up',
    'in_transit',
    'in_locker',
    'failed_attempt',
    'delivered',
    'returning',
    'returned',
    'lost',
  ])('reads a parcel that is %s, from scans that are repeated and unordered', async (state) => {
    const awb = await make(name);
    await shop.staff.post(`/api/admin/demo-providers/${name}/parcels/${awb}`).send({ state }).expect(200);
    fault(name, { scans: ['repeated', 'unordered', 'unknown'], returnEndsDelivered: true });
    const scans = await scansOf(name, awb);
    expect(latestOf(scans).stage).toBeNull();
    const latest = latestOf(scans.filter(({ stage }) => stage));
    expect(latest.stage).toBe(state);
    expect(
      Math.abs(latest.at.getTime() - Date.parse(shop.couriers.parcel(awb).scans.at(-1).at)),
    ).toBeLessThan(1000);
    expect(scans.some(({ stage }) => stage === 'delivered')).toBe(state === 'delivered');
  });

  test('a cancel that is refused changes nothing, and one whose reply was lost can be sent again', async () => {
    const awb = await make(name);
    fault(name, { refuseCancel: true });
    expect((await failure(couriers[name].cancelAwb(awb))).fault).toBe('refused');
    expect(shop.couriers.parcel(awb).state).toBe('created');
    fault(name, { dropReplies: ['cancel'] });
    expect((await failure(couriers[name].cancelAwb(awb))).fault).toBe('silent');
    await couriers[name].cancelAwb(awb);
    expect(shop.couriers.parcel(awb).state).toBe('cancelled');
  });

  test('faults are set over the API, and a scan that is late is not told', async () => {
    const awb = await make(name);
    shop.couriers.move(awb, 'delivered');
    const refuseField = name === 'fan' ? 'info.declaredValue' : 'insuredValue';
    const faults = `/api/admin/demo-providers/${name}/faults`;
    await shop.staff
      .put(faults)
      .send({ scans: ['late'], refuseField, loginsAMinute: 1000 })
      .expect(200);
    expect(latestOf(await scansOf(name, awb)).stage).toBe('in_transit');
    expect(await refusedFields(make(name))).toEqual(['insured']);
    await shop.staff.put(faults).send({ webhooks: 'lose' }).expect(400);
  });

  test('an account that is shut is `keys`, and a login over the limit is `down`', async () => {
    fault(name, { wrongKeys: true });
    expect((await failure(make(name))).fault).toBe('keys');
    fault(name, { loginsAMinute: 0 });
    expect((await failure(couriers[name].test())).fault).toBe('down');
  });

  test('leaves out an AWB that it does not know, and the demo refuses one', async () => {
    const awb = await make(name);
    expect((await couriers[name].track(['404', awb])).map(({ number }) => number)).toEqual([awb]);
    await shop.staff
      .post(`/api/admin/demo-providers/${name}/parcels/404`)
      .send({ state: 'lost' })
      .expect(404);
    await shop.staff
      .post(`/api/admin/demo-providers/${name}/parcels/${awb}`)
      .send({ state: 'eaten' })
      .expect(400);
  });

  test('lists a ramburs once it is paid out', async () => {
    const number = await make(name, { ramburs: 123_456 });
    const listed = async () =>
      (await couriers[name].payouts(addDays(today, -2), today)).filter((each) => each.number === number);
    expect(await listed()).toEqual([]);
    shop.couriers.move(number, 'delivered');
    shop.couriers.age(number, 1);
    expect(await listed()).toEqual([{ number, amount: 123_456, transferredOn: today }]);
  });

  test('replicas share one sealed token, replace a dead one once, and each looks the account up once', async () => {
    const replicas = [connect(name), connect(name), connect(name)];
    const burst = () =>
      Promise.all(replicas.flatMap((each) => [1, 2, 3].map(() => each.makeAwb(consignment()))));
    await make(name);
    const [before, lookUps] = [logins(name), calls(name, /services|branches/)];
    await burst();
    expect([logins(name), calls(name, /services|branches/)]).toEqual([before, lookUps + 3]);
    shop.couriers[name].endTokens();
    await burst();
    expect(logins(name)).toBe(before + 1);
    const { headers } = shop.couriers[name].calls.at(-1);
    const token = String(headers['x-auth-token'] ?? headers.authorization).slice(-36);
    expect(JSON.stringify(await database.query('SELECT * FROM courier_logins'))).not.toContain(token);
  });

  test('wrong keys get no stored token, and leave logins for the right ones', async () => {
    const before = logins(name);
    for (let replica = 0; replica < 15; replica++) {
      const wrong = connect(name, { [`${name.toUpperCase()}_PASSWORD`]: 'greșită' });
      expect((await failure(wrong.lockers())).fault).toBe('keys');
    }
    expect(logins(name)).toBe(before + 5);
    await connect(name).test();
  });

  test('tokens that keep dying cost at most ten logins a minute', async () => {
    fault(name, { tokenCalls: 0 });
    const before = logins(name);
    await Promise.all(
      Array.from({ length: 4 }, async () => {
        const replica = connect(name);
        for (let call = 0; call < 12; call++)
          expect((await failure(replica.lockers())).fault).toMatch(/keys|down/);
      }),
    );
    expect(logins(name)).toBe(before + 10);
  });

  test('a place of origin that the account lacks is named', async () => {
    const error = await failure(connect(name, { SAMEDAY_PICKUP_POINT: '1', FAN_CLIENT_ID: '1' }).test());
    expect(error).toMatchObject({
      fault: 'keys',
      message: expect.stringMatching(/must be one of.*(4021|7032158)/),
    });
  });
});

test('a call that hangs is silent, and a login that hangs is down', async () => {
  await make('sameday');
  for (const name of COURIER_NAMES) fault(name, { hang: true });
  const failures = await Promise.all([failure(make('sameday')), failure(couriers.fan.test())]);
  expect(failures.map((each) => each.fault)).toEqual(['silent', 'down']);
});

test('Sameday answers a repeated reference with the AWB that has it', async () => {
  const sent = consignment();
  expect(await couriers.sameday.makeAwb(sent)).toEqual(await couriers.sameday.makeAwb(sent));
  expect(shop.couriers.parcelsOf(sent.reference)).toHaveLength(1);
});

test('at Sameday, boxes are delivered only once all of them are', async () => {
  const awb = await make('sameday', { boxes: 3 });
  shop.couriers.move(awb, 'delivered');
  expect(await stagesOf('sameday', awb)).toContain('delivered');
  fault('sameday', { divergingBoxes: true });
  expect(await stagesOf('sameday', awb)).not.toContain('delivered');
});

test('a return goes from the customer to the shop, and only Sameday gives a locker code', async () => {
  for (const name of COURIER_NAMES)
    expect(shop.couriers.parcel(await make(name, { direction: 'in' }))).toMatchObject({
      sender: { town: 'Brasov' },
      recipient: { town: 'Iasi' },
    });
  const byLocker = consignment({ direction: 'in', viaLocker: true });
  expect((await couriers.sameday.makeAwb(byLocker)).lockerCode).toMatch(/^\d{7}$/);
  expect(await refusedFields(couriers.fan.makeAwb(byLocker))).toEqual(['service']);
});

test("FAN's limits shorten a name, and refuse a street, a town or a ramburs", async () => {
  const awb = await make('fan', { customer: { ...buyer, name: 'Ă'.repeat(80) } });
  expect(shop.couriers.parcel(awb).recipient.name).toBe('A'.repeat(50));
  expect(
    await refusedFields(make('fan', { customer: party('Ana', 'a'.repeat(256), 'Brașov', 'BV') })),
  ).toEqual(['street']);
  expect(await refusedFields(make('fan', { customer: party('Ana', 'Str. A 1', 'Nicăieri', 'BV') }))).toEqual([
    'town',
  ]);
  expect(await refusedFields(make('fan', { ramburs: 1_000_001 }))).toEqual(['ramburs']);
});

test('FAN takes one pickup order a day, of two hours or more', async () => {
  const pickup = {
    day: addWorkingDays(today, 1),
    from: '14:00',
    to: '16:00',
    boxes: 3,
    grams: 9000,
    sides: [40, 30, 20],
  };
  expect(await refusedFields(couriers.fan.orderPickup({ ...pickup, to: '15:00' }))).toEqual(['pickupTime']);
  expect(await couriers.fan.orderPickup(pickup)).toBe(String(shop.couriers.fan.pickups[0].id));
  expect(await refusedFields(couriers.fan.orderPickup(pickup))).toEqual(['pickupTime']);
});

test('a reply past the limit is not read to its end', async () => {
  const endless = createServer((_request, response) => {
    const megabyte = Buffer.alloc(1024 * 1024);
    response.on('drain', () => response.write(megabyte)).write(megabyte);
  });
  await once(endless.listen(0, '127.0.0.1'), 'listening');
  const error = await failure(
    connect('fan', { FAN_API_URL: `http://127.0.0.1:${endless.address().port}` }).test(),
  );
  endless.close().closeAllConnections();
  expect(error).toMatchObject({ fault: 'down', message: 'The reply is too large' });
});

describe('a reply that the stand-in would not give', () => {
  /** `change` gets each reply to such a path, and may edit it or answer with another. */
  async function altered<T>(name: CourierName, path: RegExp, change, work: () => Promise<T>): Promise<T> {
    const depot = shop.couriers[name];
    const answer = depot.answer.bind(depot);
    depot.answer = async (call) => {
      const reply = await answer(call);
      return (path.test(call.path) && change(reply.body, call)) || reply;
    };
    return work().finally(() => (depot.answer = answer));
  }

  test.each([0, '0', ''])('FAN: the AWB number %j, with errors, is a refusal', async (awbNumber) => {
    const refusal = () => ({
      status: 200,
      body: { response: [{ awbNumber, errors: { 'recipient.phone': ['Invalid'] } }] },
    });
    expect(await altered('fan', /intern-awb/, refusal, () => refusedFields(make('fan')))).toEqual(['phone']);
  });

  test('FAN: a day whose `data` is null has no payouts', async () => {
    const empty = () => ({ status: 200, body: { status: 'success', data: null } });
    expect(await altered('fan', /bank-transfers/, empty, () => couriers.fan.payouts(today, today))).toEqual(
      [],
    );
  });

  test('FAN: a bare 401 at the login is about the keys', async () => {
    const bare = () => ({ status: 401, body: { message: 'Unauthenticated.' } });
    expect((await altered('fan', /login/, bare, () => failure(couriers.fan.test()))).fault).toBe('keys');
  });

  test.each([
    ['sameday', { oohType: null }],
    ['sameday', { county: 'Pest', city: 'Budapest' }],
    ['fan', { address: null }],
  ] as const)('%s: a locker with %j is left out, and the others stay', async (name, odd) => {
    const spoil = ({ data }) => void Object.assign(data[0], odd);
    expect(await altered(name, /ooh|pickup-points/, spoil, () => couriers[name].lockers())).toEqual(
      (await couriers[name].lockers()).slice(1),
    );
  });

  test.each(COURIER_NAMES)('%s: a town with no id is left out, and the others stay', async (name) => {
    const add = ({ data }) => void data.push({ id: null, name: 'Fără' });
    expect(await altered(name, /city|localities/, add, () => couriers[name].towns())).toEqual(
      await couriers[name].towns(),
    );
  });

  test.each([
    ['sameday', () => ({ status: 500, body: {} })],
    ['sameday', () => ({ status: 400, body: { error: { code: 400, message: 'Invalid AWB' } } })],
    ['sameday', () => ({ status: 200, body: [] })],
    ['fan', ({ data }) => void (data[0].events = [{ id: null }])],
  ] as const)('%s: a parcel that cannot be tracked holds up no other (%#)', async (name, spoil) => {
    const [odd, sound] = [await make(name), await make(name)];
    shop.couriers.move(sound, 'delivered');
    const told = await altered(name, RegExp(`${odd}|tracking`), spoil, () =>
      couriers[name].track([odd, sound]),
    );
    expect(told.map(({ number, scans }) => [number, latestOf(scans).stage])).toEqual([[sound, 'delivered']]);
  });

  test('Sameday: when no parcel can be tracked it is down, and is not asked about them all', async () => {
    fault('sameday', { down: true });
    const before = calls('sameday', /UNTRACKED/);
    const numbers = Array.from({ length: 100 }, (_, at) => `UNTRACKED${at}`);
    expect((await failure(couriers.sameday.track(numbers))).fault).toBe('down');
    expect(calls('sameday', /UNTRACKED/) - before).toBeLessThan(20);
    expect((await failure(couriers.sameday.track(['1']))).fault).toBe('down');
  });
});
