import { staffMember } from '@rigshop/contracts/gateway';
import { hasPermission, type Permission } from '@rigshop/contracts/roles';
import type { Access } from '@rigshop/contracts/route';
import type { Language } from '@rigshop/contracts/wire';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ApiError, notFound } from './errors';
import { grantOf, type Granted } from './grants';
import { createSeal, secretsMatch, type Seal } from './seal';

/** The gateway drops these from what a visitor sends, and from what a visitor receives. */
export const IDENTITY_HEADER = 'x-rigshop-identity';
export const LANGUAGE_HEADER = 'x-rigshop-language';
/** When the gateway received the request, which a busy service may take up much later. */
export const RECEIVED_AT_HEADER = 'x-rigshop-received-at';
/** These two carry a `Grant`, for the gateway to put in a cookie. */
export const GRANT_HEADER = 'x-rigshop-grant-order';
export const GRANT_READING_HEADER = 'x-rigshop-grant-reading';
/** Stands for the visitor's network address without naming it. It is absent when per-client caps are off. */
export const CLIENT_HEADER = 'x-rigshop-client';

/** `orders` are theirs to change, latest first. `readable` ones were only looked up. */
const visitor = z.object({
  staff: staffMember.nullable(),
  orders: z.array(z.string()),
  readable: z.array(z.string()),
});
export type Visitor = z.infer<typeof visitor>;

export interface Caller extends Visitor {
  isService: boolean;
}

export const STRANGER: Caller = { staff: null, orders: [], readable: [], isService: false };

export type Identify = (request: FastifyRequest) => Caller | Promise<Caller>;

export function identitySeal(secret: string): Seal<Visitor> {
  return createSeal({ secret, purpose: 'identity', lifetimeSeconds: 120 }, visitor);
}

/** The `Grant` in the link of an order's e-mail. It outlives the longest warranty. */
export function orderLinkSeal(secret: string): Seal<string> {
  return createSeal({ secret, purpose: 'order-link', lifetimeSeconds: 4 * 366 * 86_400 }, z.string());
}

export type LinkConfig = { PUBLIC_URL: string; LINK_SECRET: string };

/** Whoever opens the link is granted the order, until its e-mail is corrected or its customer erased. */
export function orderLinkTo({ PUBLIC_URL, LINK_SECRET }: LinkConfig, order: Granted): string {
  return `${PUBLIC_URL}/api/order-links/${order.id}?token=${orderLinkSeal(LINK_SECRET).seal(grantOf(order))}`;
}

export function passwordLinkSeal(secret: string): Seal<string> {
  return createSeal({ secret, purpose: 'password-link', lifetimeSeconds: 8 * 86_400 }, z.uuid());
}

/** The token is in the fragment, which no server or proxy is sent, and so none can log. */
export function passwordLinkTo(config: LinkConfig, linkId: string): string {
  return `${config.PUBLIC_URL}/admin/password#${passwordLinkSeal(config.LINK_SECRET).seal(linkId)}`;
}

/** How a service behind the gateway learns who is calling. */
export function identifyByHeaders(config: { IDENTITY_SECRET: string; SERVICE_TOKEN: string }): Identify {
  const identities = identitySeal(config.IDENTITY_SECRET);
  return ({ headers }) => ({
    ...(identities.open(headers[IDENTITY_HEADER]?.toString()) ?? STRANGER),
    isService:
      !!headers.authorization && secretsMatch(headers.authorization, `Bearer ${config.SERVICE_TOKEN}`),
  });
}

/** `?lang=`, then the language that the visitor prefers, then Romanian. */
export function languageOf(
  { query, headers }: FastifyRequest,
  preferred = headers[LANGUAGE_HEADER],
): Language {
  const { lang } = query as { lang?: unknown };
  return [lang, preferred].find((each) => each === 'ro' || each === 'en') ?? 'ro';
}

export function receivedAt({ headers }: FastifyRequest, now: Date): Date {
  return new Date(headers[RECEIVED_AT_HEADER]?.toString() ?? now);
}

export function signInRequired(): ApiError {
  return new ApiError(401, 'sign_in_required', 'Sign in as staff first');
}

export function roleRequired(): ApiError {
  return new ApiError(403, 'role_required', 'Your role does not include this. Ask the owner');
}

/** Where a visitor may call too, staff whose role lacks the permission are just that: visitors. */
export function inRole(caller: Caller, access: Access, permission: Permission | undefined): Caller {
  if (!caller.staff || hasPermission(caller.staff.role, permission)) return caller;
  if (access === 'staff') throw roleRequired();
  return { ...caller, staff: null };
}

export function mayChange({ staff, orders }: Caller, orderId: string): boolean {
  return staff !== null || orders.includes(orderId);
}

export function authorize(access: Access, caller: Caller, orderId = ''): void {
  if (access === 'staff' && !caller.staff) throw signInRequired();
  if (access === 'service' && !caller.isService) {
    throw new ApiError(401, 'service_token_required', 'This route needs the service token');
  }
  // The same answer as for an order that does not exist, so that numbers cannot be probed.
  if ((access !== 'order' && access !== 'reader') || mayChange(caller, orderId)) return;
  if (!caller.readable.includes(orderId)) throw notFound('Order');
  if (access === 'order')
    throw new ApiError(403, 'link_required', "Open the link in the order's e-mail to change it");
}
