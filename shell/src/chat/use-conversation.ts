import type { ChatReply, ChatTurn } from '@rigshop/contracts/chat';
import { ApiFailure, useLanguage } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { useState } from 'react';
import { useChatText } from './texts';

const HISTORY_SENT = 5;

export interface Message extends ChatTurn {
  reply?: ChatReply;
}

interface Conversation {
  messages: Message[];
  isPending: boolean;
  /** Says whether an answer came. */
  ask: (question: string) => Promise<boolean>;
}

/** It lives only in this page's memory. */
export function useConversation(): Conversation {
  const language = useLanguage();
  const t = useChatText();
  const [messages, setMessages] = useState<Message[]>([{ text: t('greeting'), isUser: false }]);
  const [isPending, setPending] = useState(false);

  async function ask(message: string): Promise<boolean> {
    const conversationHistory = messages.slice(-HISTORY_SENT).map(({ reply: _cards, ...said }) => said);
    const asked = [...messages, { text: message, isUser: true }];
    const answer = (text: string, reply?: ChatReply): void =>
      setMessages([...asked, { text, isUser: false, reply }]);
    setMessages(asked);
    setPending(true);
    try {
      const reply = await send(api('POST /chatbot', { body: { message, conversationHistory, language } }));
      if (reply.response) answer(reply.response, reply);
      else answer(t('empty'));
      return Boolean(reply.response);
    } catch (error) {
      answer(t(error instanceof ApiFailure && error.status === 429 ? 'tooFast' : 'failed'));
      return false;
    } finally {
      setPending(false);
    }
  }
  return { messages, isPending, ask };
}
