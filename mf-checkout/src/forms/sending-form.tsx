import { StackedForm } from '@rigshop/ui/fields';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import styles from './sending-form.module.css';

type SendingProps = ComponentProps<typeof StackedForm> & { sending: string | false };

/** Covers the page while it is being sent, because a change that was made meanwhile would be lost. */
export function SendingForm({ sending, ...props }: SendingProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const isSending = sending !== false;

  // An inert form loses the focus, and a refused field cannot take it.
  useEffect(() => {
    const element = isSending ? form.current : null;
    const first = (selector: string): HTMLElement | null | undefined => element?.querySelector(selector);
    return () => (first('[aria-invalid="true"]') ?? first('[type="submit"]'))?.focus();
  }, [isSending]);

  return (
    <>
      <StackedForm ref={form} inert={isSending} {...props} />
      <div aria-live="polite">{isSending && <p className={styles.cover}>{sending}</p>}</div>
    </>
  );
}
