import { plus } from '@rigshop/money';
import { addDays, dayOf, daysBetween, type Day } from '@rigshop/romania/calendar';
import pMap from 'p-map';
import { z } from 'zod';
import { cached } from '../cached';
import { CourierError, OriginError, type Courier } from '../courier';
import { AT_ONCE, id, read, readEach, readPdf, text } from '../http';
import { complaintsIn, refusalOf, type FieldPatterns } from '../refusal';
import type { Account } from '../session';
import { amount, centimetres, kilograms, price, readDay } from '../wire-values';
import { createFanClient, PER_PAGE } from './client';
import { listLockers, listTowns } from './places';
import { fieldPatterns, shipmentOf } from './shipment';
import { optionalNumber, readStatus, trackedAwb, type TrackedAwb } from './statuses';

const LABELS_A_CALL = 25;
/** Our clock and FAN's may put an AWB on either side of midnight. */
const CLOCK_SLACK_MS = 10 * 60_000;
const PICKUP_FIELDS: FieldPatterns = [[/pickup(Date|Hours)/, 'pickupTime']];

const outcome = z.object({
  awbNumber: optionalNumber,
  tariff: price,
  vat: amount.catch(0),
  errors: z.unknown().optional(),
});
const created = z.object({ response: z.tuple([outcome]) });
const reported = z.object({ info: z.object({ awbNumber: id, content: text }) });
const transfer = z.object({
  info: z.object({
    awbNumber: id,
    amountCollected: amount,
    transferDate: text.transform(readDay).pipe(z.string()),
  }),
});

function batches<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

export function connectFan(account: Account): Courier {
  const client = createFanClient(account);

  const branch = cached(async (): Promise<number> => {
    const ids = (await client.list('/reports/branches', z.object({ id }))).map((each) => each.id);
    const chosen = ids.find((each) => (account.origin ? each === account.origin : ids.length === 1));
    if (chosen) return Number(chosen);
    throw new OriginError('FAN_CLIENT_ID', ids);
  });

  /** FAN's reports are of one day each. */
  async function report<T>(path: string, item: z.ZodType<T>, from: Day, to: Day): Promise<T[]> {
    const clientId = await branch.get();
    const days = Array.from({ length: daysBetween(from, to) + 1 }, (_, at) => addDays(from, at));
    return (await pMap(days, (date) => client.list(path, item, { clientId, date }), AT_ONCE)).flat();
  }

  async function tracked(numbers: string[]): Promise<TrackedAwb[]> {
    const clientId = await branch.get();
    const askFor = (awb: string[]): Promise<unknown[]> =>
      client.list('/reports/awb/tracking', z.unknown(), { clientId, awb });
    return readEach(trackedAwb, (await pMap(batches(numbers, PER_PAGE), askFor, AT_ONCE)).flat());
  }

  return {
    async test() {
      await client.logIn();
      branch.forget();
      await branch.get();
    },
    lockers: () => listLockers(client),
    towns: () => listTowns(client),
    async makeAwb(consignment) {
      const patterns = fieldPatterns(consignment);
      const body = { shipments: [shipmentOf(consignment)], clientId: await branch.get() };
      const { json } = await client.call('POST', '/intern-awb', body, patterns);
      const [{ awbNumber: number, tariff, vat, errors }] = read(created, json).response;
      if (number) return { number, cost: tariff && plus(tariff, vat), lockerCode: null };
      const complaints = complaintsIn(errors);
      if (complaints.length > 0) throw refusalOf(complaints, patterns);
      throw new CourierError('down', 'FAN named neither an AWB nor an error');
    },
    async findAwb(reference, since) {
      const first = dayOf(new Date(since.getTime() - CLOCK_SLACK_MS));
      const made = await report(
        '/reports/awb',
        reported,
        first,
        dayOf(new Date(Date.now() + CLOCK_SLACK_MS)),
      );
      const found = made.find(({ info }) => info.content.toUpperCase() === reference.toUpperCase());
      return found ? { number: found.info.awbNumber, cost: null, lockerCode: null } : null;
    },
    async cancelAwb(awb) {
      try {
        const { json } = await client.call('DELETE', '/awb', { clientId: await branch.get(), awb });
        read(z.object({ status: z.literal('success') }), json);
      } catch (error) {
        // FAN forgets an AWB that it has cancelled.
        if ((error as CourierError).fault !== 'refused' || (await tracked([awb])).length > 0) throw error;
      }
    },
    async labels(numbers, format) {
      const clientId = await branch.get();
      const download = async (awbs: string[]): Promise<Buffer> =>
        readPdf(await client.call('GET', '/awb/label', { clientId, awbs, pdf: 1, format }));
      return pMap(batches(numbers, LABELS_A_CALL), download, AT_ONCE);
    },
    async track(numbers) {
      const awbs = await tracked(numbers);
      const back = await tracked(awbs.flatMap(({ returnAwbNumber }) => returnAwbNumber ?? []));
      const byNumber = new Map<string | null, TrackedAwb>(back.map((awb) => [awb.awbNumber, awb]));
      return awbs.map((awb) => ({
        number: awb.awbNumber,
        scans: readStatus(awb, byNumber.get(awb.returnAwbNumber)),
      }));
    },
    async orderPickup({ day, from, to, boxes, grams, sides }) {
      const info = {
        packages: { parcel: boxes, envelope: 0 },
        weight: kilograms(grams),
        dimensions: centimetres(sides),
        orderType: 'Standard',
        pickupDate: day,
        pickupHours: { first: from, second: to },
      };
      const { json } = await client.call(
        'POST',
        '/order',
        { clientId: await branch.get(), info },
        PICKUP_FIELDS,
      );
      return read(z.object({ data: z.object({ id }) }), json).data.id;
    },
    async payouts(from, to) {
      return (await report('/reports/bank-transfers', transfer, from, to)).map(({ info }) => ({
        number: info.awbNumber,
        amount: info.amountCollected,
        transferredOn: info.transferDate,
      }));
    },
  };
}
