import type { Build, Product, Service } from '@rigshop/contracts/catalog';
import type { ChatLink } from '@rigshop/contracts/chat';
import { formatDateTime } from '@rigshop/romania/dates';
import { ApiError } from '@rigshop/service-kit/errors';
import type OpenAI from 'openai';
import { z } from 'zod';
import type { Answer } from '../conversation';
import { CATEGORY_WORDS } from '../reading/vocabulary';
import { describeOrder } from '../shop/order-status';
import { describePolicy, TOPICS } from '../shop/policies';
import type { Shop } from '../shop/shop';
import { comparisonLink, linkTo } from '../shop/links';

const RESULTS = 6;
const SUMMARY_LENGTH = 300;

/** One question's tool calls. A card or a link can only be of something that they really returned. */
export interface ToolResults {
  shop: Shop;
  /** The visitor's own budget in RON, which no argument can raise. */
  budget: number | undefined;
  products: Map<number, Product>;
  services: Map<number, Service>;
  links: ChatLink[];
}

interface Tool {
  description: string;
  parameters: z.ZodType;
  run(results: ToolResults, given: unknown): Promise<unknown>;
}

function tool<T>(
  description: string,
  parameters: z.ZodType<T>,
  run: (results: ToolResults, input: T) => Promise<unknown>,
): Tool {
  return { description, parameters, run: (results, given) => run(results, parameters.parse(given)) };
}

function present(results: ToolResults, product: Product): object {
  results.products.set(product.id, product);
  const { id, name, price, availability, shortDescription, description, specifications, attributes } =
    product;
  const summary = (shortDescription || description).slice(0, SUMMARY_LENGTH);
  return {
    id,
    name,
    price,
    availability: product.supplierDays ? 'in_supplier_stock' : availability,
    summary,
    specifications,
    attributes,
    warrantyMonths: product.warrantyMonths,
  };
}

function presentBuild(
  results: ToolResults,
  { parts, findings, verdict, missing, total, power, assembly, path }: Build,
): object {
  results.links.push(linkTo('/builder', results.shop.language, path));
  for (const { product } of parts) results.products.set(product.id, product);
  return {
    parts: parts.map(({ product: { id, name, price, availability } }) => ({ id, name, price, availability })),
    findings: findings.map((finding) => `${finding.verdict}: ${finding.reason}`),
    assemblyPrice: assembly?.price,
    verdict,
    missing,
    total,
    power,
  };
}

function withLinks(results: ToolResults, { text, links = [] }: Answer): string {
  results.links.push(...links);
  return text;
}

const id = z.int().min(1).max(999_999_999);
const amount = z.number().positive().max(1_000_000).describe('In lei');

const TOOLS: Record<string, Tool> = {
  search_products: tool(
    'Find products that are in stock. Every word of the query must match, so keep it to a model or a feature.',
    z.object({
      query: z.string().max(200).nullish(),
      category: z.enum(Object.keys(CATEGORY_WORDS)).nullish(),
      maxPrice: amount.nullish(),
      sort: z.enum(['default', 'price-asc', 'price-desc']).nullish(),
    }),
    async (results, { query, category, maxPrice, sort }) => {
      const limits = [maxPrice, results.budget].filter((limit) => typeof limit === 'number');
      const products = await results.shop.searchProducts({
        search: query ?? undefined,
        category: category ?? undefined,
        maxPrice: limits.length > 0 ? Math.min(...limits) : undefined,
        sort: sort ?? (limits.length > 0 ? 'price-desc' : 'default'),
        limit: RESULTS,
      });
      return products.map((product) => present(results, product));
    },
  ),
  compare_products: tool(
    'Read products side by side.',
    z.object({ ids: z.array(id).min(1).max(4) }),
    async (results, { ids }) => {
      const products = await results.shop.readProducts(ids);
      if (products.length > 1) results.links.push(comparisonLink(products, results.shop.language));
      return products.map((product) => present(results, product));
    },
  ),
  list_services: tool(
    "List the workshop's services, each with its starting price.",
    z.object({}),
    async (results) => {
      const services = await results.shop.listServices();
      for (const service of services) results.services.set(service.id, service);
      return services.map(({ id: serviceId, name, description, price }) => ({
        id: serviceId,
        name,
        description,
        price,
      }));
    },
  ),
  find_free_slots: tool(
    'Find the free starting times of the first day that has any, in Bucharest time. It books nothing.',
    z.object({ serviceId: id, from: z.iso.date().nullish() }),
    async ({ shop }, { serviceId, from }) =>
      (await shop.freeSlots(serviceId, from ?? undefined)).map((start) =>
        formatDateTime(start, shop.language),
      ),
  ),
  shop_policy: tool(
    "Read the shop's terms or details on one topic.",
    z.object({ topic: z.enum(TOPICS) }),
    async (results, { topic }) =>
      withLinks(results, describePolicy(topic, await results.shop.settings(), results.shop.language)),
  ),
  check_build: tool(
    'Check whether parts fit each other, one of each kind. An unknown verdict is not a fit.',
    z.object({ productIds: z.array(id).min(1).max(8) }),
    async (results, { productIds }) =>
      presentBuild(results, await results.shop.checkBuild(await results.shop.readProducts(productIds))),
  ),
  suggest_build: tool(
    'Get a compatible list of parts in stock for a budget.',
    z.object({ budget: amount }),
    async (results, { budget }) => {
      const { build, cheapest } = await results.shop.suggestBuild(
        Math.min(budget, results.budget ?? Infinity),
      );
      return build ? presentBuild(results, build) : { build, cheapest };
    },
  ),
  order_status: tool(
    "Read the status of one of this visitor's own orders: the latest, unless a number is given.",
    z.object({ orderNumber: z.string().max(20).nullish() }),
    async (results, { orderNumber }) => {
      const order = await results.shop.readOrder(orderNumber?.replace(/[#\s]/g, '') || undefined);
      return withLinks(results, describeOrder(order, results.shop.language));
    },
  ),
};

export const TOOL_DEFINITIONS: OpenAI.ChatCompletionTool[] = Object.entries(TOOLS).map(
  ([name, { description, parameters }]) => {
    const { $schema: _dialect, ...schema } = z.toJSONSchema(parameters, { io: 'input' });
    return { type: 'function', function: { name, description, parameters: schema } };
  },
);

/** Answers in JSON. A bad call gets an error that the model can act on. */
export async function runTool(
  results: ToolResults,
  call: { name: string; arguments: string },
): Promise<string> {
  const chosen = Object.hasOwn(TOOLS, call.name) ? TOOLS[call.name] : undefined;
  if (!chosen) return JSON.stringify({ error: 'There is no such tool' });
  try {
    return JSON.stringify(await chosen.run(results, JSON.parse(call.arguments || '{}')));
  } catch (error) {
    if (error instanceof z.ZodError) return JSON.stringify({ error: z.prettifyError(error) });
    if (error instanceof SyntaxError) return JSON.stringify({ error: 'The arguments are not JSON' });
    if (error instanceof ApiError) return JSON.stringify({ error: error.message });
    throw error;
  }
}
