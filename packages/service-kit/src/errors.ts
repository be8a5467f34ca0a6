import { en, type ErrorCode } from '@rigshop/contracts/error-texts';
import type { ErrorReply } from '@rigshop/contracts/wire';
import { errorCode, errorMessage } from './log';

/** A refusal that the caller is told about, with a stable code. Its message is the code's own text, unless it has more to say. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    message: string = en[code],
    readonly fields?: Record<string, string>,
  ) {
    super(message);
  }

  toReply(): ErrorReply {
    return { code: this.code, message: this.message, fields: this.fields };
  }
}

export function notFound(what: string): ApiError {
  return new ApiError(404, 'not_found', `${what} not found`);
}

/** For the `catch` of a call to another service. */
export function unlessNotFound(error: unknown): null {
  if (error instanceof ApiError && error.status === 404) return null;
  throw error;
}

/** The one answer to a lookup by number and e-mail, whichever of the two is wrong. */
export function lookupFailed(): ApiError {
  return new ApiError(404, 'not_found', "Order not found or email doesn't match");
}

export function invalid(fields: Record<string, string>): ApiError {
  const causes = Object.entries(fields).map(([path, problem]) => `${path}: ${problem}`);
  return new ApiError(400, 'invalid_request', causes.join('; '), fields);
}

export function tooLarge(limitBytes: number): ApiError {
  return new ApiError(413, 'body_too_large', `A request body holds at most ${limitBytes / 1024} KiB`);
}

export function unavailable(part: string): ApiError {
  return new ApiError(503, 'unavailable', `${part} is not answering. Please try again shortly`);
}

/** Socket errors, and PostgreSQL's classes for a lost connection, exhausted resources and a shutdown. */
const OUTAGE_CODE = /^(ECONN|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|08|53|57)/;
const OUTAGE_MESSAGE = /Connection terminated|timeout exceeded when trying to connect|is not queryable/;

/** Whether something we depend on is down, so that the same work will succeed later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof ApiError) return error.status === 503;
  return OUTAGE_CODE.test(errorCode(error) ?? '') || OUTAGE_MESSAGE.test(errorMessage(error));
}
