import { Button } from '@rigshop/ui/button';
import { useDocumentActions, type DocumentAction } from '@rigshop/ui/document-action';
import type { IconName } from '@rigshop/ui/icon';
import type { ReactNode } from 'react';
import styles from '../lists/rows.module.css';

interface Props {
  /** One that is false is left out. */
  buttons: ([icon: IconName, label: string, action: DocumentAction, isDisabled?: boolean] | false)[];
  children?: ReactNode;
}

/** A row of buttons that take one action at a time, with its failure below them. */
export function DocumentButtons({ buttons, children }: Props): ReactNode {
  const { button, failure } = useDocumentActions();
  return (
    <>
      <div className={styles.buttons}>
        {buttons
          .filter((each) => each !== false)
          .map(([icon, label, action, disabled]) => (
            <Button key={label} look="small" icon={icon} {...button(action)} {...(disabled && { disabled })}>
              {label}
            </Button>
          ))}
        {children}
      </div>
      {failure}
    </>
  );
}
