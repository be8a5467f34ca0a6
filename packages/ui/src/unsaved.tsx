import { useEffect, useRef, type ComponentProps, type SyntheticEvent } from 'react';

/** What is typed here is no work to keep. */
const PASSING = ['password', 'search', 'file', 'submit', 'fieldset'];

const forms = new Set<() => HTMLFormElement | null>();

/** The state of a navigation that follows a save, which therefore asks nothing. */
export const AFTER_SAVE = { saved: true };

export function hasUnsavedWithin(area: Node): boolean {
  return [...forms].some((ifUnsaved) => area.contains(ifUnsaved()));
}

/** A button counts where it is named after something, as the one that removes a line is. */
function contentOf(form: HTMLFormElement): string {
  const controls = [...form.elements] as HTMLInputElement[];
  return JSON.stringify(
    controls
      .filter(({ type, ariaLabel }) => (type === 'button' ? ariaLabel : !PASSING.includes(type)))
      .map(({ value, checked, ariaLabel }) => [value, checked, ariaLabel]),
  );
}

/**
 * Gives a form the props that make the back office ask before its edits are dropped. The controls are read
 * from the page, so it works however the form holds its values.
 * Nothing is unsaved once `save` has succeeded or was reset.
 */
export function useUnsaved(save?: { error: Error | null; isPending: boolean }): ComponentProps<'form'> {
  const isSettled = !save?.isPending && !save?.error;
  const began = useRef<{ form: HTMLFormElement; content: string }>(null);
  useEffect(() => {
    const ifUnsaved = (): HTMLFormElement | null =>
      began.current && contentOf(began.current.form) !== began.current.content ? began.current.form : null;
    forms.add(ifUnsaved);
    return () => void forms.delete(ifUnsaved);
  }, []);
  useEffect(() => {
    if (isSettled) began.current = null;
  }, [isSettled]);

  // Not before the first touch, since a form may still be filling itself.
  function begin({ currentTarget: form }: SyntheticEvent<HTMLFormElement>): void {
    if (began.current?.form !== form) began.current = { form, content: contentOf(form) };
  }
  return { onFocusCapture: begin, onPointerDownCapture: begin, onKeyDownCapture: begin };
}
