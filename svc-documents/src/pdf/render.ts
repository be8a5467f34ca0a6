import { toString as drawQrCode } from 'qrcode';
import type { Config } from '../config';
import { loadTemplate } from '../templates';
import type { DocumentContent } from './document-content';
import { DOCUMENT_TYPES } from './document-types';
import { embeddedFonts } from './fonts';
import type { ReadLogo } from './logo';

/** One self-contained page: the HTML download, and what Chromium prints. `script` is ours, never a user's. */
export type Render = (content: DocumentContent, script?: string) => Promise<string>;

export function createRenderer(
  config: Pick<Config, 'PUBLIC_URL' | 'LINK_SECRET'>,
  readLogo?: ReadLogo,
): Render {
  const page = loadTemplate('document.html');
  const parties = loadTemplate('parties.html');
  const bodies = new Map(Object.values(DOCUMENT_TYPES).map((type) => [type, loadTemplate(type.template)]));

  return async (content, script) => {
    const type = DOCUMENT_TYPES[content.kind];
    const view = type.view(content, config);
    const qrCode = view.qrUrl && (await drawQrCode(view.qrUrl, { type: 'svg', margin: 0 }));
    const body = bodies.get(type)?.({ ...view, qrCode, parties: () => parties(view) });
    const logo = content.logoUrl && (await readLogo?.(content.logoUrl));
    return page({ ...view, fonts: embeddedFonts(JSON.stringify(content)), logo, script, body });
  };
}
