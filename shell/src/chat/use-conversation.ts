import type { ChatReply } from '@rigshop/contracts/chat';
import { ApiFailure, useLanguage } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { useState } from 'react';
import { useChatText } from './texts';

const HISTORY_SENT = 5;

export interface Message {
  id: string;
  text: string;
  isUser: boolean;
  timestamp: string;
  reply?: ChatReply;
}

interface Conversation {
  messages: Message[];
  isPending: boolean;
  /** Says whether an answer came. */
  ask: (question: string) => Promise<boolean>;
}

function append(messages: Message[], text: string, isUser: boolean, reply?: ChatReply): Message[] {
  return [
    ...messages,
    { id: String(messages.length + 1), text, isUser, timestamp: new Date().toISOString(), reply },
  ];
}

/** It lives only in this page's memory. */
export function useConversation(): Conversation {
  const language = useLanguage();
  const t = useChatText();
  const [messages, setMessages] = useState(() => append([], t('greeting'), false));
  const [isPending, setPending] = useState(false);

  async function ask(message: string): Promise<boolean> {
    const conversationHistory = messages.slice(-HISTORY_SENT).map(({ reply: _cards, ...said }) => said);
    const asked = append(messages, message, true);
    setMessages(asked);
    setPending(true);
    try {
      const reply = await send(api('POST /chatbot', { body: { message, conversationHistory, language } }));
      setMessages(
        reply.response ? append(asked, reply.response, false, reply) : append(asked, t('empty'), false),
      );
      return Boolean(reply.response);
    } catch (error) {
      const isTooFast = error instanceof ApiFailure && error.status === 429;
      setMessages(append(asked, isTooFast ? t('tooFast') : t('failed'), false));
      return false;
    } finally {
      setPending(false);
    }
  }
  return { messages, isPending, ask };
}
