import { z } from 'zod';
import { staffMember } from './gateway';
import { route, routesOf } from './route';
import { was } from './was';
import { email, instant, language, paging, text } from './wire';

const { role } = staffMember.shape;
const password = z.string().min(1).max(1000);
const newPassword = password.describe('At least 12 characters, and not a common one');
const token = z.string().max(500);

const colleague = staffMember.extend({
  invited: z.boolean().describe('They have not chosen a password yet'),
  twoStep: z.boolean(),
  sessions: z.int(),
  lastSignIn: instant.nullable(),
});
export type Colleague = z.infer<typeof colleague>;

const passwordLink = z.object({
  link: z.string().describe('It works once. Hand it over yourself when no mail arrives'),
  expiresAt: instant,
  mailed: z.boolean().describe('The mail is queued'),
});
export type PasswordLink = z.infer<typeof passwordLink>;

const session = z.object({ id: z.uuid(), device: z.string(), createdAt: instant, current: z.boolean() });
const account = staffMember.extend({
  twoStep: z.boolean(),
  recoveryCodesLeft: z.int(),
  sessions: z.array(session).describe('Newest first, and at most 20'),
});
export type StaffAccount = z.infer<typeof account>;

const twoStepSecret = z.object({
  secret: z.string(),
  uri: z.string(),
  qrCode: z.object({ size: z.int(), path: z.string().describe('Of an SVG') }),
});
export type TwoStepSecret = z.infer<typeof twoStepSecret>;

const linkPurpose = z.enum(['invitation', 'reset']);
export type LinkPurpose = z.infer<typeof linkPurpose>;

const staffMail = z.object({
  linkId: z.uuid(),
  purpose: linkPurpose,
  email: z.string(),
  language,
  expiresAt: instant,
});
export type StaffMail = z.infer<typeof staffMail>;

export const staffRoutes = routesOf('gateway', ['staff'], {
  list: route('GET /api/admin/staff', {
    permission: 'staff.manage',
    summary: 'List the staff',
    query: paging,
    reply: z.array(colleague),
  }),
  invite: route('POST /api/admin/staff', {
    permission: 'staff.manage',
    summary: 'Invite someone, who then chooses a password from a link',
    body: z.object({ email, role }),
    status: 201,
    reply: staffMember.extend(passwordLink.shape),
  }),
  change: route('PATCH /api/admin/staff/:staffId', {
    params: z.object({ staffId: z.uuid() }),
    permission: 'staff.manage',
    summary: "Change someone's role, or turn off the two-step sign-in of a lost phone",
    body: z.strictObject({ role: role.optional(), twoStep: z.literal(false).optional(), was }),
  }),
  remove: route('DELETE /api/admin/staff/:staffId', {
    params: z.object({ staffId: z.uuid() }),
    permission: 'staff.manage',
    summary: 'Remove someone, with their sessions and links',
  }),
  signOut: route('DELETE /api/admin/staff/:staffId/sessions', {
    params: z.object({ staffId: z.uuid() }),
    permission: 'staff.manage',
    summary: 'Sign someone out everywhere',
  }),
  newLink: route('POST /api/admin/staff/:staffId/links', {
    params: z.object({ staffId: z.uuid() }),
    permission: 'staff.manage',
    summary: 'Give someone a new link to choose a password',
    status: 201,
    reply: passwordLink,
  }),
});

export const accountRoutes = routesOf('gateway', ['staff'], {
  read: route('GET /api/admin/account', {
    permission: 'account.manage',
    summary: "One's own account and sessions",
    reply: account,
  }),
  changePassword: route('POST /api/admin/account/password', {
    permission: 'account.manage',
    summary: "Change one's password, which ends every other session",
    body: z.object({ password, newPassword }),
  }),
  revokeSession: route('DELETE /api/admin/account/sessions/:sessionId', {
    permission: 'account.manage',
    summary: "End one of one's sessions",
    params: z.object({ sessionId: z.uuid() }),
  }),
  beginTwoStep: route('POST /api/admin/account/two-step', {
    permission: 'account.manage',
    summary: 'Get a TOTP secret. It counts once a code confirms it',
    body: z.object({ password }),
    reply: twoStepSecret,
  }),
  confirmTwoStep: route('POST /api/admin/account/two-step/confirm', {
    permission: 'account.manage',
    summary: 'Turn two-step sign-in on, and get the recovery codes, this once',
    body: z.object({ code: text(40) }),
    reply: z.object({ recoveryCodes: z.array(z.string()) }),
  }),
  endTwoStep: route('POST /api/admin/account/two-step/off', {
    permission: 'account.manage',
    summary: 'Turn two-step sign-in off',
    body: z.object({ password }),
  }),
});

export const passwordLinkRoutes = routesOf('gateway', ['staff'], {
  request: route('POST /api/password-links', {
    access: 'public',
    rate: 'mail',
    summary: 'Ask for a link to choose a new staff password. The answer is the same for any address',
    body: z.object({ email }),
  }),
  read: route('POST /api/password-links/read', {
    topics: [],
    access: 'public',
    summary: 'Say whose a link is, without using it up',
    body: z.object({ token }),
    reply: z.object({ email: z.string(), purpose: linkPurpose }),
  }),
  redeem: route('POST /api/password-links/redeem', {
    access: 'public',
    summary: 'Choose a password with a link, which ends every session and every other link',
    body: z.object({ token, newPassword }),
  }),
});

export const staffMailRoutes = routesOf('documents', ['mails'], {
  queue: route('POST /internal/staff-mails', {
    access: 'service',
    summary: 'Mail a member of staff their link',
    body: staffMail,
  }),
});
