import { z } from 'zod';
import { ALL_ROUTES, exportsEndingIn } from './all-routes';
import { envelope, type EventType } from './event';
import { schemaWriter, type SchemaWriter } from './json-schemas';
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

function parameters({ write }: SchemaWriter, place: string, schema: z.ZodObject | undefined): object[] {
  return Object.entries<z.ZodType>(schema?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: !field.safeParse(undefined).success,
    schema: write(field, 'input'),
  }));
}

function json(schema: object): object {
  return { 'application/json': { schema } };
}

/** The permissions that the `restricted` fields of a route's reply need, and that one of its callers lacks. */
export function leakedBy({ reply, access, permission }: Route): Permission[] {
  const marks = JSON.stringify(reply ? z.toJSONSchema(reply) : {}).matchAll(/"x-permission":"(.+?)"/g);
  const roles = ROLES.filter((role) => hasPermission(role, permission));
  return [...marks]
    .map(([, needed]) => needed as Permission)
    .filter(
      (needed) =>
        access !== 'service' && (access !== 'staff' || !roles.every((role) => hasPermission(role, needed))),
    );
}

function operation(schemas: SchemaWriter, route: Route): object {
  const [leaked] = leakedBy(route);
  if (leaked)
    throw new Error(`${route.path} shows a field that needs ${leaked}. Give that field a route of its own`);
  const content = route.reply
    ? json(schemas.write(route.reply, 'output'))
    : route.produces && Object.fromEntries([route.produces].flat().map((type) => [type, {}]));
  return {
    summary: route.summary,
    tags: [route.owner],
    'x-version': route.version,
    'x-access': route.access,
    'x-permission': route.permission,
    'x-roles':
      route.access === 'staff' ? ROLES.filter((role) => hasPermission(role, route.permission)) : undefined,
    security: SECURITY[route.access],
    parameters: [
      ...parameters(schemas, 'path', route.params),
      ...parameters(schemas, 'query', route.query),
      ...parameters(schemas, 'header', route.headers),
    ],
    requestBody: route.body && {
      required: !route.body.safeParse(undefined).success,
      content: json(schemas.write(route.body, 'input')),
    },
    responses: {
      [route.status]: { description: 'Success', content },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

export function openApiDocument(): object {
  const schemas = schemaWriter('#/components/schemas');
  const paths: Record<string, Record<string, object>> = {};
  for (const route of ALL_ROUTES) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(schemas, route) };
  }
  const cookie = { type: 'apiKey', in: 'cookie', description: '`<id>` differs per installation' };
  return {
    openapi: '3.1.0',
    info: { title: 'rigshop', version: '1' },
    paths,
    components: {
      responses: { Error: { description: 'Error', content: json(schemas.write(errorReply, 'output')) } },
      schemas: schemas.shared(),
      securitySchemes: {
        orderCookie: { ...cookie, name: 'rigshop_<id>_orders' },
        staffCookie: { ...cookie, name: 'rigshop_<id>_staff' },
        serviceToken: { type: 'http', scheme: 'bearer' },
      },
    },
  };
}

export function eventSchemas(): object {
  const schemas = schemaWriter('#/$defs');
  const events = exportsEndingIn('Events')
    .flatMap((group) => Object.values(group) as EventType[])
    .map(({ type, version, data }) => [type, { version, data: schemas.write(data, 'output') }]);
  return {
    envelope: schemas.write(envelope, 'output'),
    events: Object.fromEntries(events),
    $defs: schemas.shared(),
  };
}
