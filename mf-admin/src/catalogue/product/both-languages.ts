import type { Localized } from '@rigshop/contracts/wire';

/** A form leaves the English empty where it only repeats the Romanian. */
export function shownTexts({ ro, en }: Localized = { ro: '', en: '' }): Localized {
  return { ro, en: en === ro ? '' : en };
}

export function storedTexts({ ro, en }: Localized): Localized {
  return { ro: ro.trim() || en.trim(), en: en.trim() || ro.trim() };
}
