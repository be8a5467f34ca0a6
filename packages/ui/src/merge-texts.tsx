import type { Language } from '@rigshop/contracts/wire';

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** A remote's texts. Each of its folders keeps its own, under first keys that no other folder has. */
export function mergeTexts<Folder extends Record<Language, object>>(
  folders: Folder[],
): Record<Language, AllOf<Folder['en']>> {
  const merged = (language: Language): AllOf<Folder['en']> =>
    Object.assign({}, ...folders.map((folder) => folder[language]));
  return { ro: merged('ro'), en: merged('en') };
}
