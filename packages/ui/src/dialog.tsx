import { useLanguage } from '@rigshop/shell-api';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';
import styles from './dialog.module.css';
import { Icon } from './icon';

interface DialogProps {
  label: string;
  /** The button's full name, where several have the same label. It starts with the label. */
  name?: string;
  title?: string;
  look?: ComponentProps<typeof Button>['look'];
  children: (close: () => void) => ReactNode;
}

/** A button and the modal dialog that it opens. The content exists only while it is open, so it starts afresh. */
export function DialogButton({
  label,
  name,
  title = label,
  look = 'secondary',
  children,
}: DialogProps): ReactNode {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const [isOpen, setOpen] = useState(false);
  const titleId = useId();
  const close = (): void => dialog?.close();

  function open(): void {
    setOpen(true);
    dialog?.showModal();
  }

  return (
    <>
      <Button look={look} aria-label={name} onClick={open}>
        {label}
      </Button>
      <dialog
        ref={setDialog}
        className={styles.dialog}
        aria-labelledby={titleId}
        onClose={() => setOpen(false)}
      >
        <div className={styles.heading}>
          <h2 id={titleId}>{title}</h2>
          <button type="button" aria-label={useLanguage() === 'ro' ? 'Închide' : 'Close'} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        {isOpen && children(close)}
      </dialog>
    </>
  );
}
