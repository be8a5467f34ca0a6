import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { nodeServer } from '../launcher/node-server';
import { LOOPBACK, reservePorts } from '../launcher/ports';
import { createShop, type Shop } from '../launcher/shop';
import type { Part } from '../launcher/supervisor';
import { balancer } from './balancer';

export const REPLICAS = ['a', 'b'];

export interface ReplicatedShop extends Pick<Shop, 'url' | 'config' | 'desks' | 'part' | 'wiring'> {
  owner: { email: string; password: string };
  close(options: { keepData: boolean }): Promise<void>;
}

/** A new demo shop with its own PostgreSQL, Redis and NATS, and two processes of each server behind a balancer. */
export async function openReplicatedShop(): Promise<ReplicatedShop> {
  const ports = await reservePorts();
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'rigshop-drill-'));
  const owner = { email: 'owner@drill.example', password: randomUUID() };
  const balancers: Part[] = [];

  const shop: Shop = await createShop({
    say: () => {},
    environment: {
      DATA_DIR,
      PORT: String(ports.of('public')),
      ADMIN_EMAIL: owner.email,
      ADMIN_PASSWORD: owner.password,
      RATE_LIMITS: 'off',
      CHROMIUM_PATH: process.env.CHROMIUM_PATH,
      BNR_RATES_URL: `http://${LOOPBACK}:${ports.of('nothing')}`,
      COMPANY_LOOKUP_URL: `http://${LOOPBACK}:${ports.of('nothing')}`,
    },
    async runServer(name, environment) {
      const replicas = REPLICAS.map((each) => `${name}-${each}`);
      const front = balancer(
        Number(environment.PORT),
        replicas.map((each) => ports.of(each)),
      );
      balancers.push(front);
      await front.start();
      await Promise.all(
        replicas.map((each) =>
          shop.run(
            nodeServer(name, { ...environment, PORT: String(ports.of(each)), DRAIN_SECONDS: '4' }, each),
          ),
        ),
      );
    },
  });

  const close: ReplicatedShop['close'] = async ({ keepData }) => {
    await shop.stop();
    await Promise.all(balancers.map((each) => each.stop()));
    ports.release();
    if (!keepData) rmSync(DATA_DIR, { recursive: true });
  };
  await shop.start().catch(async (error: unknown) => {
    await close({ keepData: true });
    throw error;
  });
  return { ...shop, owner, close };
}
