import type { Answer } from '@rigshop/service-kit/outside-call';
import pMap from 'p-map';
import { z } from 'zod';
import { cached } from '../cached';
import { CourierError, OriginError, type Courier, type MadeAwb, type Tracking } from '../courier';
import { AT_ONCE, id, read, readPdf } from '../http';
import type { Account } from '../session';
import { price } from '../wire-values';
import { awbForm, fieldPatterns, service, type Contract } from './awb-form';
import { accepted, createSamedayClient, refusal } from './client';
import { readPayouts } from './payouts';
import { listCounties, listLockers, listTowns } from './places';
import { awbStatus, readStatus, type AwbStatus } from './statuses';

const pickupPoint = z.object({ id, defaultPickupPoint: z.unknown().optional() });
const madeAwb = z.object({
  awbNumber: id,
  awbCost: price,
  lockerReturnChargeCode: id.nullable().catch(null),
});

function readAwb({ json }: Answer): MadeAwb {
  const made = read(madeAwb, json);
  return { number: made.awbNumber, cost: made.awbCost, lockerCode: made.lockerReturnChargeCode };
}

/** A 404 in HTML is a proxy's, and says nothing about an AWB. */
function isUnknown({ status, json }: Answer): boolean {
  return status === 404 && json !== undefined;
}

export function connectSameday(account: Account): Courier {
  const client = createSamedayClient(account);

  const contract = cached(async (): Promise<Contract> => {
    const [services, points, counties] = await Promise.all([
      client.list('/client/services', service),
      client.list('/client/pickup-points', pickupPoint),
      listCounties(client),
    ]);
    const point = account.origin
      ? points.find((each) => each.id === account.origin)
      : points.find((each) => each.defaultPickupPoint || points.length === 1);
    if (point) return { services, counties, pickupPoint: point.id };
    throw new OriginError(
      'SAMEDAY_PICKUP_POINT',
      points.map((each) => each.id),
    );
  });

  async function findAwb(reference: string): Promise<MadeAwb | null> {
    const answer = await client.call('GET', `/client/awb/${encodeURIComponent(reference)}`);
    return isUnknown(answer) ? null : readAwb(accepted(answer));
  }

  async function statusOf(number: string): Promise<AwbStatus | null> {
    const answer = await client.call('GET', `/client/awb/${encodeURIComponent(number)}/status`);
    return isUnknown(answer) ? null : read(awbStatus, accepted(answer).json);
  }

  return {
    findAwb,
    async test() {
      await client.logIn();
      contract.forget();
      await contract.get();
    },
    lockers: () => listLockers(client),
    towns: async () => listTowns(client, await listCounties(client)),
    async makeAwb(consignment) {
      const terms = await contract.get();
      try {
        const answer = await client.call('POST', '/awb', awbForm(consignment, terms));
        if (answer.ok) return readAwb(answer);
        const earlier = answer.bytes.includes('awb.not_unique') && (await findAwb(consignment.reference));
        if (earlier) return earlier;
        throw refusal(answer, fieldPatterns(consignment));
      } catch (error) {
        const { service: lacksService, sender, openOnDelivery } = (error as CourierError).fields ?? {};
        if (lacksService ?? sender ?? openOnDelivery) contract.forget();
        throw error;
      }
    },
    async cancelAwb(number) {
      const answer = await client.call('DELETE', `/awb/${encodeURIComponent(number)}`);
      if (answer.ok && answer.bytes.length > 0) read(z.object({}), answer.json);
      if (answer.ok || isUnknown(answer) || (await statusOf(number))?.expeditionSummary.canceled) return;
      throw refusal(answer);
    },
    labels(numbers, format) {
      const download = async (number: string): Promise<Buffer> =>
        readPdf(accepted(await client.call('GET', `/awb/download/${encodeURIComponent(number)}/${format}`)));
      return pMap(numbers, download, AT_ONCE);
    },
    /** A parcel that fails holds up no other. When the first ones all do, the fault is Sameday's. */
    async track(numbers) {
      const told: Tracking[] = [];
      let failures = 0;
      async function trackOne(number: string): Promise<void> {
        try {
          const status = await statusOf(number);
          if (status) told.push({ number, scans: readStatus(status) });
        } catch (error) {
          if (++failures >= Math.min(numbers.length, AT_ONCE.concurrency) && told.length === 0) throw error;
        }
      }
      await pMap(numbers, trackOne, AT_ONCE);
      return told;
    },
    async payouts(startDate, endDate) {
      const answer = await client.call('GET', '/client/cod-transferred-ledgers-export', {
        startDate,
        endDate,
      });
      return isUnknown(answer) ? [] : readPayouts(accepted(answer).bytes);
    },
  };
}
