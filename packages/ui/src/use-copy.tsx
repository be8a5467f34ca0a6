import { showToast } from '@rigshop/shell-api';
import { useState } from 'react';
import { defineTexts } from './define-texts';

const FEEDBACK_MS = 2000;
const useText = defineTexts({
  ro: { failed: 'Nu am putut copia textul' },
  en: { failed: 'Failed to copy to clipboard' },
});

/** `copied` is true for a moment after a copy. `copy` says whether it worked, and tells the visitor when it did not. */
export function useCopy(): { copied: boolean; copy: (text: string) => Promise<boolean> } {
  const t = useText();
  const [copied, setCopied] = useState(false);

  async function copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      showToast(t('failed'), 'danger');
      return false;
    }
    setCopied(true);
    setTimeout(() => setCopied(false), FEEDBACK_MS);
    return true;
  }
  return { copied, copy };
}
