function flatten(texts: object, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(([name, value]: [string, string | object]): [string, string][] =>
    typeof value === 'string' ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

function placeholders(text: string): string {
  return [...new Set(text.match(/\{\{(?!count)\w+\}\}/g))].toSorted().join();
}

/** What the type checker cannot see in a front end's texts: placeholders, the third plural, and cedillas. */
export function textFaults({ ro, en }: { ro: object; en: object }): string[] {
  const romanian = new Map(flatten(ro));
  return flatten(en).flatMap(([key, english]) => {
    const text = romanian.get(key);
    if (!text) return [`${key} is missing in Romanian`];
    if (placeholders(text) !== placeholders(english)) return [`${key} has other placeholders in Romanian`];
    if (key.endsWith('_other') && !romanian.has(key.replace(/other$/, 'few')))
      return [`${key} lacks its few form`];
    return /[şţŞŢ]/.test(text) ? [`${key} has a cedilla where a comma belongs`] : [];
  });
}
