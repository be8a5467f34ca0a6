import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { LOOPBACK } from '../launcher/ports';

const message = z.object({
  role: z.enum(['system', 'user', 'assistant', 'tool']),
  content: z.string().nullish(),
  tool_calls: z.array(z.object({ id: z.string(), type: z.literal('function') })).optional(),
  tool_call_id: z.string().optional(),
});
const tool = z.object({
  type: z.literal('function'),
  function: z.object({ name: z.string(), parameters: z.looseObject({ type: z.literal('object') }) }),
});

/** Strict, as today's models are: they refuse `max_tokens` and `temperature`. */
const completionRequest = z.strictObject({
  model: z.string(),
  messages: z.array(message).min(1),
  tools: z.array(tool),
  tool_choice: z.enum(['auto', 'none']),
  max_completion_tokens: z.int(),
  reasoning_effort: z.string().optional(),
});
export type CompletionRequest = z.infer<typeof completionRequest>;

/** What the model does with one request. Arguments given as a string are sent as they are. */
export type Move =
  | { say: string; finish?: string }
  | { call: [name: string, input: object | string][] }
  | { refuse: number; code: string }
  | { garbage: string }
  | 'hang';

export interface OpenAiStandIn {
  /** For OPENAI_BASE_URL. */
  url: string;
  /** The valid requests since `play`. */
  requests: CompletionRequest[];
  /** An older model refuses `reasoning_effort`. A reasoning one takes tools only when it is `none`. */
  reasons: boolean;
  /** Sets the next moves. The last one repeats. */
  play(...moves: Move[]): void;
  close(): Promise<void>;
}

export const TOKENS_A_CALL = 1000;

function send(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function refuse(response: ServerResponse, status: number, code: string, problem = code): void {
  send(response, status, { error: { message: problem, type: 'invalid_request_error', param: null, code } });
}

function faultOf({ messages, reasoning_effort: effort }: CompletionRequest, reasons: boolean): string | null {
  const called = messages.flatMap(({ tool_calls: calls = [] }) => calls.map(({ id }) => id));
  const answered = messages.flatMap(({ tool_call_id: id }) => id ?? []);
  if (called.join() !== answered.join()) return 'Each tool call needs one tool message';
  if (reasons) return effort === 'none' ? null : "Function tools need reasoning_effort 'none'";
  return effort === undefined ? null : 'Unrecognized request argument: reasoning_effort';
}

function perform(move: Move, { model, messages }: CompletionRequest, response: ServerResponse): void {
  if (move === 'hang') return;
  if ('refuse' in move) return refuse(response, move.refuse, move.code);
  if ('garbage' in move)
    return void response.writeHead(200, { 'content-type': 'text/html' }).end(move.garbage);
  const choice =
    'say' in move
      ? { message: { role: 'assistant', content: move.say }, finish_reason: move.finish ?? 'stop' }
      : {
          message: {
            role: 'assistant',
            content: null,
            tool_calls: move.call.map(([name, input], at) => ({
              id: `call_${messages.length}_${at}`,
              type: 'function',
              function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
            })),
          },
          finish_reason: 'tool_calls',
        };
  const usage = { total_tokens: TOKENS_A_CALL };
  send(response, 200, { object: 'chat.completion', model, choices: [{ index: 0, ...choice }], usage });
}

/** Speaks Chat Completions on loopback. It understands nothing: a test scripts its every move. */
export async function startOpenAiStandIn(key: string): Promise<OpenAiStandIn> {
  let script: Move[] = [];
  const server = createServer((request, response) => {
    void json(request)
      .catch(() => null)
      .then((body) => {
        if (request.url !== '/v1/chat/completions') return refuse(response, 404, 'unknown_url');
        if (request.headers.authorization !== `Bearer ${key}`)
          return refuse(response, 401, 'invalid_api_key');
        const { data, error } = completionRequest.safeParse(body);
        const fault = data ? faultOf(data, standIn.reasons) : error.message;
        if (!data || fault) return refuse(response, 400, 'invalid_request', fault ?? '');
        standIn.requests.push(data);
        perform((script.length > 1 ? script.shift() : script[0]) ?? { say: '' }, data, response);
      });
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  const standIn: OpenAiStandIn = {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/v1`,
    requests: [],
    reasons: true,
    play(...moves) {
      script = moves;
      standIn.requests = [];
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  return standIn;
}
