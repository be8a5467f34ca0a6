import type { ConnectionFault } from '@rigshop/contracts/connections';
import { dayOf } from '@rigshop/romania/calendar';
import type { Connector, Report } from '@rigshop/service-kit/connections/keep';
import type { Variables } from '@rigshop/service-kit/connections/keys';
import type { Sql } from '@rigshop/service-kit/database';
import type OpenAI from 'openai';
import { z } from 'zod';
import type { Config } from '../config';
import { reserveTokens, settleTokens } from './daily-budget';

const DEFAULT_MODEL = 'gpt-6-luna';
const TEST_MS = 15_000;
const MAX_OUTPUT_TOKENS = 600;
/** Prose and JSON come to three or four bytes a token, so this reserves more than a call uses. */
const BYTES_PER_TOKEN = 2;

export type Message = OpenAI.ChatCompletionMessageParam;
type Request = Pick<OpenAI.ChatCompletionCreateParamsNonStreaming, 'messages' | 'tools' | 'tool_choice'>;

/** A compatible server may send anything, so its reply is read like any other input. */
const toolCall = z.object({
  id: z.string(),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), tool_calls: z.array(toolCall).nullish() }),
});
const completion = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: z.object({ total_tokens: z.int().min(0) }).nullish(),
});
const refusal = z.object({ status: z.int(), code: z.string().nullish().catch(null), message: z.string() });

/** One paid call. */
export type Model = (request: Request, signal: AbortSignal) => Promise<z.infer<typeof choice>>;

/** Its message is our own, and safe to log. */
export class UnusableAnswer extends Error {}

/** A provider's message can quote the key or the visitor, so only its status and code are logged. */
export function describeFailure(error: unknown): string {
  if (error instanceof UnusableAnswer) return error.message;
  const { data } = refusal.safeParse(error);
  if (data) return `HTTP ${data.status} ${data.code ?? ''}`.trim();
  return error instanceof z.ZodError ? 'The reply was not a chat completion' : 'No reply came in time';
}

function faultOf(error: unknown): ConnectionFault {
  const { data } = refusal.safeParse(error);
  if (!data) return { code: 'connection_silent', detail: null };
  const detail = data.code ?? `HTTP_${data.status}`;
  if (data.status === 401) return { code: 'connection_keys', detail };
  if (data.code === 'insufficient_quota') return { code: 'connection_credit', detail };
  if (data.code === 'model_not_found') return { code: 'connection_model', detail };
  return { code: data.status >= 500 ? 'connection_silent' : 'connection_refused', detail };
}

/** The least that shows the key, the model, its tools and the account's credit to work. It costs a few tokens. */
const TEST_REQUEST: Request = {
  messages: [{ role: 'user', content: 'Say OK.' }],
  tools: [{ type: 'function', function: { name: 'wait', parameters: { type: 'object', properties: {} } } }],
  tool_choice: 'none',
};

interface ConnectedModel {
  ask: Model;
  test(): Promise<ConnectionFault | null>;
}

/** The `openai` package is loaded only for the first call. */
function connectModel(config: Config, sql: Sql, variables: Variables, report: Report): ConnectedModel {
  const { OPENAI_API_KEY: apiKey, OPENAI_MODEL: model = DEFAULT_MODEL } = variables;
  const baseURL = config.OPENAI_BASE_URL;
  let client: Promise<OpenAI> | undefined;
  // OpenAI's reasoning models take tools only with reasoning off. Other models refuse the parameter itself.
  let knowsReasoning = true;

  async function send(request: Request, signal: AbortSignal): Promise<unknown> {
    // The rules answer at once, which serves a waiting visitor better than a retry.
    client ??= import('openai').then(
      (sdk) => new sdk.OpenAI({ apiKey, baseURL, maxRetries: 0, logLevel: 'off' }),
    );
    const effort = knowsReasoning ? ({ reasoning_effort: 'none' } as const) : null;
    const body = { ...request, ...effort, model, max_completion_tokens: MAX_OUTPUT_TOKENS };
    try {
      return await (await client).chat.completions.create(body, { signal });
    } catch (error) {
      const { data } = refusal.safeParse(error);
      if (!effort || data?.status !== 400 || !data.message.includes('reasoning_effort')) throw error;
      knowsReasoning = false;
      return send(request, signal);
    }
  }

  async function complete(request: Request, signal: AbortSignal): Promise<z.infer<typeof completion>> {
    return completion.parse(await send(request, signal));
  }

  const ask: Model = async (request, signal) => {
    signal.throwIfAborted();
    const day = dayOf(new Date());
    const reserved =
      Math.ceil(Buffer.byteLength(JSON.stringify(request)) / BYTES_PER_TOKEN) + MAX_OUTPUT_TOKENS;
    if (!(await reserveTokens(sql, day, reserved, config.OPENAI_DAILY_TOKENS)))
      throw new UnusableAnswer("The day's tokens are spent");

    // A refusal costs nothing. A call that got no answer may have been charged, so it keeps its reservation.
    const { choices, usage } = await complete(request, signal).catch(async (error: unknown) => {
      report(faultOf(error));
      if (refusal.safeParse(error).success) await settleTokens(sql, day, reserved, 0);
      throw error;
    });
    report(null);
    await settleTokens(sql, day, reserved, usage?.total_tokens ?? reserved);
    return choices[0];
  };
  return { ask, test: () => complete(TEST_REQUEST, AbortSignal.timeout(TEST_MS)).then(() => null, faultOf) };
}

export function modelConnector(config: Config, sql: Sql): Connector<'openai', ConnectedModel> {
  return {
    names: ['openai'],
    connect: (_name, variables, report) => connectModel(config, sql, variables, report),
    test: (model) => model.test(),
  };
}
