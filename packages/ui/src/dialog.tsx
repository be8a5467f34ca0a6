import {
  createContext,
  use,
  useId,
  useLayoutEffect,
  useState,
  type ComponentProps,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { Button } from './button';
import { defineTexts } from './define-texts';
import styles from './dialog.module.css';
import { RoundButton } from './round-button';

const useText = defineTexts({ ro: { close: 'Închide' }, en: { close: 'Close' } });

/** Answers true if `area` has unsaved edits. It then asks the user, and calls `leave` if they agree to lose them. */
export const HoldLeaving = createContext<(area: Node, leave: () => void) => boolean>(() => false);

interface DialogProps {
  title: string;
  role?: 'alertdialog';
  onClose: () => void;
  /** Its `close` asks nothing. */
  children: (close: () => void) => ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, role, onClose, children }: DialogProps): ReactNode {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const hold = use(HoldLeaving);
  const titleId = useId();
  const close = (): void => dialog?.close();
  useLayoutEffect(() => dialog?.showModal(), [dialog]);

  function closeUnlessHeld(): void {
    if (dialog && !hold(dialog, close)) close();
  }
  function holdDismissal(event: SyntheticEvent): void {
    if (dialog && hold(dialog, close)) event.preventDefault();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- a browser lets only the first Escape in a row be held by `cancel`
    <dialog
      ref={setDialog}
      role={role}
      className={styles.dialog}
      aria-labelledby={titleId}
      onKeyDown={(event) => event.key === 'Escape' && holdDismissal(event)}
      onCancel={(event) => event.target === dialog && holdDismissal(event)}
      onClose={(event) => event.target === dialog && onClose()}
    >
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <RoundButton icon="close" label={useText()('close')} onClick={closeUnlessHeld} />
      </div>
      {dialog && children(close)}
    </dialog>
  );
}

interface DialogButtonProps extends Pick<DialogProps, 'children'> {
  label: string;
  /** The button's full name, where several have the same label. It starts with the label. */
  name?: string;
  title?: string;
  look?: ComponentProps<typeof Button>['look'];
}

/** A button and the dialog that it opens. The content exists only while it is open, so it starts afresh. */
export function DialogButton({
  label,
  name,
  title = label,
  look = 'secondary',
  children,
}: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look={look} aria-label={name} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
