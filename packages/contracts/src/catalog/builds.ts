import { z } from 'zod';
import { route, routesOf } from '../route';
import { numeric, paging, ron, ronInput, rowId, text, unlessBlank } from '../wire';
import { inLanguage } from './browsing';
import { product } from './products';

export const buildSlot = z
  .enum(['cpu', 'motherboard', 'memory', 'gpu', 'drive', 'psu', 'case', 'cooler'])
  .describe("The `kind` in a part's attributes");
export type BuildSlot = z.infer<typeof buildSlot>;

const chosenId = unlessBlank(rowId.optional());

/** A build is no more than the ids of its parts, so its link needs nothing stored. */
const selection = inLanguage.extend({
  cpu: chosenId,
  motherboard: chosenId,
  memory: chosenId,
  gpu: chosenId,
  drive: chosenId,
  psu: chosenId,
  case: chosenId,
  cooler: chosenId,
});
export type BuildSelection = Partial<Record<BuildSlot, number>>;

const verdict = z
  .enum(['fits', 'unknown', 'warning', 'does_not_fit'])
  .describe('`unknown`: a value that a rule needs is missing. It never passes for a fit');
export type Verdict = z.infer<typeof verdict>;

const finding = z.object({
  rule: z.string(),
  verdict,
  note: z.boolean().describe('It fits, and there is something worth knowing'),
  slots: z.array(buildSlot),
  reason: z.string(),
});
export type Finding = z.infer<typeof finding>;

const choice = z.object({ slot: buildSlot, product, verdict, findings: z.array(finding) });
export type BuildChoice = z.infer<typeof choice>;

export const build = z.object({
  parts: z.array(choice),
  findings: z.array(finding),
  verdict: z.enum([...verdict.options, 'incomplete']),
  missing: z.array(buildSlot).describe('What the PC cannot run without'),
  unavailable: z.array(buildSlot).describe('The id given is not on sale, or is another kind of part'),
  total: ron.describe('Of the parts, without assembly or delivery'),
  totalAssembled: ron.describe('The same with `assembly`'),
  power: z
    .object({ peakW: z.int(), recommendedW: z.int() })
    .nullable()
    .describe('An estimate. Null without a processor, or when a draw is unknown'),
  assembly: product.nullable().describe('Ordered like any product. Null when it is not on sale'),
  path: z.string().describe('Opens this build in the builder'),
});
export type Build = z.infer<typeof build>;

const suggestion = z.object({
  build: build.nullable().describe('Null when the budget buys no complete PC'),
  cheapest: ron.nullable().describe('With no build: the least that one costs, if the stock allows any'),
});
export type BuildSuggestion = z.infer<typeof suggestion>;

const publicRead = { access: 'public', cache: 'catalogue' } as const;

export const buildRoutes = routesOf('catalog', ['products'], {
  check: route('GET /api/builds/check', {
    ...publicRead,
    summary: 'Price a build, and check whether its parts fit each other',
    query: selection,
    reply: build,
  }),
  choices: route('GET /api/builds/choices', {
    ...publicRead,
    summary:
      'List the parts for one slot, each judged against the rest of the build. Those that fit come first',
    query: selection.extend({ ...paging.shape, slot: buildSlot, search: text(200).optional() }),
    reply: z.array(choice),
  }),
  suggest: route('GET /api/builds/suggestion', {
    ...publicRead,
    summary: 'Suggest a build that is in stock, passes every rule and keeps to a budget',
    query: inLanguage.extend({ budget: numeric(ronInput) }),
    reply: suggestion,
  }),
});
