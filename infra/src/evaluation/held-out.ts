import type { Question } from './question';

/** Model-labelled. Never change a rule to suit one of these. If you must, move them all to the tuning part and write new ones. */
export const HELD_OUT: Question[] = [];
