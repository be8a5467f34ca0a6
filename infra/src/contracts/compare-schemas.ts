// The differs on npm let breaks through: api-smart-diff passes a reply that became nullable or changed its type,
// json-schema-diff ignores enums and patterns, and openapi-diff refuses OpenAPI 3.1.

/** The part of JSON Schema that zod writes. */
export interface Schema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  description?: string;
  [keyword: string]: unknown;
}

/** Whether a client sends the value, or reads it. */
export type Direction = 'sent' | 'read';

const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

export function variantsOf(schema: Schema): Schema[] {
  if (Array.isArray(schema.type)) return schema.type.map((type) => ({ ...schema, type }));
  return (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ?? [schema];
}

export function valuesOf(schema: Schema): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

function fitsType(value: Schema, place: Schema): boolean {
  return !place.type || value.type === place.type || (value.type === 'integer' && place.type === 'number');
}

function tighterLimits(before: Schema, after: Schema, at: string): string[] {
  const moved = (keyword: string, towards: number): boolean =>
    keyword in after &&
    (Number(after[keyword]) - Number(before[keyword] ?? -towards * Infinity)) * towards > 0;
  const forms = ['pattern', 'format'].filter(
    (keyword) => keyword in after && after[keyword] !== before[keyword],
  );
  return [
    ...FLOORS.filter((each) => moved(each, 1)),
    ...CEILINGS.filter((each) => moved(each, -1)),
    ...forms,
  ].map((keyword) => `${at} has a stricter ${keyword}`);
}

function changedFields(before: Schema, after: Schema, direction: Direction, at: string): string[] {
  const [was, is] = [before.required ?? [], after.required ?? []];
  const demands =
    direction === 'sent'
      ? is.filter((name) => !was.includes(name)).map((name) => `${at}.${name} is now required`)
      : was
          .filter((name) => !is.includes(name) && after.properties?.[name])
          .map((name) => `${at}.${name} may now be absent`);
  const fields = Object.entries(before.properties ?? {}).flatMap(([name, field]) => {
    const now = after.properties?.[name];
    return now ? compareSchemas(field, now, direction, `${at}.${name}`) : [`${at}.${name} is gone`];
  });
  const closed =
    direction === 'sent' && after.additionalProperties === false && before.additionalProperties !== false;
  return [...demands, ...fields, ...(closed ? [`${at} now refuses unknown fields`] : [])];
}

/** A reader ignores fields that it does not know, but not values: a new one is a break, unless its list is marked as growing. */
function compareVariants(before: Schema, after: Schema, direction: Direction, at: string): string[] {
  const [value, place] = direction === 'sent' ? [before, after] : [after, before];
  if (!fitsType(value, place))
    return [`${at} was ${String(before.type ?? 'anything')} and is ${String(after.type ?? 'anything')}`];
  const allowed = direction === 'read' && 'x-grows' in after ? undefined : valuesOf(place);
  const strays = allowed
    ? (valuesOf(value) ?? ['other values']).filter((each) => !allowed.includes(each))
    : [];
  const nested = (key: 'items' | 'additionalProperties', path: string): string[] => {
    const [was, is] = [before[key], after[key]];
    return typeof was === 'object' && typeof is === 'object' ? compareSchemas(was, is, direction, path) : [];
  };
  return [
    ...strays.map(
      (each) => `${at} ${direction === 'sent' ? 'no longer takes' : 'may now be'} ${String(each)}`,
    ),
    ...(direction === 'sent' ? tighterLimits(before, after, at) : []),
    ...changedFields(before, after, direction, at),
    ...nested('items', `${at}[]`),
    ...nested('additionalProperties', `${at}.*`),
    ...(before.allOf ?? []).flatMap((part, index) =>
      compareSchemas(part, after.allOf?.[index] ?? {}, direction, at),
    ),
  ];
}

/** All that an old client may send must still be taken, and all that it may now read must have been possible. */
export function compareSchemas(before: Schema, after: Schema, direction: Direction, at: string): string[] {
  const [values, places] = direction === 'sent' ? [before, after] : [after, before];
  return variantsOf(values).flatMap((value) => {
    const tries = variantsOf(places).map((place) =>
      direction === 'sent'
        ? compareVariants(value, place, direction, at)
        : compareVariants(place, value, direction, at),
    );
    return tries.toSorted((a, b) => a.length - b.length)[0] ?? [];
  });
}
