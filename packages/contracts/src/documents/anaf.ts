import { z } from 'zod';

export const anafService = z
  .enum(['stand_in', 'test', 'production'])
  .describe("A demo's own imitation, or one of ANAF's two");
export type AnafService = z.infer<typeof anafService>;
