import { showToast, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { useRef, useState, type ReactNode } from 'react';
import styles from './launcher.module.css';

/** All that a page carries of the chat. The panel loads when it is first opened, and then keeps its conversation. */
export function ChatLauncher(): ReactNode {
  const { t } = useTranslation('shell');
  const language = useLanguage();
  const [chat, setChat] = useState<typeof import('./panel')>();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function toggle(): void {
    setOpen(!isOpen);
    import('./panel').then(setChat, () => {
      setOpen(false);
      showToast(t('chat.failed'), 'danger');
    });
  }

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <aside className={styles.chat} aria-label="GeniusAI">
      <button ref={button} type="button" aria-label={t('chat.open')} aria-expanded={isOpen} onClick={toggle}>
        <Icon name={isOpen ? 'close' : 'chat'} size={26} />
        <span>AI</span>
      </button>
      {chat && <chat.Panel key={language} isOpen={isOpen} onClose={close} />}
    </aside>
  );
}
