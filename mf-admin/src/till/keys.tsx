import { useEffect, type ReactNode } from 'react';
import styles from './till.module.css';

export interface Key {
  /** As `KeyboardEvent.key` names it, after `Shift+` where that is held too. */
  key: string;
  run: () => void;
  isOff?: boolean;
}

const CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  Delete: 'Del',
  'Shift+Delete': 'Shift+Del',
  Escape: 'Esc',
  '-': '−',
};

/** A function key always counts. Any other belongs to a code that is being typed, or to the control that has the focus. */
function isForTill({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element) || document.querySelector('dialog[open]'))
    return false;
  if (/^F\d+$/.test(key)) return true;
  if (target instanceof HTMLInputElement) return target.value === '' && !!target.closest('main');
  return key !== 'Enter' || !target.closest('a, button');
}

export function useKeys(keys: Key[]): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const name = event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key;
      const pressed = isForTill(event) && keys.find(({ key }) => key === name);
      if (!pressed) return;
      event.preventDefault();
      if (!pressed.isOff) pressed.run();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [keys]);
}

export function Cap({ of }: { of: string }): ReactNode {
  return <kbd className={styles.cap}>{CAPS[of] ?? of}</kbd>;
}
