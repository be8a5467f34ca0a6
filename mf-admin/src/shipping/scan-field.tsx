import { StackedForm, TextField } from '@rigshop/ui/fields';
import { useEffect, useRef, useState, type ReactNode } from 'react';

const TAKES_TEXT = 'input:not([type=checkbox]), textarea, dialog';

/** Whoever scans looks at the box and not at the screen. */
export function buzz(): void {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { type: 'square', frequency: 180 });
  tone.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
  tone.addEventListener('ended', () => void audio.close());
  tone.start();
  tone.stop(audio.currentTime + 0.3);
}

interface ScanProps {
  label: string;
  error?: string;
  onScan: (code: string) => void;
}

/** A scanner types its code and then Enter or Tab. The field empties itself for the next one. */
export function ScanField({ onScan, ...field }: ScanProps): ReactNode {
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // A scanner types wherever the focus is, and its Enter would press whatever button has it.
    function takeFocus({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
      const isTyping = target instanceof Element && target.closest(TAKES_TEXT);
      if (/^\S$/.test(key) && !ctrlKey && !metaKey && !isTyping) input.current?.focus();
    }
    document.addEventListener('keydown', takeFocus);
    return () => document.removeEventListener('keydown', takeFocus);
  }, []);
  function take(event: { preventDefault(): void }): void {
    event.preventDefault();
    setTyped('');
    if (typed.trim() !== '') onScan(typed.trim());
  }
  return (
    <StackedForm onSubmit={take}>
      <TextField
        {...field}
        ref={input}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="go"
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Tab' && typed !== '' && take(event)}
      />
    </StackedForm>
  );
}
