import type { FastifyReply } from 'fastify';

export type Reply = FastifyReply;

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  html: 'text/html; charset=utf-8',
  ics: 'text/calendar; charset=utf-8',
  pdf: 'application/pdf',
  xml: 'application/xml; charset=utf-8',
  zip: 'application/zip',
};

/** Has the browser save the reply as a file. The name is ours, never a user's. */
export function asDownload<Content>(
  reply: Reply,
  name: string,
  extension: keyof typeof MEDIA_TYPES,
  content: Content,
): Content {
  void reply
    .type(MEDIA_TYPES[extension])
    .header('content-disposition', `attachment; filename="${name}.${extension}"`);
  return content;
}
