import {
  buildRoutes,
  buildSlot,
  productRoutes,
  serviceRoutes,
  settingsRoutes,
  type Build,
  type BuildChoice,
  type BuildSlot,
  type BuildSuggestion,
  type Product,
  type ProductQuery,
  type Service,
  type Settings,
} from '@rigshop/contracts/catalog';
import { orderRoutes, workshopRoutes, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { addDays, dayOf, type Day } from '@rigshop/romania/calendar';
import type { Client } from '@rigshop/service-kit/client';
import { unlessNotFound } from '@rigshop/service-kit/errors';

const DAYS_SEARCHED = 10;

export interface ProductSearch {
  search?: string;
  category?: string;
  minPrice?: number;
  maxPrice?: number;
  sort?: ProductQuery['sort'];
  /** Only to tell a visitor that what they named is sold out. */
  soldOutToo?: boolean;
  limit: number;
}

interface Visit {
  language: Language;
  /** From the visitor's signed cookie, latest first. Nothing that is said in the chat adds to it. */
  heldOrders: string[];
  now: Date;
}

/** All that either assistant can do, for one visitor and one question. It only reads, and keeps nothing for the next. */
export interface Shop extends Omit<Visit, 'heldOrders'> {
  settings(): Promise<Settings>;
  searchProducts(search: ProductSearch): Promise<Product[]>;
  /** Those that are on sale, in the order asked for. */
  readProducts(ids: number[]): Promise<Product[]>;
  listServices(): Promise<Service[]>;
  /** The free starting times of the first day that has any. */
  freeSlots(serviceId: number, from?: Day): Promise<string[]>;
  checkBuild(parts: Product[]): Promise<Build>;
  /** The parts for a slot, judged against one other part. Those that fit come first. */
  choicesBeside(part: Product, slot: BuildSlot): Promise<BuildChoice[]>;
  suggestBuild(budget: number): Promise<BuildSuggestion>;
  /** The latest order when none is named. Null for another visitor's, just as for one that does not exist. */
  readOrder(orderId?: string): Promise<OrderSnapshot | null>;
}

export function openShop(
  { catalog, orders }: { catalog: Client; orders: Client },
  { language, heldOrders, now }: Visit,
): Shop {
  let settings: Promise<Settings> | undefined;
  const query = (values: Record<string, string | number | boolean | undefined>): Record<string, string> =>
    Object.fromEntries(
      Object.entries({ ...values, lang: language }).flatMap(([name, value]) =>
        value === undefined ? [] : [[name, String(value)]],
      ),
    );

  return {
    language,
    now,
    settings: () => (settings ??= catalog(settingsRoutes.read)),
    searchProducts: ({ soldOutToo, minPrice, maxPrice, ...search }) =>
      catalog(productRoutes.list, {
        query: query({
          ...search,
          minPrice: minPrice?.toFixed(2),
          maxPrice: maxPrice?.toFixed(2),
          inStock: soldOutToo ? undefined : true,
        }),
      }),
    async readProducts(ids) {
      const read = (id: number): Promise<Product | null> =>
        catalog(productRoutes.read, { params: { id: String(id) }, query: query({}) }).catch(unlessNotFound);
      return (await Promise.all(ids.map(read))).filter((product) => product !== null);
    },
    listServices: () => catalog(serviceRoutes.list, { query: query({}) }),
    async freeSlots(serviceId, from = dayOf(now)) {
      for (let ahead = 0; ahead < DAYS_SEARCHED; ahead++) {
        const slots = await orders(workshopRoutes.slots, {
          query: query({ serviceId, date: addDays(from, ahead) }),
        });
        const starts = slots.filter(({ free }) => free > 0).map(({ start }) => start);
        if (starts.length > 0) return starts;
      }
      return [];
    },
    checkBuild(parts) {
      const ids = buildSlot.options.map(
        (slot) => [slot, parts.find((part) => part.attributes?.kind === slot)?.id] as const,
      );
      return catalog(buildRoutes.check, { query: query(Object.fromEntries(ids)) });
    },
    choicesBeside: ({ id, attributes }, slot) =>
      catalog(buildRoutes.choices, { query: query({ slot, [String(attributes?.kind)]: id }) }),
    suggestBuild: (budget) => catalog(buildRoutes.suggest, { query: query({ budget: budget.toFixed(2) }) }),
    async readOrder(orderId = heldOrders[0]) {
      if (orderId === undefined || !heldOrders.includes(orderId)) return null;
      return orders(orderRoutes.snapshot, { params: { orderId } }).catch(unlessNotFound);
    },
  };
}
