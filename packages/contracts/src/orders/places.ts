import { z } from 'zod';
import { route, routesOf } from '../route';
import { line, numeric, paging, unlessBlank } from '../wire';
import { courierName } from './awbs';
import { chosenLocker } from './details';

export const lockerId = line(100).nullish().describe('An `id` of GET /api/lockers, for the method `locker`');

export const locker = chosenLocker.extend({ address: z.string() });
export type Locker = z.infer<typeof locker>;

const lockerBox = z.object({ grams: z.int(), length: z.number(), width: z.number(), height: z.number() });
export type LockerBox = z.infer<typeof lockerBox>;

export const lockerOffer = z.object({
  problem: z
    .enum(['no_lockers', 'too_big'])
    .nullable()
    .describe('Why none is offered: no connected courier has any, or the cart fits in none'),
  box: lockerBox.describe('The packed cart, as GET /api/lockers takes it'),
  chosen: locker
    .extend({ fits: z.boolean(), takesRamburs: z.boolean().describe('Of this total') })
    .nullable()
    .describe('Null with no `lockerId`, or an unknown one'),
});
export type LockerOffer = z.infer<typeof lockerOffer>;

const size = unlessBlank(numeric(z.number().min(0).max(1e12)).optional());

const lockerQuery = paging.extend({
  search: line(100).default('').describe("Words of a town, a street or a locker's name, in any order"),
  courier: unlessBlank(courierName.optional()),
  grams: size.describe('With the three sides, leaves out the lockers that this box does not fit'),
  length: size.describe('In centimetres'),
  width: size,
  height: size,
  ramburs: size.describe('In RON. Leaves out the lockers where it cannot be paid'),
});
export type LockerQuery = z.infer<typeof lockerQuery>;

const townQuery = paging.extend({
  county: line(50).min(1).describe('Its name or its code'),
  search: line(50).default('').describe('How the name begins'),
});
export type TownQuery = z.infer<typeof townQuery>;

export const placeRoutes = routesOf('orders', [], {
  lockers: route('GET /api/lockers', {
    access: 'public',
    summary: "Search the connected couriers' lockers. A town's own come first",
    query: lockerQuery,
    reply: z.array(locker),
  }),
  towns: route('GET /api/towns', {
    access: 'public',
    summary: "Suggest a county's towns from the connected couriers' lists. An order takes any other too",
    query: townQuery,
    reply: z.array(z.object({ name: z.string() })),
  }),
});
