import type { Role } from '@rigshop/contracts/roles';
import type { Access } from '@rigshop/contracts/route';
import { Ajv2020 } from 'ajv/dist/2020';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../workspaces';

export const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete'] as const;
export type Method = (typeof METHODS)[number];

export interface Reply {
  status: number;
  ok: boolean;
  /** Without its charset. */
  type: string;
  headers: Record<string, unknown>;
  /** Parsed JSON, or the bytes of anything else. */
  body: unknown;
  text: string;
}

interface Operation {
  'x-access': Access;
  'x-roles'?: Role[];
  parameters: { in: string; name: string }[];
  responses: Record<string, { content?: Record<string, { schema?: object }> }>;
}

const openApi = JSON.parse(readFileSync(path.join(ROOT, 'docs/api/openapi.json'), 'utf8')) as {
  paths: Record<string, Partial<Record<Method, Operation>>>;
  components: object;
};

/** Every public route, found by walking the OpenAPI document, so that a new one is tested without being listed. */
export const ROUTES = Object.entries(openApi.paths)
  .filter(([template]) => template.startsWith('/api/'))
  .flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      method: method as Method,
      path: template,
      pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/?]+')}/?(\\?|$)`),
      access: operation['x-access'],
      roles: operation['x-roles'],
      query: operation.parameters.filter((each) => each.in === 'query').map(({ name }) => name),
      responses: operation.responses,
    })),
  );

/** As the router does, it prefers `/products/export` to `/products/{id}`. */
const BY_PRECEDENCE = ROUTES.toSorted((a, b) => a.path.split('{').length - b.path.split('{').length);

const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false, inlineRefs: false });
ajv.addSchema(openApi, 'api');

function schemaFault(pointer: string, body: unknown): string | null {
  const validate = ajv.getSchema(`api#/${pointer}/content/application~1json/schema`);
  return validate?.(body) ? null : `It does not fit its schema: ${ajv.errorsText(validate?.errors)}`;
}

/** How a reply departs from what the OpenAPI document promises, or null. */
export function undocumented(method: Method, url: string, { status, type, body }: Reply): string | null {
  const route = BY_PRECEDENCE.find((each) => each.method === method && each.pattern.test(url));
  if (!route) return null;
  if (status >= 400) return type === 'text/html' ? null : schemaFault('components/responses/Error', body);
  if (status === 304) return null;
  const response = route.responses[status];
  if (!response) return `Its status, ${status}, is not documented`;
  const types = Object.keys(response.content ?? {});
  if (types.length > 0 && !types.some((each) => type.startsWith(each.replace('*', ''))))
    return `Its type, ${type}, is not documented`;
  if (!response.content?.['application/json']?.schema) return null;
  return schemaFault(
    `paths/${encodeURIComponent(route.path.replaceAll('/', '~1'))}/${method}/responses/${status}`,
    body,
  );
}
