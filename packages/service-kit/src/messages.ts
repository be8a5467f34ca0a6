import { envelope as envelopeSchema, type Envelope, type EventSource } from '@rigshop/contracts/event';
import { headers, type JsMsg } from 'nats';
import { crc32 } from 'node:zlib';
import { NATS_TIMEOUT_MS, type Bus } from './bus';
import { errorCode } from './log';

/** NATS takes 1 MiB in a message, and a part comes back a third longer, in base64. */
const PART_BYTES = 512 * 1024;
const PARTS_HEADER = 'Rigshop-Parts';

function partSubject(bus: Bus, source: EventSource, eventId: string, index: number): string {
  return bus.subject(source, `parts.${eventId}.${index}`);
}

/**
 * An event of any size. A large one goes first in parts, under subjects that no consumer follows, and then as
 * its envelope without the data. The parts share its stream, so they are kept, lost and erased with it.
 */
export async function sendEvent(bus: Bus, source: EventSource, envelope: Envelope): Promise<void> {
  const jetstream = bus.connection().jetstream({ timeout: NATS_TIMEOUT_MS });
  const subject = bus.subject(source, envelope.type);
  const whole = Buffer.from(JSON.stringify(envelope));
  const parts = Math.ceil(whole.length / PART_BYTES);
  // NATS drops an id that it has just seen, and an event that was rewritten must get past that.
  const msgID = `${envelope.id}.${crc32(whole)}`;
  if (parts === 1) {
    await jetstream.publish(subject, whole, { msgID });
    return;
  }

  for (let index = 0; index < parts; index++) {
    const part = whole.subarray(index * PART_BYTES, (index + 1) * PART_BYTES);
    await jetstream.publish(partSubject(bus, source, envelope.id, index), part);
  }
  const counted = headers();
  counted.set(PARTS_HEADER, String(parts));
  const withoutData = JSON.stringify({ ...envelope, data: null });
  await jetstream.publish(subject, withoutData, { msgID, headers: counted });
}

/** The event that a message is, or is a part of. */
export function eventIdOf(message: JsMsg): string {
  const ofPart = /\.parts\.([^.]+)\.\d+$/.exec(message.subject)?.[1];
  return ofPart ?? message.headers?.get('Nats-Msg-Id').split('.', 1)[0] ?? '';
}

function parse(bytes: Uint8Array): Envelope | null {
  try {
    return envelopeSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}

/** Null for a message that is no event. One whose parts are gone has no data, so its handler fails and parks it. */
export async function readEvent(bus: Bus, source: EventSource, message: JsMsg): Promise<Envelope | null> {
  const envelope = parse(message.data);
  const count = Number(message.headers?.get(PARTS_HEADER));
  if (!envelope || !count) return envelope;

  const { streams } = await bus.manager();
  const parts: Uint8Array[] = [];
  try {
    for (let index = 0; index < count; index++) {
      const last_by_subj = partSubject(bus, source, envelope.id, index);
      parts.push((await streams.getMessage(bus.stream(source), { last_by_subj })).data);
    }
  } catch (error) {
    if (errorCode(error) !== '404') throw error;
  }
  return parse(Buffer.concat(parts)) ?? envelope;
}
