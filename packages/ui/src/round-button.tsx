import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './icon';
import styles from './round-button.module.css';

type RoundProps = { icon: IconName; label: string } & ComponentProps<'button'>;

/** A button that shows only an icon. `--round-size` sets how large it is. */
export function RoundButton({ icon, label, ...props }: RoundProps): ReactNode {
  return (
    <button type="button" className={styles.round} aria-label={label} {...props}>
      <Icon name={icon} />
    </button>
  );
}
