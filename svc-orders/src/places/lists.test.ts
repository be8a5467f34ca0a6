import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { readAddress } from '@rigshop/romania/address';
import { openDatabase, values, type Database } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import { schema } from '../db/schema';
import { findTown } from './find-place';
import { markListsDue, refreshLists } from './refresh-lists';
import { searchLockers } from './search-lockers';
import { suggestTowns } from './suggest-towns';

const HOUR = 3_600_000;
const log = createLog('test', 'silent');
let database: Database;
let time: number;
beforeAll(async () => (database = await openDatabase(await createTestDatabase(), schema, log)));
beforeEach(async () => {
  time = Date.parse('2027-01-04T10:00:00Z');
  await database.query('TRUNCATE place_lists, lockers, towns');
});
afterAll(() => database.destroy());

const locker = (id, street, city, county, takesRamburs = true) => ({
  id,
  name: 'easybox',
  address: readAddress(street, city, county),
  postcode: null,
  takesRamburs,
});
const town = (id, countyCode, name, postcode = null) => ({ id, countyCode, name, postcode });
const some = (count) =>
  Array.from({ length: count }, (_, at) => locker(`${at}`, 'Str. Garii 1', 'Arad', 'Arad'));
const listing = (lockers, towns = [town('1', 'AR', 'Arad')]) => ({
  lockers: jest.fn(async () => (typeof lockers === 'function' ? lockers() : lockers)),
  towns: async () => towns,
});
const refresh = (connected, hoursLater = 0) => {
  time += hoursLater * HOUR;
  return refreshLists({ database, log, now: () => new Date(time), couriers: () => connected });
};
const stored = async (table = 'lockers') =>
  (await values(database.manager, `SELECT count(*) FROM ${table}`))[0];

describe('keeping the lists', () => {
  test('one replica reads a new courier, and none again until a day has passed or someone asks', async () => {
    const fan = listing(some(4));
    await Promise.all([refresh({ fan }), refresh({ fan }), refresh({ fan })]);
    await refresh({ fan }, 23);
    expect([await stored(), await stored('towns'), fan.lockers.mock.calls.length]).toEqual([4, 1, 1]);
    await refresh({ fan }, 1);
    await markListsDue(database.manager, 'fan', new Date(time));
    await refresh({ fan });
    expect(fan.lockers).toHaveBeenCalledTimes(3);
  });

  test.each([
    ['failed', () => Promise.reject(new Error('Down'))],
    ['empty', []],
    ['wildly shrunken', some(4)],
  ])(
    'a reply that is %s keeps the old lockers, and is asked for again within the hour',
    async (_kind, reply) => {
      await refresh({ fan: listing(some(10)) });
      await refresh({ fan: listing(reply, [town('1', 'AR', 'Arad'), town('2', 'AR', 'Ineu')]) }, 24);
      expect([await stored(), await stored('towns')]).toEqual([10, 2]);
      await refresh({ fan: listing([...some(9), ...some(1)]) }, 0.5);
      expect(await stored()).toBe(9);
    },
  );

  test('after a week a short list is believed, but never an empty one', async () => {
    await refresh({ fan: listing(some(10)) });
    await refresh({ fan: listing([]) }, 8 * 24);
    expect(await stored()).toBe(10);
    await refresh({ fan: listing(some(2)) }, 1);
    expect(await stored()).toBe(2);
  });

  test('a courier that is disconnected loses its rows, also while its lists are being read', async () => {
    const sameday = listing(some(3));
    await refresh({ sameday, fan: listing(some(10)) });
    await refresh({ sameday, fan: listing(() => refresh({ sameday }).then(() => some(10))) }, 24);
    expect([await stored(), await stored('towns'), await stored('place_lists')]).toEqual([3, 1, 1]);
  });
});

test("a search takes words in any order and spelling, and puts the town's own lockers first", async () => {
  const sameday = listing([
    locker('street', 'Str. Iasi 3', 'Arad', 'Arad'),
    locker('county', 'Str. Garii 1', 'Harlau', 'Iasi'),
    locker('iasi', 'Bd. Ştefan cel Mare 10', 'Iasi', 'Iasi', false),
    locker('s2', 'Sos. Pantelimon 3', 'Sectorul 2', 'Bucuresti'),
    { ...locker('s3', 'Bd. Unirii 20', 'Bucuresti', 'Bucuresti'), postcode: '030833' },
    locker('mures', 'Str. Garii 100%', 'Tirgu Mures', 'Mures'),
  ]);
  await refresh({ sameday, fan: listing([locker('F1', 'Str. Morii 2', 'Oradea', 'Bihor')]) });
  async function found(search, more = {}) {
    const { rows } = await searchLockers(database.manager, { search, limit: 50, offset: 0, ...more });
    return rows.map(({ id }) => id.replace(/^\w+-/, '')).join(' ');
  }
  expect(await found('Iași')).toBe('iasi street county');
  expect(await found('Iași', { limit: 1, offset: 1 })).toBe('street');
  expect(await found('bulevardul stefan, mun. IASI')).toBe('iasi');
  expect([await found('sector 3'), await found('București')]).toEqual(['s3', 's2 s3']);
  expect([await found('gării Târgu-Mureș'), await found('tg mures')]).toEqual(['mures', 'mures']);
  expect([await found('Or'), await found('asi'), await found("i_si'")]).toEqual(['F1', '', '']);

  expect(await found('iasi', { ramburs: 100 })).toBe('street county');
  expect([await found('oradea', { ramburs: 10_000 }), await found('oradea', { ramburs: 10_000.01 })]).toEqual(
    ['F1', ''],
  );
  expect(await found('', { grams: 20_001 })).toBe('F1');
  expect(await found('', { length: 10, width: 46, height: 10 })).not.toContain('F1');
  expect(await found('', { courier: 'fan' })).toBe('F1');
});

test('a town is suggested once, and each suggestion is found again as the town that it stands for', async () => {
  const sameday = [
    town('1', 'AB', 'Poiana', '510001'),
    town('2', 'AB', 'Poiana', '510002'),
    town('3', 'AB', 'Poiana Vadului', '510003'),
    town('4', 'BC', 'Poiana', '600001'),
  ];
  await refresh({ sameday: listing([], sameday), fan: listing([], [town('9', 'AB', 'Poiana-Vadului')]) });
  const { rows } = await suggestTowns(database.manager, {
    county: 'Alba',
    search: 'sat POI',
    limit: 50,
    offset: 0,
  });
  expect(rows.map(({ name }) => name)).toEqual(['Poiana, 510001', 'Poiana, 510002', 'Poiana Vadului']);
  const found = rows.map(({ name }) => findTown(database.manager, 'sameday', readAddress('', name, 'Alba')));
  expect(await Promise.all(found)).toEqual(sameday.slice(0, 3));
});
