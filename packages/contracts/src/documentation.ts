import { z } from 'zod';
import { ALL_ROUTES, exportsEndingIn } from './all-routes';
import { envelope, type EventType } from './event';
import { hasPermission, ROLES, type Permission } from './roles';
import type { Access, Route } from './route';
import { errorReply } from './wire';

const SECURITY: Record<Access, object[]> = {
  public: [],
  visitor: [{}, { orderCookie: [] }],
  reader: [{ orderCookie: [] }, { staffCookie: [] }],
  order: [{ orderCookie: [] }, { staffCookie: [] }],
  staff: [{ staffCookie: [] }],
  service: [{ serviceToken: [] }],
};

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io,
    // Readers ignore unknown fields, so no schema may forbid them.
    override: ({ jsonSchema: made }) => {
      if (io === 'output' && made.additionalProperties === false) delete made.additionalProperties;
    },
  });
  return rest;
}

function parameters(place: string, schema: z.ZodObject | undefined): object[] {
  return Object.entries<z.ZodType>(schema?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: !field.safeParse(undefined).success,
    schema: jsonSchema(field, 'input'),
  }));
}

function json(schema: object): object {
  return { 'application/json': { schema } };
}

/** The permissions that the `restricted` fields of a route's reply need, and that one of its callers lacks. */
export function leakedBy({ reply, access, permission }: Route): Permission[] {
  const marks = JSON.stringify(reply ? jsonSchema(reply, 'output') : {}).matchAll(/"x-permission":"(.+?)"/g);
  const roles = ROLES.filter((role) => hasPermission(role, permission));
  return [...marks]
    .map(([, needed]) => needed as Permission)
    .filter(
      (needed) =>
        access !== 'service' && (access !== 'staff' || !roles.every((role) => hasPermission(role, needed))),
    );
}

function operation(route: Route): object {
  const [leaked] = leakedBy(route);
  if (leaked)
    throw new Error(`${route.path} shows a field that needs ${leaked}. Give that field a route of its own`);
  const content = route.reply
    ? json(jsonSchema(route.reply, 'output'))
    : route.produces && { [route.produces]: {} };
  return {
    summary: route.summary,
    tags: [route.owner],
    'x-access': route.access,
    'x-permission': route.permission,
    'x-roles':
      route.access === 'staff' ? ROLES.filter((role) => hasPermission(role, route.permission)) : undefined,
    security: SECURITY[route.access],
    parameters: [
      ...parameters('path', route.params),
      ...parameters('query', route.query),
      ...parameters('header', route.headers),
    ],
    requestBody: route.body && {
      required: !route.body.safeParse(undefined).success,
      content: json(jsonSchema(route.body, 'input')),
    },
    responses: {
      [route.status ?? 200]: { description: 'Success', content },
      default: { description: 'Error', content: json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of ALL_ROUTES) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  const cookie = { type: 'apiKey', in: 'cookie', description: '`<id>` differs per installation' };
  return {
    openapi: '3.1.0',
    info: { title: 'rigshop', version: '1' },
    paths,
    components: {
      schemas: { Error: jsonSchema(errorReply, 'output') },
      securitySchemes: {
        orderCookie: { ...cookie, name: 'rigshop_<id>_orders' },
        staffCookie: { ...cookie, name: 'rigshop_<id>_staff' },
        serviceToken: { type: 'http', scheme: 'bearer' },
      },
    },
  };
}

export function eventSchemas(): object {
  const events = exportsEndingIn('Events')
    .flatMap((group) => Object.values(group) as EventType[])
    .map(({ type, version, data }) => [type, { version, data: jsonSchema(data, 'output') }]);
  return { envelope: jsonSchema(envelope, 'output'), events: Object.fromEntries(events) };
}
