import { Icon } from '@rigshop/ui/icon';
import type { ReactNode } from 'react';
import styles from './forms.module.css';

interface IconButtonProps {
  does: 'left' | 'right' | 'up' | 'down' | 'remove';
  label: string;
  /** It keeps the focus, so that a row can be moved to the end from the keyboard. */
  unavailable?: boolean;
  onClick: () => void;
}

export function IconButton({ does, label, unavailable, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={styles.iconButton}
      data-does={does}
      aria-label={label}
      title={label}
      aria-disabled={unavailable}
      onClick={unavailable ? undefined : onClick}
    >
      <Icon name={does === 'remove' ? 'close' : 'arrow'} size={16} />
    </button>
  );
}
