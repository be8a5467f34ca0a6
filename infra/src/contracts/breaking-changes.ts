import { compareSchemas, type Direction, type Schema } from './compare-schemas';

type Content = Record<string, { schema?: Schema }>;

export interface Operation {
  summary: string;
  tags: string[];
  'x-version'?: number;
  'x-access': string;
  'x-roles'?: string[];
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface Contracts {
  openApi: { paths: Record<string, Record<string, Operation>> };
  events: { envelope: Schema; events: Record<string, { version: number; data: Schema }> };
}

/** Each lets in all whom the next one does. */
const ACCESS_FROM_WIDEST = ['public', 'visitor', 'reader', 'order', 'staff'];

/** A copy of a document with each `$ref` replaced by what it names. */
function inlined<Document>(document: Document): Document {
  const named = (path: string): object =>
    path
      .split('/')
      .slice(1)
      .reduce((parent, key) => Reflect.get(parent, key) as object, document as object);
  const expand = (_key: string, value: { $ref?: string } | null): unknown =>
    value?.$ref
      ? expand('', { ...named(value.$ref), ...value, $ref: Reflect.get(named(value.$ref), '$ref') })
      : value;
  return JSON.parse(JSON.stringify(document, expand)) as Document;
}

export function withoutRefs({ openApi, events }: Contracts): Contracts {
  return { openApi: inlined(openApi), events: inlined(events) };
}

export function operationsOf({ openApi }: Contracts): [name: string, Operation][] {
  return Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): [string, Operation] => [
      `${method.toUpperCase()} ${path}`,
      operation,
    ]),
  );
}

/** A path's parameters are known by their place, so renaming one breaks nothing. */
function parametersOf({ parameters }: Operation): Schema {
  const named = parameters.map((each, at) => ({
    ...each,
    name: each.in === 'path' ? `path${at}` : each.name,
  }));
  return {
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
}

function compareContent(
  before: Content = {},
  after: Content = {},
  direction: Direction,
  at: string,
): string[] {
  return Object.entries(before).flatMap(([type, { schema = {} }]) =>
    after[type]
      ? compareSchemas(schema, after[type].schema ?? {}, direction, at)
      : [`${at} is no longer ${type}`],
  );
}

function compareOperations(before: Operation, after: Operation, name: string): string[] {
  if ((after['x-version'] ?? 1) > (before['x-version'] ?? 1)) return [];
  const [was, is] = [before['x-access'], after['x-access']];
  const [wasRank, isRank] = [ACCESS_FROM_WIDEST.indexOf(was), ACCESS_FROM_WIDEST.indexOf(is)];
  const narrower = was !== is && (wasRank < 0 || isRank < 0 || (isRank > wasRank && is !== 'visitor'));
  return [
    ...(narrower ? [`${name} was for ${was} and is for ${is}`] : []),
    ...(before['x-roles'] ?? []).flatMap((role) =>
      after['x-roles']?.includes(role) === false ? [`${name} is no longer for a ${role}`] : [],
    ),
    ...compareSchemas(parametersOf(before), parametersOf(after), 'sent', `${name} parameters`),
    ...(after.requestBody?.required && !before.requestBody?.required ? [`${name} now needs a body`] : []),
    ...compareContent(before.requestBody?.content, after.requestBody?.content, 'sent', `${name} body`),
    ...Object.entries(before.responses).flatMap(([status, { content }]) =>
      after.responses[status]
        ? compareContent(content, after.responses[status].content, 'read', `${name} reply`)
        : [`${name} no longer answers ${status}`],
    ),
  ];
}

/** Old events stay in streams for a month, so a new reader must take them, as an old reader must take new ones. */
function compareEvents(before: Schema, after: Schema, name: string): string[] {
  const breaks = (['read', 'sent'] as const).flatMap((direction) =>
    compareSchemas(before, after, direction, name),
  );
  return [...new Set(breaks)];
}

/** What a program that was written against the older could not do now, each in a sentence. A raised version owns up to it. */
export function breakingChanges(older: Contracts, newer: Contracts): string[] {
  const [before, after] = [withoutRefs(older), withoutRefs(newer)];
  const shape = (name: string): string => name.replace(/\{\w+\}/g, '{}');
  const current = new Map(operationsOf(after).map(([name, operation]) => [shape(name), operation]));
  return [
    ...operationsOf(before).flatMap(([name, operation]) => {
      const now = current.get(shape(name));
      return now ? compareOperations(operation, now, name) : [`${name} is gone`];
    }),
    ...compareEvents(before.events.envelope, after.events.envelope, 'envelope'),
    ...Object.entries(before.events.events).flatMap(([type, { version, data }]) => {
      const now = after.events.events[type];
      if (!now) return [`${type} is gone`];
      return now.version > version ? [] : compareEvents(data, now.data, type);
    }),
  ];
}
