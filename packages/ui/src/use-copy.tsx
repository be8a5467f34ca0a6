import { showToast, useLanguage } from '@rigshop/shell-api';
import { useState } from 'react';

const FEEDBACK_MS = 2000;
const FAILED = { ro: 'Nu am putut copia textul', en: 'Failed to copy to clipboard' };

/** `copied` is true for a moment after a copy. `copy` says whether it worked, and tells the visitor when it did not. */
export function useCopy(): { copied: boolean; copy: (text: string) => Promise<boolean> } {
  const language = useLanguage();
  const [copied, setCopied] = useState(false);

  async function copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      showToast(FAILED[language], 'danger');
      return false;
    }
    setCopied(true);
    setTimeout(() => setCopied(false), FEEDBACK_MS);
    return true;
  }
  return { copied, copy };
}
