import { showToast, useTranslation } from '@rigshop/shell-api';
import { Icon } from '@rigshop/ui/icon';
import { useState, type ReactNode } from 'react';
import styles from './copyable.module.css';

const FEEDBACK_MS = 2000;

/** `value` is what a banking app accepts, which is not always what reads best. */
export function Copyable({
  name,
  shown,
  value = shown,
}: {
  name: string;
  shown: string;
  value?: string;
}): ReactNode {
  const { t } = useTranslation('checkout');
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
      setTimeout(() => setCopied(false), FEEDBACK_MS);
    } catch {
      showToast(t('transfer.copyFailed'), 'danger');
    }
  }

  return (
    <div className={styles.row}>
      <p>
        <span>{name}</span>
        <strong>{shown}</strong>
      </p>
      <output>{copied && t('transfer.copied')}</output>
      <button type="button" aria-label={t('transfer.copy', { name })} onClick={() => void copy()}>
        <Icon name={copied ? 'check' : 'copy'} />
      </button>
    </div>
  );
}
