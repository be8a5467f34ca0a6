import { operationsOf, type Contracts, type Operation } from './breaking-changes';
import { valuesOf, variantsOf, type Schema } from './compare-schemas';

const MAX_LISTED_VALUES = 12;

const INTRODUCTION = `# API reference

\`npm run contracts\` writes this page from [openapi.json](openapi.json) and [events.json](events.json), which also have the nested fields and the limits. [The API guide](../api.md) explains errors and paging. A \`?\` marks what may be left out.

| Access | Who may call |
| --- | --- |
| \`public\` | Anyone |
| \`visitor\` | Anyone; the answer depends on the visitor's orders |
| \`reader\` | Whoever holds the order's cookie or has looked it up, and staff |
| \`order\` | Whoever holds the order's cookie, and staff |
| owner, clerk, technician, accountant | Signed-in staff in that role |
| \`service\` | Another service, with the service token. The gateway never passes these on |`;

/** A schema in one line, with objects spelled out `depth` levels down. */
function outline(schema: Schema, depth: number): string {
  const one = (variant: Schema): string => {
    const values = valuesOf(variant);
    if (values && values.length <= MAX_LISTED_VALUES)
      return values.map((each) => JSON.stringify(each)).join(' | ');
    if (variant.allOf && !variant.type) return variant.allOf.map((part) => outline(part, depth)).join(' & ');
    if (variant.items) return `[${outline(variant.items, depth)}]`;
    if (!variant.properties) return String(variant.type ?? 'any');
    if (depth === 0) return '{…}';
    const fields = Object.entries(variant.properties).map(
      ([name, field]) =>
        `${name}${variant.required?.includes(name) ? '' : '?'}: ${outline(field, depth - 1)}`,
    );
    return `{${fields.join(', ')}}`;
  };
  return [...new Set(variantsOf(schema).map(one))].join(' | ');
}

function describeOperation([name, operation]: [string, Operation]): string {
  const parameters = (place: string): string =>
    operation.parameters
      .filter((each) => each.in === place)
      .map((each) => `${each.name}${each.required ? '' : '?'}: ${outline(each.schema, 0)}`)
      .join(', ');
  const content = (of: Operation['responses'][string] | undefined, depth: number): string =>
    Object.entries(of?.content ?? {})
      .map(([type, { schema }]) => (schema && type.endsWith('json') ? outline(schema, depth) : type))
      .join(', ');
  const [status = '', reply] = Object.entries(operation.responses)[0] ?? [];
  const parts = {
    Query: parameters('query'),
    Headers: parameters('header'),
    Body: content(operation.requestBody, 2),
    [status]: content(reply, 1) || 'no body',
  };
  const lines = ['Query', 'Headers', 'Body', status].flatMap((label) =>
    parts[label] ? `- ${label}: \`${parts[label]}\`` : [],
  );
  return [
    `### \`${name}\``,
    '',
    `${operation.summary}. Access: ${operation['x-roles']?.join(', ') ?? `\`${operation['x-access']}\``}.`,
    '',
    ...lines,
  ].join('\n');
}

export function referencePage(contracts: Contracts): string {
  const operations = operationsOf(contracts);
  const owners = [...new Set(operations.flatMap(([, { tags }]) => tags))];
  const events = Object.entries(contracts.events.events).map(
    ([type, { data }]) => `- \`${type}\`: \`${outline(data, 1)}\``,
  );
  const blocks = [
    INTRODUCTION,
    [...owners, 'events'].map((name) => `[${name}](#${name})`).join(' · '),
    ...owners.flatMap((owner) => [
      `## ${owner}`,
      ...operations.filter(([, { tags }]) => tags.includes(owner)).map(describeOperation),
    ]),
    '## events',
    `Each is the \`data\` of \`${outline(contracts.events.envelope, 1)}\`.`,
    events.join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}
