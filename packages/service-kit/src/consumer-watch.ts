import { OVERDUE_MINUTES } from '@rigshop/contracts/gateway';
import type { Bus } from './bus';
import { durableName } from './consumer';
import type { Subscription } from './handlers';
import type { Overdue } from './overdue-work';

export interface ConsumerWatch {
  /** Asks NATS how far each consumer has come. */
  look(now: Date): Promise<unknown>;
  /** The consumers that have had events waiting, and have not got past the first of them, for too long. */
  stalled(now: Date): Overdue[];
}

/** How many events wait for a consumer, and up to which one it has applied them all. */
export async function consumerLag(
  bus: Bus,
  service: string,
  { source, topic }: Subscription,
): Promise<{ count: number; floor: number }> {
  const manager = await bus.manager();
  const info = await manager.consumers.info(bus.stream(source), durableName(service, topic));
  return { count: info.num_pending + info.num_ack_pending, floor: info.ack_floor.stream_seq };
}

export function watchConsumers(bus: Bus, service: string, subscriptions: Subscription[]): ConsumerWatch {
  const behind = new Map<Subscription, Overdue & { floor: number }>();

  async function lookAt(subscription: Subscription, now: Date): Promise<void> {
    const { count, floor } = await consumerLag(bus, service, subscription);
    const last = behind.get(subscription);
    const since = last?.floor === floor ? last.since : now;
    if (count === 0) behind.delete(subscription);
    else behind.set(subscription, { kind: 'events', count, floor, since });
  }

  return {
    look: (now) => Promise.allSettled(subscriptions.map((each) => lookAt(each, now))),
    stalled: (now) =>
      [...behind.values()].filter(({ since }) => now.getTime() - since.getTime() > OVERDUE_MINUTES * 60_000),
  };
}
