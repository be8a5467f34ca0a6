import type { Server } from '@rigshop/service-kit/server';
import { validate } from '@rigshop/service-kit/validation';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { FIRMS, recordOf, type DemoFirm } from './firms';

export const REGISTER_PATH = '/companies/api/PlatitorTvaRest/v9/tva';

const OPEN = { config: { access: 'public' } } as const;
const KEPT_CALLS = 2000;
const PAGE = '<html><body>The requested URL was rejected.</body></html>';

const registerFaults = z.strictObject({
  /** `moved` is a 404 whose JSON names no CUI, and `html` a page under HTTP 200. */
  reply: z.enum(['normal', 'hang', 'down', 'moved', 'html', 'empty']).default('normal'),
  delayMs: z.int().min(0).max(60_000).default(0),
});

const questions = z
  .array(z.object({ cui: z.int(), data: z.iso.date() }))
  .min(1)
  .max(100);

/** ANAF's register of companies. A test may change its firms and its faults. */
export interface Register {
  firms: Record<string, DemoFirm>;
  faults: Partial<z.infer<typeof registerFaults>>;
  /** One that came within a second of the one before it is refused. */
  calls: { cuis: number[]; at: number; isRefused: boolean }[];
}

export function openRegister(): Register {
  return { firms: structuredClone(FIRMS), faults: {}, calls: [] };
}

function answer(
  { firms }: Register,
  asked: z.infer<typeof questions>,
): { found: object[]; notFound: number[] } {
  return {
    found: asked.flatMap(({ cui, data }) => (firms[cui] ? recordOf(cui, data, firms[cui]) : [])),
    notFound: asked.flatMap(({ cui }) => (firms[cui] ? [] : cui)),
  };
}

export function registerApi(server: Server, register: Register): void {
  server.put('/api/admin/demo-providers/companies/faults', OPEN, ({ body }) => {
    return (register.faults = validate(registerFaults, body));
  });
  server.post(REGISTER_PATH, OPEN, async ({ body }, reply) => {
    const { calls, faults } = register;
    const asked = validate(questions, body);
    const at = performance.now();
    const isRefused = at - (calls.at(-1)?.at ?? -Infinity) < 1000;
    if (calls.push({ cuis: asked.map(({ cui }) => cui), at, isRefused }) > KEPT_CALLS) calls.shift();
    if (isRefused) return reply.status(429).type('text/html').send(PAGE);
    if (faults.delayMs) await sleep(faults.delayMs, null, { ref: false });
    switch (faults.reply) {
      case 'hang':
        return void reply.hijack();
      case 'down':
        return reply.status(503).type('text/html').send(PAGE);
      case 'moved':
        return reply.status(404).send({ status: 404, error: 'Not Found', path: REGISTER_PATH });
      case 'html':
        return reply.type('text/html').send(PAGE);
      case 'empty':
        return reply.send();
      default: {
        const lists = answer(register, asked);
        return reply.status(lists.found.length > 0 ? 200 : 404).send(lists);
      }
    }
  });
}
