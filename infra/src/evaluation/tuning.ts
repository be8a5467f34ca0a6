import type { Question } from './question';
import { TUNING_EN } from './tuning-en';
import { TUNING_RO } from './tuning-ro';

/** Model-labelled. The rules may be changed to suit these. */
export const TUNING: Question[] = [...TUNING_RO, ...TUNING_EN];
