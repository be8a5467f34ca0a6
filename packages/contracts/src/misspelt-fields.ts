import { z } from 'zod';

function spellings(name: string): string[] {
  const letters = name
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .split('');
  return [letters, ...letters.map((_letter, at) => letters.toSpliced(at, 1))].map((each) => each.join(''));
}

/**
 * Unknown fields are ignored, so that a newer caller works with an older service. One that is a letter
 * away from a known field is refused instead: ignoring `Stock: 2` would put unlimited stock on sale.
 */
export function refusingMisspelt<Schema extends z.ZodObject>(
  schema: Schema,
): z.ZodType<z.output<Schema>, z.input<Schema>> {
  const known = Object.keys(schema.shape);
  const check = (body: z.input<Schema>, context: z.RefinementCtx): unknown => {
    const unknown = Object.keys(typeof body === 'object' ? (body ?? {}) : {}).filter(
      (name) => !known.includes(name) && name.length < 40,
    );
    for (const name of unknown.slice(0, 50)) {
      const meant = known.find(
        (field) =>
          !(field in body) && spellings(field).some((spelling) => spellings(name).includes(spelling)),
      );
      if (meant) context.addIssue({ code: 'custom', path: [name], message: `Did you mean ${meant}?` });
    }
    return body;
  };
  return z.preprocess(check, schema);
}
