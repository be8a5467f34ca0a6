import { COURIERS, type CourierName } from '@rigshop/contracts/couriers';
import { ApiError } from '@rigshop/service-kit/errors';
import { CourierError, type Courier } from '../couriers/courier';
import type { Dependencies } from '../dependencies';

export function connectedCourier({ couriers }: Dependencies, name: CourierName): Courier {
  const courier = couriers()[name];
  if (!courier) throw new ApiError(409, 'courier_not_connected', `${COURIERS[name].name} is not connected`);
  return courier;
}

/** A courier's failure as staff are told it. A refusal names its fields, in the courier's own words. */
export function toRefusal(error: unknown): unknown {
  if (!(error instanceof CourierError)) return error;
  if (error.fault === 'keys') return new ApiError(409, 'courier_keys_refused');
  if (error.fault !== 'refused') return new ApiError(503, 'courier_unavailable');
  const causes = Object.entries(error.fields).map(([field, words]) => `${field}: ${words}`);
  return new ApiError(422, 'courier_refused', `The courier refused it. ${causes.join('; ')}`, error.fields);
}

/** For the `catch` of a call to a courier. */
export function refuse(error: unknown): never {
  throw toRefusal(error);
}
