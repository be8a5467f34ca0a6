import type { Schema } from '@rigshop/service-kit/database';
import { connections } from './migrations/connections';
import { Initial1798156800000 } from './migrations/initial';

/** A count for each day and the model's key are kept. No word of a conversation is. */
export const schema: Schema = { entities: [], migrations: [Initial1798156800000, connections] };
