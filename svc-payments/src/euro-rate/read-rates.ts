import { day } from '@rigshop/contracts/wire';
import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  processEntities: false,
  parseTagValue: false,
  isArray: (name) => name === 'Cube' || name === 'Rate',
});

const rate = z.object({
  currency: z.string(),
  multiplier: z.string().default('1'),
  '#text': z.string().default(''),
});
const rates = z.object({
  DataSet: z.object({ Body: z.object({ Cube: z.array(z.object({ date: day, Rate: z.array(rate) })) }) }),
});

/** The newest euro rate in the National Bank's XML. A figure that no euro could cost is a fault, not a rate. */
export function readEuroRate(xml: string): { eurPerRon: number; euroRateDate: string } {
  const days = rates.safeParse(parser.parse(xml)).data?.DataSet.Body.Cube ?? [];
  const newest = days.toSorted((a, b) => a.date.localeCompare(b.date)).at(-1);
  const euro = newest?.Rate.find(({ currency }) => currency === 'EUR');
  const lei = Number(euro?.['#text']) / Number(euro?.multiplier);
  if (!newest || !(lei >= 2 && lei <= 20))
    throw new Error("The National Bank's file holds no readable euro rate");
  return { eurPerRon: Number((1 / lei).toFixed(6)), euroRateDate: newest.date };
}
