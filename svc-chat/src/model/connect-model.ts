import { dayOf } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';
import type OpenAI from 'openai';
import { z } from 'zod';
import type { Config } from '../config';
import { reserveTokens, settleTokens } from './daily-budget';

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

/** Null without a key, and then the `openai` package is never loaded. */
export function connectModel(config: Config, sql: Sql): Model | null {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseURL, OPENAI_MODEL: model } = config;
  if (!apiKey) return null;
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

  return async (request, signal) => {
    signal.throwIfAborted();
    const day = dayOf(new Date());
    const reserved =
      Math.ceil(Buffer.byteLength(JSON.stringify(request)) / BYTES_PER_TOKEN) + MAX_OUTPUT_TOKENS;
    if (!(await reserveTokens(sql, day, reserved, config.OPENAI_DAILY_TOKENS)))
      throw new UnusableAnswer("The day's tokens are spent");

    // A refusal costs nothing. A call that got no answer may have been charged, so it keeps its reservation.
    const reply = await send(request, signal).catch(async (error: unknown) => {
      if (refusal.safeParse(error).success) await settleTokens(sql, day, reserved, 0);
      throw error;
    });
    const { choices, usage } = completion.parse(reply);
    await settleTokens(sql, day, reserved, usage?.total_tokens ?? reserved);
    return choices[0];
  };
}
