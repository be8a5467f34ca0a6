import type { Product, Service } from '@rigshop/contracts/catalog';
import type { ChatLink, ChatTurn } from '@rigshop/contracts/chat';

/** The browser sends all of it, the assistant's own turns included, so none of it is trusted. */
export interface Conversation {
  message: string;
  history: ChatTurn[];
}

export interface Answer {
  text: string;
  products?: Product[];
  services?: Service[];
  links?: ChatLink[];
}

/** What the visitor said before, latest first. */
export function earlierQuestions({ history }: Conversation): string[] {
  return history.flatMap(({ isUser, text }) => (isUser ? [text] : [])).toReversed();
}
