import { Icon } from '@rigshop/ui/icon';
import { useState, type DragEvent, type ReactNode } from 'react';
import styles from './catalogue.module.css';

interface DropZoneProps {
  label: string;
  hint: string;
  accept: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** A file input as large as a card, which takes dropped files too. */
export function DropZone({ label, hint, accept, multiple, onFiles }: DropZoneProps): ReactNode {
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
        accept={accept}
        multiple={multiple}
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
