import fc from 'fast-check';
import { readStatus as readFan, trackedAwb } from './fan/statuses';
import { readPayouts } from './sameday/payouts';
import { awbStatus, readStatus as readSameday } from './sameday/statuses';
import { readInstant } from './wire-values';

const timeOf = (minute: number) => new Date(Date.UTC(2027, 0, 5, 0, minute)).toISOString();
const journey = <Code>(codes: Code[]) =>
  fc.array(fc.record({ code: fc.constantFrom(...codes), minute: fc.nat(500) }), { maxLength: 12 });
const distinct = (scans) => new Set(scans.map(({ at, stage }) => `${at.getTime()} ${stage}`));
const stages = (scans) => scans.map(({ stage }) => stage);

describe('FAN', () => {
  const events = journey(['C0', 'H4', 'C1', 'S3', 'S46', 'S2', 'S6', 'S43', 'S37', 'S99', 'X']);
  const awb = (told, returnAwbNumber = null) =>
    trackedAwb.parse({
      awbNumber: 1,
      returnAwbNumber,
      events: told.map(({ code, minute }) => ({ id: code, name: code, date: timeOf(minute) })),
    });

  test('order and repeats change nothing', () => {
    fc.assert(
      fc.property(events, (told) => {
        expect(distinct(readFan(awb([...told.toReversed(), ...told])))).toEqual(distinct(readFan(awb(told))));
      }),
    );
  });

  test('only an S2 with no refusal or return before it is a delivery', () => {
    fc.assert(
      fc.property(events, (told) => {
        const turned = Math.min(
          ...told.filter(({ code }) => /S6|S43/.test(code)).map(({ minute }) => minute),
        );
        const isDelivered = told.some(({ code, minute }) => code === 'S2' && minute < turned);
        expect(stages(readFan(awb(told))).includes('delivered')).toBe(isDelivered);
      }),
    );
  });

  test('with a return AWB nothing is a delivery', () => {
    fc.assert(
      fc.property(events, events, (out, back) => {
        const read = stages(readFan(awb(out, 2), awb(back)));
        expect(read).not.toContain('delivered');
        expect(read.includes('returned')).toBe([...out, ...back].some(({ code }) => code === 'S2'));
      }),
    );
  });
});

describe('Sameday', () => {
  const ids = [1, 4, 56, 33, 9, 16, 777];
  const event = ({ code, minute }, statusLabel = '') => ({
    statusId: code,
    statusLabel,
    statusDate: timeOf(minute),
  });
  const status = (history, boxes) =>
    awbStatus.parse({
      expeditionSummary: {},
      expeditionHistory: history,
      parcelsStatus: boxes.map((box, at) => ({
        ...event(box),
        parcelAwbNumber: `A${at}`,
        inReturn: box.inReturn,
      })),
    });
  const box = fc.record({ code: fc.constantFrom(9, 9, 56), minute: fc.nat(500), inReturn: fc.boolean() });

  test('it is delivered only when every box is, and none is in return', () => {
    fc.assert(
      fc.property(journey(ids), fc.array(box, { minLength: 1, maxLength: 3 }), (told, boxes) => {
        const read = stages(
          readSameday(
            status(
              told.map((each) => event(each)),
              boxes,
            ),
          ),
        );
        const allAre = (inReturn: boolean) =>
          boxes.every((each) => each.code === 9 && each.inReturn === inReturn);
        const wasRefused = told.some(({ code }) => code === 16);
        expect(read.includes('delivered') && !allAre(false)).toBe(false);
        expect(read.includes('delivered') || wasRefused || !allAre(false)).toBe(true);
        expect(read.includes('returned')).toBe(allAre(true));
      }),
    );
  });

  test('no label makes an unknown id the end of a journey', () => {
    const label = fc.oneof(
      fc.string(),
      fc.constantFrom('Livrat', 'Livrat cu succes', 'Returnat la expeditor'),
    );
    fc.assert(
      fc.property(label, (words) => {
        const [{ stage }] = readSameday(status([event({ code: 777, minute: 0 }, words)], []));
        expect(['delivered', 'returned']).not.toContain(stage);
      }),
    );
  });
});

test.each([
  ['2027-01-05T10:00:00+0200', '2027-01-05T08:00:00.000Z'],
  ['2027-07-05T10:00:00+03:00', '2027-07-05T07:00:00.000Z'],
  ['2027-07-05 10:00:00', '2027-07-05T07:00:00.000Z'],
  ['05.01.2027 10:00', '2027-01-05T08:00:00.000Z'],
  ['2027-02-30 10:00', undefined],
  ['', undefined],
])('%j is the instant %s', (written, instant) => {
  expect(readInstant(written)?.toISOString()).toBe(instant);
});

describe("Sameday's payouts", () => {
  const read = (...lines: string[]) => readPayouts(Buffer.from(lines.join('\r\n')));

  test('are read by their headings, without totals and what is not yet paid', async () => {
    expect(
      await read(
        'Data virării;Nr. AWB;Valoare ramburs',
        '05.01.2027;1A;1.299,50',
        ';2B;10,00',
        ';Total;1.309,50',
      ),
    ).toEqual([{ number: '1A', amount: 129_950, transferredOn: '2027-01-05' }]);
    expect(await read('AWB,Suma,Data transfer')).toEqual([]);
  });

  test.each([
    ['<html>Eroare</html>', ''],
    ['AWB,Suma,Ramburs,Data transfer', '1A,1,2,2027-01-05'],
    ['AWB,Suma,Data transfer', '1A,1.299,2027-01-05'],
    ['AWB,Suma,Data transfer', '1A,12,01/05/2027'],
    ['Data transfer,AWB,Suma', '2027-01-05,1A,12,50'],
  ])('are refused rather than misread: %s', async (...lines) => {
    await expect(read(...lines)).rejects.toMatchObject({ fault: 'down' });
  });
});
