import type { Withdrawal } from '@rigshop/contracts/orders';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { randomUUID } from 'node:crypto';
import type { Decision } from '../lifecycle/order';

/** How much of an id's text comes from the key. The rest comes from the declaration. */
const FROM_KEY = 18;

/** A repeat with the same key and body names the same return. */
export function returnIdFor(declared: Withdrawal, key: string | undefined): string {
  if (!key) return randomUUID();
  const digits = fingerprint([key, declared.orderNumber]).slice(0, 15) + fingerprint(declared);
  return digits.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

/** A form that was edited after its reply was lost must not declare a second return. */
export function unlessKeyReused(id: string, decide: Decision): Decision {
  return (order) => {
    const earlier = order.returns.find((each) => each.id.startsWith(id.slice(0, FROM_KEY)));
    if (earlier && earlier.id !== id) throw keyReused();
    return decide(order);
  };
}
