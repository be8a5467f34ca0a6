import { z } from 'zod';
import {
  browsingRoutes,
  categoryRoutes,
  editingRoutes,
  holdRoutes,
  imageRoutes,
  importRoutes,
  buildRoutes,
  productRoutes,
  serviceEditingRoutes,
  serviceRoutes,
  settingsEvents,
  settingsRoutes,
  stockRoutes,
} from './catalog';
import { chatRoutes } from './chat';
import { documentRoutes } from './documents';
import { envelope, type EventType } from './event';
import { auditEvents, gatewayRoutes, overdueWorkRoutes, parkedEventRoutes } from './gateway';
import { inboxRoutes } from './inbox';
import { launchRoutes } from './launch';
import {
  checkoutEvents,
  checkoutRoutes,
  contactEvents,
  contactRoutes,
  couponRoutes,
  deskRoutes,
  orderAccountRoutes,
  orderEvents,
  orderRoutes,
  returnRoutes,
  serviceOrderRoutes,
  workshopRoutes,
} from './orders';
import {
  attemptRoutes,
  paymentEvents,
  paymentRoutes,
  salesRoutes,
  statementRoutes,
  webhookRoutes,
} from './payments';
import { personalDataRoutes, privacyRoutes } from './privacy';
import { mayCall, ROLES } from './roles';
import type { Access, Route } from './route';
import { shellRoutes } from './shell';
import { accountRoutes, passwordLinkRoutes, staffMailRoutes, staffRoutes } from './staff';
import { errorReply } from './wire';

const ROUTES_BY_OWNER: Record<string, Record<string, Route>[]> = {
  gateway: [
    launchRoutes.gateway,
    gatewayRoutes,
    staffRoutes,
    accountRoutes,
    passwordLinkRoutes,
    privacyRoutes,
    parkedEventRoutes,
    overdueWorkRoutes,
  ],
  catalog: [
    importRoutes,
    editingRoutes,
    categoryRoutes,
    imageRoutes,
    stockRoutes,
    productRoutes,
    buildRoutes,
    browsingRoutes,
    serviceRoutes,
    serviceEditingRoutes,
    settingsRoutes,
    launchRoutes.catalog,
    holdRoutes,
  ],
  orders: [
    checkoutRoutes,
    orderRoutes,
    orderAccountRoutes,
    serviceOrderRoutes,
    workshopRoutes,
    returnRoutes,
    couponRoutes,
    deskRoutes,
    contactRoutes,
    personalDataRoutes,
  ],
  payments: [
    launchRoutes.payments,
    paymentRoutes,
    attemptRoutes,
    webhookRoutes,
    salesRoutes,
    statementRoutes,
  ],
  documents: [staffMailRoutes, documentRoutes, launchRoutes.documents],
  chat: [chatRoutes],
  shell: [shellRoutes],
  demo: [inboxRoutes],
};

const EVENTS: Record<string, EventType>[] = [
  settingsEvents,
  checkoutEvents,
  orderEvents,
  contactEvents,
  paymentEvents,
  auditEvents,
];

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

function operation(owner: string, route: Route): object {
  const content = route.reply
    ? json(jsonSchema(route.reply, 'output'))
    : route.produces && { [route.produces]: {} };
  return {
    summary: route.summary,
    tags: [owner],
    'x-access': route.access,
    'x-roles':
      route.access === 'staff' ? ROLES.filter((role) => mayCall(role, route.method, route.path)) : undefined,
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
  for (const [owner, groups] of Object.entries(ROUTES_BY_OWNER)) {
    for (const route of groups.flatMap((group) => Object.values(group))) {
      const path = route.path.replace(/:(\w+)/g, '{$1}');
      paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(owner, route) };
    }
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
  const events = EVENTS.flatMap((group) => Object.values(group)).map(({ type, version, data }) => [
    type,
    { version, data: jsonSchema(data, 'output') },
  ]);
  return { envelope: jsonSchema(envelope, 'output'), events: Object.fromEntries(events) };
}
