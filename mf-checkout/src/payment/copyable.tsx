import { useTranslation } from '@rigshop/shell-api';
import { RoundButton } from '@rigshop/ui/round-button';
import { useCopy } from '@rigshop/ui/use-copy';
import type { ReactNode } from 'react';
import styles from './copyable.module.css';

/** An amount as a banking app takes it. */
export function plainAmount(ron: number): string {
  return ron.toFixed(2).replace('.', ',');
}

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
  const { copied, copy } = useCopy();
  return (
    <div className={styles.row}>
      <p>
        <span>{name}</span>
        <strong>{shown}</strong>
      </p>
      <output>{copied && t('transfer.copied')}</output>
      <RoundButton
        icon={copied ? 'check' : 'copy'}
        label={t('transfer.copy', { name })}
        onClick={() => void copy(value)}
      />
    </div>
  );
}
