import { attributes, type Attributes } from '@rigshop/contracts/catalog';
import { ZodArray, ZodBoolean, ZodEnum, ZodNumber, type ZodOptional } from 'zod';

export type Kind = Attributes['kind'];

/** How an attribute is typed in. `texts` and `counts` are lists between commas. */
export type Input =
  'text' | 'texts' | 'count' | 'counts' | 'size' | 'flag' | { one: string[] } | { many: string[] };

function inputOf(schema: unknown): Input {
  if (schema instanceof ZodEnum) return { one: schema.options.map(String) };
  if (schema instanceof ZodNumber) return schema.format === 'safeint' ? 'count' : 'size';
  if (!(schema instanceof ZodArray)) return schema instanceof ZodBoolean ? 'flag' : 'text';
  if (schema.element instanceof ZodEnum) return { many: schema.element.options.map(String) };
  return schema.element instanceof ZodNumber ? 'counts' : 'texts';
}

/** Each kind's attributes, from the contract. The build puts this value in place of the file, so no schema loads. */
export const PARTS = Object.fromEntries(
  attributes.options.map(({ shape: { kind, ...values } }) => [
    kind.value,
    Object.entries<ZodOptional>(values).map(([name, value]) => [name, inputOf(value.unwrap())]),
  ]),
) as Record<Kind, [name: string, Input][]>;
