import { Icon } from '@rigshop/ui/icon';
import { useState, type DragEvent, type ReactNode } from 'react';
import styles from './forms.module.css';

interface DropZoneProps {
  label: string;
  hint?: string;
  /** The input's full name, where several have the same label. */
  name?: string;
  accept: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
}

/** A file input as large as a card, which takes dropped files too. */
export function DropZone({ label, hint, name, onFiles, ...input }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false);

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    onFiles([...event.dataTransfer.files]);
  }

  return (
    <label className={styles.drop} data-over={isOver}>
      <Icon name="plus" size={26} />
      <strong>{label}</strong>
      <span>{hint}</span>
      <input
        type="file"
        aria-label={name}
        {...input}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDragOver={(event) => event.preventDefault()}
        onDrop={onDrop}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </label>
  );
}
