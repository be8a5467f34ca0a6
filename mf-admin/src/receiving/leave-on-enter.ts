import type { KeyboardEvent } from 'react';

/** Gives the keyboard back to the scan field, so that the next box is not typed into this one. */
export function leaveOnEnter({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
  if (key === 'Enter') currentTarget.blur();
}
