import type { Attributes, BuildSlot } from '@rigshop/contracts/catalog';
import { minus, ONE_BAN, plus, sum, toBani, type Bani } from '@rigshop/money';
import { partsOf, withPart, type Parts } from './parts';
import { judgeFit, judgeGaps, worstOf } from './rules';

/** A part that is on sale and in stock. */
export interface Offer {
  id: number;
  price: Bani;
  attributes: Attributes;
}

/** Counts down the checks that one search may still make, so that no catalogue can hold up the service. */
interface Effort {
  left: number;
}

const MAX_CHECKS = 150_000;
const MAX_CORE_CHOICES = 24;
const AROUND_THE_CORE: BuildSlot[] = ['motherboard', 'case', 'psu', 'cooler', 'memory', 'drive'];

/** What is left of a budget goes on these, in this order. */
const UPGRADES: ((part: Attributes) => boolean)[] = [
  (part) => part.kind === 'memory' && (part.memoryGb ?? 0) >= 32 && part.sticks === 2,
  (part) => part.kind === 'drive' && part.driveFormat === 'M.2 2280' && (part.capacityGb ?? 0) >= 1000,
  (part) => part.kind === 'cooler',
  (part) => part.kind === 'drive' && part.driveFormat === 'M.2 2280' && (part.capacityGb ?? 0) >= 2000,
];

export function totalOf(offers: Offer[]): Bani {
  return sum(offers.map(({ price }) => price));
}

function isCompatible(parts: Parts, { attributes }: Offer): boolean {
  return worstOf(judgeFit(withPart(parts, attributes))) === 'fits';
}

/** Fit for games: a PC is not made cheap with 8 GB of memory or a hard disk, while there is another way. */
function meetsMinimum({ attributes: part }: Offer): boolean {
  if (part.kind === 'memory') return (part.memoryGb ?? 0) >= 16;
  return part.kind !== 'drive' || (part.driveFormat !== '3.5"' && (part.capacityGb ?? 0) >= 480);
}

/** The cheapest way to take one part from each shelf, within `limit` for the whole PC. Shelves are in price order. */
function complete(chosen: Offer[], shelves: Offer[][], limit: Bani, effort: Effort): Offer[] | null {
  if (shelves.length === 0) return totalOf(chosen) <= limit ? chosen : null;
  const parts = partsOf(chosen);
  effort.left -= sum(shelves.map(({ length }) => length));
  const [shelf = [], ...later] = shelves.map((each) => each.filter((offer) => isCompatible(parts, offer)));
  if (later.some(({ length }) => length === 0)) return null;
  const floor = totalOf([...chosen, ...later.flatMap((each) => each.slice(0, 1))]);

  let best: Offer[] | null = null;
  for (const offer of shelf) {
    const ceiling: Bani = best ? minus(totalOf(best), ONE_BAN) : limit;
    if (floor + offer.price > ceiling || effort.left <= 0) break;
    best = complete([...chosen, offer], later, ceiling, effort) ?? best;
  }
  return best;
}

/** The cheapest offer of each chip, and of those an even spread over the prices. */
function coreChoices(shelf: Offer[]): Offer[] {
  const chipOf = ({ id, attributes: part }: Offer): string =>
    part.kind === 'gpu' && part.gpuChip ? `${part.gpuChip} ${part.videoMemoryGb}` : String(id);
  const distinct = [...new Map(shelf.toReversed().map((offer) => [chipOf(offer), offer])).values()];
  const step = Math.ceil(distinct.length / MAX_CORE_CHOICES);
  return distinct.toSorted((a, b) => a.price - b.price).filter((_offer, at) => at % step === 0);
}

/**
 * The shop has no benchmarks, so price stands for strength. The card counts most,
 * and a processor counts only up to what that card can use.
 */
function strength([cpu, gpu]: Offer[]): number {
  const cpuPrice = cpu?.price ?? 0;
  return gpu ? gpu.price + Math.min(cpuPrice, gpu.price * 0.6) / 2 : -1 / (1 + cpuPrice);
}

function shelvesOf(stock: Offer[]): (slot: BuildSlot) => Offer[] {
  const inPriceOrder = stock.toSorted((a, b) => a.price - b.price || a.id - b.id);
  return (slot) => inPriceOrder.filter(({ attributes }) => attributes.kind === slot);
}

/** Each processor with each card, and alone where it has graphics of its own, with the shelves that complete them. */
function cores(stock: Offer[]): { core: Offer[]; shelves: Offer[][] }[] {
  const shelf = shelvesOf(stock);
  const cards = coreChoices(shelf('gpu'));
  return coreChoices(shelf('cpu')).flatMap((cpu) => {
    const parts = partsOf([cpu]);
    const lacking = judgeGaps(parts).flatMap(({ outcome, slots }) => (outcome === 'fits' ? [] : slots));
    const shelves = AROUND_THE_CORE.filter((slot) => slot !== 'cooler' || lacking.includes(slot)).map(
      (slot) => shelf(slot).filter((offer) => isCompatible(parts, offer)),
    );
    const withCards = cards.map((card) => [cpu, card]);
    return (lacking.includes('gpu') ? withCards : [...withCards, [cpu]]).map((core) => ({ core, shelves }));
  });
}

function lowestTotal({ core, shelves }: { core: Offer[]; shelves: Offer[][] }): Bani {
  return plus(totalOf(core), ...shelves.map(([first]) => first?.price ?? toBani(Infinity)));
}

function strongest(stock: Offer[], budget: Bani): Offer[] | null {
  const effort = { left: MAX_CHECKS };
  const affordable = cores(stock)
    .filter((each) => lowestTotal(each) <= budget)
    .toSorted((a, b) => strength(b.core) - strength(a.core) || lowestTotal(a) - lowestTotal(b));
  for (const { core, shelves } of affordable) {
    const build = effort.left > 0 && complete(core, shelves, budget, effort);
    if (build) return build;
  }
  return null;
}

function upgrade(build: Offer[], stock: Offer[], budget: Bani): Offer[] {
  const inPriceOrder = stock.toSorted((a, b) => a.price - b.price);
  return UPGRADES.reduce((current, isBetter) => {
    if (current.some(({ attributes }) => isBetter(attributes))) return current;
    const better = inPriceOrder.find(
      (offer) => isBetter(offer.attributes) && isCompatible(partsOf(current), offer),
    );
    if (!better) return current;
    const next = [...current.filter(({ attributes }) => attributes.kind !== better.attributes.kind), better];
    return totalOf(next) <= budget ? next : current;
  }, build);
}

/** A complete PC within the budget, on which every rule says 'fits'. */
export function suggestBuild(stock: Offer[], budget: Bani): Offer[] | null {
  const build = strongest(stock.filter(meetsMinimum), budget) ?? strongest(stock, budget);
  return build && upgrade(build, stock, budget);
}

export function cheapestBuild(stock: Offer[]): Offer[] | null {
  const effort = { left: MAX_CHECKS };
  let best: Offer[] | null = null;
  for (const each of cores(stock).toSorted((a, b) => lowestTotal(a) - lowestTotal(b) || 0)) {
    const limit: Bani = best ? minus(totalOf(best), ONE_BAN) : toBani(Number.MAX_SAFE_INTEGER);
    if (lowestTotal(each) > limit || effort.left <= 0) break;
    best = complete(each.core, each.shelves, limit, effort) ?? best;
  }
  return best;
}
