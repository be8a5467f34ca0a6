import { z } from 'zod';
import { restricted, route, routesOf } from '../route';
import { growing, instant, line, numeric, paging, ron, ronInput, rowId, unlessBlank } from '../wire';

export const MAX_PRICE_RULES = 500;

const rounding = z
  .enum(['none', 'ends_99_bani', 'whole_leu', 'ends_9', 'ends_9_99'])
  .describe('Always upwards. Below 100 lei, `ends_9` gives a whole leu and `ends_9_99` gives ,99');
export type Rounding = z.infer<typeof rounding>;

function percent(least: number, most: number): z.ZodType<number, number | string> {
  const hasTwoDecimals = (value: number): boolean => Number(value.toFixed(2)) === value;
  return numeric(z.number().min(least).max(most).refine(hasTwoDecimals, 'At most two decimals'));
}

const newPriceRule = z.strictObject({
  category: line(60).min(1).nullable().default(null).describe('Its slug. Those inside it are covered too'),
  brand: line(100).min(1).nullable().default(null).describe('In any letter case'),
  markupPercent: percent(-50, 1000).describe('Added to the cost'),
  rounding: rounding.default('none'),
  leastMarginPercent: percent(0, 90).nullable().default(null).describe('Of the price without VAT'),
  leastMargin: numeric(ronInput).nullable().default(null).describe('RON on one unit, without VAT'),
});
export type NewPriceRule = z.infer<typeof newPriceRule>;

const priceRule = restricted(
  'buying.manage',
  z.object({
    id: z.int(),
    category: z.string().nullable(),
    brand: z.string().nullable(),
    markupPercent: z.number(),
    rounding: growing(z.enum(rounding.options)),
    leastMarginPercent: z.number().nullable(),
    leastMargin: ron.nullable(),
  }),
);
export type PriceRule = z.infer<typeof priceRule>;

const waitReason = z
  .enum(['below_cost', 'jump', 'typed'])
  .describe('`typed` is a price that no rule set, or one that is shown as reduced');
export type WaitReason = z.infer<typeof waitReason>;

const margin = {
  margin: ron.describe('On one unit, without VAT'),
  marginPercent: z.number().describe('Of the price without VAT'),
};

const priceMove = {
  productId: z.int(),
  name: z.string(),
  sku: z.string().nullable(),
  priceBefore: ron,
  price: ron,
  cost: ron.describe('The offer with its green stamp, or the units on the shelf if they cost more'),
  ...margin,
};

const previewedPrice = z.object({
  ...priceMove,
  reason: growing(waitReason).nullable().describe('Why it would wait for approval. Null when it would not'),
});
export type PreviewedPrice = z.infer<typeof previewedPrice>;

const ruleChange = z
  .strictObject({ save: newPriceRule.optional(), remove: rowId.optional() })
  .refine(({ save, remove }) => !save !== !remove, { path: ['save'], message: 'Send either save or remove' });
export type RuleChange = z.infer<typeof ruleChange>;

const rulePreview = restricted(
  'buying.manage',
  z.object({
    replaces: z.boolean().describe('There is a rule for this category and brand already'),
    raised: z.int(),
    lowered: z.int(),
    waiting: z.int(),
    unchanged: z.int(),
    withoutOffer: z.int().describe('Covered by the rule, but with no fresh offer'),
    prices: z.array(previewedPrice).describe('A page of those that change or wait, the largest step first'),
  }),
);
export type RulePreview = z.infer<typeof rulePreview>;

export const repriced = z.object({
  changed: z.int(),
  waiting: z.int().describe('Newly waiting for approval'),
});
export type Repriced = z.infer<typeof repriced>;

const priceProposal = restricted(
  'buying.manage',
  z.object({ id: z.int(), ...priceMove, reason: growing(waitReason), proposedAt: instant }),
);
export type PriceProposal = z.infer<typeof priceProposal>;

const byReason = { reason: unlessBlank(waitReason.optional()) };
const proposalQuery = paging.extend(byReason);
export type ProposalQuery = z.infer<typeof proposalQuery>;

const decision = z.enum(['approve', 'reject']);
const decisionOnAll = z.strictObject({
  decision,
  upToId: rowId.describe('The `newestId` that the owner saw. What was proposed since goes on waiting'),
  ...byReason,
});
export type DecisionOnAll = z.infer<typeof decisionOnAll>;

const pricingSummary = z.object({
  maxJumpPercent: z.int().describe('A larger step, up or down, waits for approval'),
  waiting: z.int(),
  newestId: z.int().nullable().describe('Of the prices that wait'),
});
export type PricingSummary = z.infer<typeof pricingSummary>;

const productCosting = restricted(
  'buying.manage',
  z.object({
    unitCost: ron.nullable().describe('The moving average, net of VAT. Null while unknown'),
    isFromReceipts: z.boolean().describe('Goods receipts have given it a cost'),
    stockValue: ron.nullable(),
    costNote: z.string().nullable().describe('What an earlier import had left among its specifications'),
    margin: margin.margin.nullable().describe("At today's price and `unitCost`"),
    marginPercent: margin.marginPercent.nullable(),
    keptOut: z.boolean().describe('No rule changes its price'),
    rule: priceRule.nullable(),
    offerCost: ron.nullable().describe('Of the best fresh offer'),
    rulePrice: ron.nullable().describe('What the rule makes of that offer'),
  }),
);
export type ProductCosting = z.infer<typeof productCosting>;

const byId = z.object({ id: rowId });
const permission = 'buying.manage';

export const pricingRoutes = routesOf('catalog', ['buying', 'products'], {
  summary: route('GET /api/admin/pricing', {
    permission,
    summary: 'Read the largest step that needs no approval, and count the prices that wait',
    reply: pricingSummary,
  }),
  setJump: route('PUT /api/admin/pricing', {
    permission,
    summary: 'Set the largest step that needs no approval. With 0, every change waits',
    body: z.strictObject({ maxJumpPercent: numeric(z.int().min(0).max(100)) }),
  }),
  rules: route('GET /api/admin/price-rules', {
    permission,
    summary: 'List the price rules, the most specific first',
    query: paging,
    reply: z.array(priceRule),
  }),
  rule: route('GET /api/admin/price-rules/:id', {
    permission,
    summary: 'Read a price rule',
    params: byId,
    reply: priceRule,
  }),
  preview: route('POST /api/admin/price-rules/preview', {
    topics: [],
    permission,
    summary: 'Say what saving or removing a rule would do to the prices, and change nothing',
    query: paging,
    body: ruleChange,
    reply: rulePreview,
  }),
  saveRule: route('PUT /api/admin/price-rules', {
    permission,
    summary: 'Save the one rule for a category and a brand, and reprice its products',
    body: newPriceRule,
    reply: repriced,
  }),
  removeRule: route('DELETE /api/admin/price-rules/:id', {
    permission,
    summary: 'Remove a rule. Its products follow the next one that covers them, or keep their prices',
    params: byId,
    reply: repriced,
  }),
  proposals: route('GET /api/admin/price-proposals', {
    permission,
    summary: 'List the prices that wait for approval, the largest step first',
    query: proposalQuery,
    reply: z.array(priceProposal),
  }),
  decide: route('POST /api/admin/price-proposals/:id/decision', {
    permission,
    summary: 'Approve or reject one price. If its price, cost or rule has changed since, the answer is a 409',
    params: byId,
    body: z.strictObject({ decision }),
  }),
  decideAll: route('POST /api/admin/price-proposals/decisions', {
    permission,
    summary: 'Approve or reject all the prices that wait, but for those that have changed since',
    body: decisionOnAll,
    reply: z.object({ decided: z.int(), outdated: z.int() }),
  }),
  costing: route('GET /api/admin/products/:id/costing', {
    permission,
    summary: "Read a product's cost, stock value, margin and price rule",
    params: byId,
    reply: productCosting,
  }),
  setCost: route('PUT /api/admin/products/:id/cost', {
    permission,
    summary: 'Say what one unit costs. It revalues the shelf from now on, and no earlier sale',
    params: byId,
    body: z.strictObject({ unitCost: numeric(ronInput.positive()).describe('Net of VAT') }),
  }),
  keepOut: route('PUT /api/admin/products/:id/pricing', {
    permission,
    summary: 'Keep a product out of the price rules, or let it back in',
    params: byId,
    body: z.strictObject({ keptOut: z.boolean() }),
  }),
  takeRulePrice: route('POST /api/admin/products/:id/rule-price', {
    permission,
    summary: "Give a product its rule's price, which it then follows. If that is no longer `price`, a 409",
    params: byId,
    body: z.strictObject({ price: numeric(ronInput) }),
  }),
});
