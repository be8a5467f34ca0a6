import { ApiError } from '@rigshop/service-kit/errors';
import { ProviderError } from '../providers/provider';

const BUYER_WAIT_MS = 13_000;

export function providerUnavailable(): ApiError {
  return new ApiError(503, 'provider_unavailable');
}

/** A buyer gets an answer in time however many calls are slow. The work goes on, and is recorded, without them. */
export function withinDeadline<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(providerUnavailable()), BUYER_WAIT_MS);
    void work
      .then(resolve, (error: unknown) =>
        reject(error instanceof ProviderError ? providerUnavailable() : error),
      )
      .finally(() => clearTimeout(timer));
  });
}
