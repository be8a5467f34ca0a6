import { pino, type DestinationStream, type Logger } from 'pino';

export type Log = Logger;

/** Drivers hang queries, their parameters and connection strings on errors; none of that is kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, code: errorCode(error), message: error.message, stack: error.stack };
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Through `process.stdout`, which after a failed write tries the next line. pino's own stream would keep them all. */
export function createLog(name: string, level: string, stream: DestinationStream = process.stdout): Log {
  return pino({ base: { name }, level, serializers: { err: describeError } }, stream);
}
