import { z } from 'zod';
import { EXPORTS } from './all-routes';
import * as wire from './wire';

// An exported object, union or enum is written once, under its own name.
for (const [name, schema] of [...EXPORTS, ...Object.entries(wire)]) {
  if (schema instanceof z.ZodObject || schema instanceof z.ZodUnion || schema instanceof z.ZodEnum)
    z.globalRegistry.add(schema, {
      ...schema.meta(),
      id: name.replace(/^./, (first) => first.toUpperCase()),
    });
}

export interface SchemaWriter {
  write: (schema: z.ZodType, io: 'input' | 'output') => object;
  /** The named schemas that those written so far refer to. */
  shared: () => Record<string, object>;
}

/** `place` is where the document keeps its shared schemas. Those that callers send end in `Input`. */
export function schemaWriter(place: string): SchemaWriter {
  const shared = new Map<string, object>();
  return {
    shared: () => Object.fromEntries([...shared].toSorted(([a], [b]) => (a < b ? -1 : 1))),
    write(schema, io) {
      const ending = io === 'input' ? 'Input' : '';
      // Inside an array, so that a named schema becomes a reference at the top too.
      const made = z.toJSONSchema(z.array(schema), {
        io,
        override({ jsonSchema }) {
          // Readers ignore unknown fields, so no schema may forbid them.
          if (io === 'output' && jsonSchema.additionalProperties === false)
            delete jsonSchema.additionalProperties;
          if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
          if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
        },
      });
      const text = JSON.stringify(made).replace(/"#\/\$defs\/(\w+)"/g, `"${place}/$1${ending}"`);
      const { items, $defs = {} } = JSON.parse(text) as { items: object; $defs?: Record<string, object> };
      for (const [name, definition] of Object.entries($defs)) shared.set(name + ending, definition);
      return items;
    },
  };
}
