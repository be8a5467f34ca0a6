import { useLocation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { RoundButton } from '@rigshop/ui/round-button';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { Cards } from './cards';
import styles from './panel.module.css';
import { useChatText } from './texts';
import { useConversation, type Message } from './use-conversation';

const MAX_MESSAGE_LENGTH = 2000;
const FILLS_THE_SCREEN = '(max-width: 36rem), (max-height: 32rem)';

function Messages({ messages, isPending }: { messages: Message[]; isPending: boolean }): ReactNode {
  const t = useChatText();
  const log = useRef<HTMLDivElement>(null);

  // An answer is read from its start, so the question stays at the top and the cards run on below.
  useEffect(() => {
    const question = [...(log.current?.querySelectorAll<HTMLElement>('[data-mine=true]') ?? [])].at(-1);
    log.current?.scrollTo({ top: (question?.offsetTop ?? 0) - 12 });
  }, [messages.length]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard has to reach it.
    <div ref={log} className={styles.log} role="log" aria-label={t('conversation')} tabIndex={0}>
      {messages.map(({ id, text, isUser, reply }) => (
        <article key={id} data-mine={isUser} aria-label={isUser ? t('you') : 'GeniusAI'}>
          <p>{text}</p>
          {reply && <Cards reply={reply} />}
        </article>
      ))}
      {isPending && <p className={styles.thinking}>{t('thinking')}</p>}
    </div>
  );
}

export function Panel({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }): ReactNode {
  const t = useChatText();
  const { messages, isPending, ask } = useConversation();
  const [draft, setDraft] = useState('');
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const { key: page } = useLocation();

  // On a phone it covers the page, so it is modal there, and makes way when one of its links is followed.
  useEffect(() => {
    if (!isOpen) return dialog.current?.close();
    if (matchMedia(FILLS_THE_SCREEN).matches) dialog.current?.showModal();
    else dialog.current?.show();
    input.current?.focus();
  }, [isOpen]);
  const shownOver = useRef(page);
  useEffect(() => {
    if (shownOver.current !== page && dialog.current?.matches(':modal')) dialog.current.close();
    shownOver.current = page;
  }, [page]);

  // Disabling the controls drops the focus. It comes back unless the visitor has gone on to something else.
  const restoreFocus = useEffectEvent(() => {
    const focused = document.activeElement;
    const wasDropped = focused === document.body || dialog.current?.contains(focused);
    if (isOpen && wasDropped && matchMedia('(pointer: fine)').matches) input.current?.focus();
  });
  useEffect(() => {
    if (!isPending) restoreFocus();
  }, [isPending]);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const message = draft.trim();
    if (message === '' || isPending) return;
    setDraft('');
    if (!(await ask(message))) setDraft(message);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Only a modal dialog closes on Escape by itself.
    <dialog
      ref={dialog}
      className={styles.panel}
      aria-label="GeniusAI"
      onClose={onClose}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className={styles.heading}>
        <Icon name="chip" size={28} />
        <div>
          <h2>GeniusAI</h2>
          <p>{t('subtitle')}</p>
        </div>
        <RoundButton icon="close" label={t('close')} onClick={onClose} />
      </div>
      <Messages messages={messages} isPending={isPending} />
      <div className={styles.suggestions} data-started={messages.length > 1}>
        {t('suggestions').map((suggestion) => (
          <button key={suggestion} type="button" disabled={isPending} onClick={() => void ask(suggestion)}>
            {suggestion}
          </button>
        ))}
      </div>
      <form className={styles.form} onSubmit={(event) => void submit(event)}>
        <input
          ref={input}
          value={draft}
          maxLength={MAX_MESSAGE_LENGTH}
          placeholder={t('placeholder')}
          aria-label={t('placeholder')}
          autoComplete="off"
          enterKeyHint="send"
          disabled={isPending}
          onChange={({ target }) => setDraft(target.value)}
        />
        <RoundButton
          type="submit"
          icon="arrow"
          label={t('send')}
          disabled={isPending || draft.trim() === ''}
        />
      </form>
      <p className={styles.notice}>{t('notice')}</p>
    </dialog>
  );
}
