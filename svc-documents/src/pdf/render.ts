import type { Localized } from '@rigshop/contracts/wire';
import type { LinkConfig } from '@rigshop/service-kit/identity';
import { toString as drawQrCode } from 'qrcode';
import { loadTemplate } from '../templates';
import type { DocumentContent } from './document-content';
import { DOCUMENT_TYPES } from './document-types';
import { embeddedFonts } from './fonts';
import { letterheadView } from './letterhead-view';
import type { ReadLogo } from './logo';

/** One self-contained page: the HTML download, and what Chromium prints. `script` is ours, never a user's. */
export type Render = (content: DocumentContent, script?: string) => Promise<string>;

export function createRenderer(config: LinkConfig, readLogo?: ReadLogo): Render {
  const page = loadTemplate('document.html');
  const parties = loadTemplate('parties.html');
  const bodies = new Map(Object.values(DOCUMENT_TYPES).map((type) => [type, loadTemplate(type.template)]));

  return async (content, script) => {
    const type = DOCUMENT_TYPES[content.kind];
    // A document is in Romanian, unless its type says otherwise. An English-speaking reader gets English beside it.
    const say = (text: Localized): string =>
      content.language === 'ro' || text.ro === text.en || type.isInOneLanguage
        ? text[content.language]
        : `${text.ro} / ${text.en}`;
    const t = (key: string): string => say((type.texts.both as (key: string) => Localized)(key));
    const view = { ...letterheadView(content), t, ...type.view(content, say, config) };
    const qrCode = view.qrText && (await drawQrCode(view.qrText, { type: 'svg', margin: 0 }));
    const body = bodies.get(type)?.({ ...view, qrCode, parties: () => parties(view) });
    const logo = content.logoUrl && (await readLogo?.(content.logoUrl));
    return page({ ...view, fonts: embeddedFonts(JSON.stringify(content)), logo, script, body });
  };
}
