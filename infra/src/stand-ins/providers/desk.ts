import { COURIER_NAMES, type CourierName } from '@rigshop/contracts/couriers';
import { PROVIDER_NAMES, type ProviderName } from '@rigshop/contracts/payment-providers';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { faults, type Faults } from './faults';
import { netopiaStandIn } from './netopia';
import { payPalStandIn } from './paypal';
import { revolutStandIn } from './revolut';
import type { ApiCall, ProviderOrder, StandIn, StandInKind, Webhook } from './stand-in';

export const STAND_INS: Record<ProviderName, StandInKind> = {
  paypal: payPalStandIn,
  revolut: revolutStandIn,
  netopia: netopiaStandIn,
};

/** The file in DATA_DIR that keeps a stand-in's payments or parcels. */
export function standInFile(name: ProviderName | CourierName): string {
  return `demo-${name}.json`;
}

export const ANAF_FILE = 'demo-anaf.jsonl';
export const STAND_IN_FILES = [...[...PROVIDER_NAMES, ...COURIER_NAMES].map(standInFile), ANAF_FILE];

export const PAGES = '/api/demo-providers';

const KEPT = 2000;
const WEBHOOK_TIMEOUT_MS = 20_000;

export interface DeskOptions {
  /** Keeps the payments, so that one made before a restart can be refunded after it. */
  file: string;
  secret: string;
  /** Where buyers reach the shop, and where this machine does. */
  publicUrl: string;
  localUrl: string;
}

/** One provider with all that it knows. Tests read it and set its faults. */
export interface Desk extends StandIn {
  orders: ProviderOrder[];
  faults: Faults;
  calls: ApiCall[];
  /** Every webhook that it made, lost ones included. */
  webhooks: Webhook[];
  /** Answers with the shop's status, or 0. */
  deliver(webhook: Webhook): Promise<number>;
  save(): void;
}

export function openDesk(name: ProviderName, { file, secret, publicUrl, localUrl }: DeskOptions): Desk {
  const orders = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as ProviderOrder[]) : [];
  const standIn = STAND_INS[name].open({
    secret,
    orders,
    faults: () => desk.faults,
    pageUrl: (id) => `${publicUrl}${PAGES}/${name}/${id}`,
    sendWebhook(webhook) {
      desk.webhooks.push(webhook);
      const times = { send: 1, twice: 2, lose: 0 }[desk.faults.webhooks];
      for (let sent = 0; sent < times; sent++) void desk.deliver(webhook);
    },
  });

  const desk: Desk = {
    ...standIn,
    orders,
    faults: faults.parse({}),
    calls: [],
    webhooks: [],
    deliver: ({ headers, body }) =>
      fetch(`${localUrl}/api/${name}/webhook`, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body,
        signal: AbortSignal.timeout(WEBHOOK_TIMEOUT_MS),
      }).then(
        (response) => response.arrayBuffer().then(() => response.status),
        () => 0,
      ),
    save() {
      for (const list of [orders, desk.calls, desk.webhooks]) list.splice(0, list.length - KEPT);
      writeFileSync(`${file}.next`, JSON.stringify(orders));
      renameSync(`${file}.next`, file);
    },
  };
  return desk;
}
