import { z } from 'zod';
import { instant } from './wire';

/** The services that own a stream. */
export const EVENT_SOURCES = ['catalog', 'orders', 'payments', 'documents'] as const;
export type EventSource = (typeof EVENT_SOURCES)[number];

export interface EventType<Data = unknown> {
  type: string;
  version: number;
  data: z.ZodType<Data>;
}

/** Raise `version` to change the data in a way that breaks its readers. */
export function event<Data>(type: string, data: z.ZodType<Data>, version = 1): EventType<Data> {
  return { type, version, data };
}

export const envelope = z.object({
  id: z.uuid(),
  type: z.string(),
  version: z.int(),
  occurredAt: instant,
  traceparent: z.string().optional().describe('W3C trace context, while tracing is on'),
  data: z.unknown(),
});
export type Envelope = z.infer<typeof envelope>;
