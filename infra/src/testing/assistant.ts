export { HELD_OUT } from '../evaluation/held-out';
export { judge, putQuestion } from '../evaluation/score';
export { TUNING } from '../evaluation/tuning';
export { startOpenAiStandIn, TOKENS_A_CALL, type Move, type OpenAiStandIn } from '../stand-ins/openai';
