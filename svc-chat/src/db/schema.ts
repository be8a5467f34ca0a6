import type { Schema } from '@rigshop/service-kit/database';
import { Initial1798156800000 } from './migrations/initial';

/** One count a day is all that is kept. No word of a conversation is. */
export const schema: Schema = { entities: [], migrations: [Initial1798156800000] };
