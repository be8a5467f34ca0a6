import { COURIERS, type CourierName } from './couriers';
import { PROVIDERS } from './payment-providers';
import type { Localized } from './wire';

// Apart from the schemas, so that a front end can read this without loading zod.

export interface ConnectionField {
  label: Localized;
  /** A `key` has no spaces of its own, and a `text` may. A `host` and a `port` say where the secrets are sent. */
  kind: 'key' | 'text' | 'host' | 'port' | 'email' | 'choice';
  /** Of a `choice`, by their values. The first is the default. */
  choices?: Record<string, Localized>;
  /** The adapter reads it under this name, and the server's variable of that name wins over it. */
  variable?: string;
  isSecret?: true;
  isOptional?: true;
}

export const CONNECTION_SERVICES = ['payments', 'orders', 'documents', 'chat'] as const;
export type ConnectionService = (typeof CONNECTION_SERVICES)[number];

interface ConnectionRow {
  service: ConnectionService;
  title: Localized;
  /** With this variable set, the connection is the server's, and the page cannot change it. */
  setBy: string;
  /** What is saved in a demo is a test account's, so a live shop never uses it. */
  hasTestAccounts?: true;
  fields: Record<string, ConnectionField>;
}

function brand(name: string): Localized {
  return { ro: name, en: name };
}

const USER = { ro: 'Utilizator', en: 'User' };
const PASSWORD = { ro: 'Parolă', en: 'Password' };
const API_KEY = { ro: 'Cheie API', en: 'API key' };

function courierRow(courier: CourierName, origin: Localized): ConnectionRow {
  const { name, keys, originKey } = COURIERS[courier];
  return {
    service: 'orders',
    title: brand(name),
    setBy: keys[0],
    hasTestAccounts: true,
    fields: {
      user: { label: USER, kind: 'text', variable: keys[0] },
      password: { label: PASSWORD, kind: 'text', variable: keys[1], isSecret: true },
      origin: { label: origin, kind: 'key', variable: originKey, isOptional: true },
    },
  };
}

/** The outside services that an owner connects. The form, its checks and what is stored follow from a row. */
const ROWS = {
  paypal: {
    service: 'payments',
    title: brand(PROVIDERS.paypal.name),
    setBy: 'PAYPAL_CLIENT_ID',
    hasTestAccounts: true,
    fields: {
      clientId: { label: brand('Client ID'), kind: 'key', variable: 'PAYPAL_CLIENT_ID' },
      secret: { label: brand('Secret key'), kind: 'key', variable: 'PAYPAL_CLIENT_SECRET', isSecret: true },
      webhookId: { label: brand('Webhook ID'), kind: 'key', variable: 'PAYPAL_WEBHOOK_ID', isOptional: true },
    },
  },
  revolut: {
    service: 'payments',
    title: brand(PROVIDERS.revolut.name),
    setBy: 'REVOLUT_SECRET_KEY',
    hasTestAccounts: true,
    fields: {
      secret: { label: brand('Secret key'), kind: 'key', variable: 'REVOLUT_SECRET_KEY', isSecret: true },
    },
  },
  netopia: {
    service: 'payments',
    title: brand(PROVIDERS.netopia.name),
    setBy: 'NETOPIA_API_KEY',
    hasTestAccounts: true,
    fields: {
      secret: { label: API_KEY, kind: 'key', variable: 'NETOPIA_API_KEY', isSecret: true },
      pos: {
        label: { ro: 'Semnătura punctului de vânzare', en: 'Point of sale’s signature' },
        kind: 'key',
        variable: 'NETOPIA_POS_SIGNATURE',
      },
      instalments: {
        label: { ro: 'Plata în rate', en: 'Instalments' },
        kind: 'choice',
        variable: 'NETOPIA_INSTALMENTS',
        choices: {
          0: { ro: 'Fără rate', en: 'None' },
          3: { ro: '3 rate', en: '3' },
          6: { ro: '3 sau 6 rate', en: '3 or 6' },
          12: { ro: '3, 6 sau 12 rate', en: '3, 6 or 12' },
        },
      },
    },
  },
  sameday: courierRow('sameday', { ro: 'ID-ul punctului de ridicare', en: 'Pickup point’s ID' }),
  fan: courierRow('fan', { ro: 'ID-ul sucursalei', en: 'Branch’s client ID' }),
  smtp: {
    service: 'documents',
    title: { ro: 'Server de e-mail', en: 'Mail server' },
    setBy: 'SMTP_URL',
    fields: {
      host: { label: { ro: 'Server SMTP', en: 'SMTP server' }, kind: 'host' },
      port: { label: brand('Port'), kind: 'port' },
      user: { label: USER, kind: 'text' },
      password: { label: PASSWORD, kind: 'text', isSecret: true },
      sender: {
        label: { ro: 'Adresa expeditorului', en: 'Sender’s address' },
        kind: 'email',
        variable: 'MAIL_FROM',
        isOptional: true,
      },
    },
  },
  anaf: {
    service: 'documents',
    title: brand('ANAF e-Factura'),
    setBy: 'ANAF_CLIENT_ID',
    hasTestAccounts: true,
    fields: {
      clientId: { label: brand('Client ID'), kind: 'key', variable: 'ANAF_CLIENT_ID' },
      secret: { label: brand('Client Secret'), kind: 'key', variable: 'ANAF_CLIENT_SECRET', isSecret: true },
      environment: {
        label: { ro: 'Mediu', en: 'Environment' },
        kind: 'choice',
        variable: 'ANAF_ENVIRONMENT',
        choices: {
          production: { ro: 'Producție', en: 'Production' },
          test: { ro: 'Test: nimic nu este depus cu adevărat', en: 'Test: nothing is really filed' },
        },
      },
    },
  },
  openai: {
    service: 'chat',
    title: brand('OpenAI'),
    setBy: 'OPENAI_API_KEY',
    fields: {
      secret: {
        label: API_KEY,
        kind: 'key',
        variable: 'OPENAI_API_KEY',
        isSecret: true,
      },
      model: { label: brand('Model'), kind: 'key', variable: 'OPENAI_MODEL', isOptional: true },
    },
  },
} satisfies Record<string, ConnectionRow>;
export type ConnectionName = keyof typeof ROWS;

export const CONNECTIONS: Record<ConnectionName, ConnectionRow> = ROWS;
export const CONNECTION_NAMES = Object.keys(ROWS) as ConnectionName[];

/** By the names of a row's fields. */
export type FieldValues = Partial<Record<string, string>>;

/** A saved secret goes only where it has gone before, so with a new address it must be typed again. */
export function keepsSecrets(name: ConnectionName, saved: FieldValues, typed: FieldValues): boolean {
  return Object.entries(CONNECTIONS[name].fields).every(
    ([field, { kind }]) => (kind !== 'host' && kind !== 'port') || saved[field] === typed[field],
  );
}
