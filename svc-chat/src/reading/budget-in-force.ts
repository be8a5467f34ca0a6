import { earlierQuestions, type Conversation } from '../conversation';
import { readBudget } from './read-budget';
import { readQuestion } from './read-question';

/** The latest budget in RON. It lasts through follow-ups, until the visitor asks for another kind of product or names a model. */
export function budgetInForce(conversation: Conversation, eurPerRon: number): number | undefined {
  let wanted: string | undefined;
  for (const text of [conversation.message, ...earlierQuestions(conversation)]) {
    const { most, least, rest } = readBudget(text, eurPerRon);
    const { category, keywords, asks } = readQuestion(rest);
    if (wanted && category && category !== wanted) return undefined;
    if (most !== undefined) return most;
    if (least !== undefined || asks.has('compare') || keywords.some((word) => /\d{3}/.test(word)))
      return undefined;
    wanted ??= category;
  }
  return undefined;
}
