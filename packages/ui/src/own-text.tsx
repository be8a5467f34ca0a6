import type { Settings } from '@rigshop/contracts/catalog';
import { useLanguage, useSettings } from '@rigshop/shell-api';

/** The owner's wording, in whichever language they wrote it. Empty where the built-in text stands. */
export function useOwnText(): (name: keyof Settings['texts']) => string {
  const { texts } = useSettings();
  const language = useLanguage();
  return (name) => texts[name][language] || texts[name].ro || texts[name].en;
}
