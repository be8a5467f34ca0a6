import type { Operations } from '@rigshop/service-kit/operations';
import { tables } from './db/tables';

export const chat = { tables } satisfies Operations;
