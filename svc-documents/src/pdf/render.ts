import { toString as drawQrCode } from 'qrcode';
import type { Config } from '../config';
import type { DocumentContent } from '../db/schema';
import { invoiceView } from '../invoices/invoice-view';
import { orderLinker } from '../order-link';
import { slipView } from '../packing/slip-view';
import { loadTemplate } from '../templates';
import { certificateView } from '../warranties/certificate-view';
import { intakeView } from '../workshop/intake-sheet';
import { embeddedFonts } from './fonts';
import type { DocumentView } from './letterhead-view';
import type { ReadLogo } from './logo';

/** One self-contained page: the HTML download, and what Chromium prints. `script` is ours, never a user's. */
export type Render = (content: DocumentContent, script?: string) => Promise<string>;

export function createRenderer(
  config: Pick<Config, 'PUBLIC_URL' | 'LINK_SECRET'>,
  readLogo?: ReadLogo,
): Render {
  const publicUrl = config.PUBLIC_URL;
  const linkTo = orderLinker(config);
  const qrCodeOf = (url: string): Promise<string> => drawQrCode(url, { type: 'svg', margin: 0 });
  const page = loadTemplate('document.html');
  const parties = loadTemplate('parties.html');
  const bodies = {
    invoice: loadTemplate('invoice.html'),
    warranty: loadTemplate('warranty.html'),
    intake: loadTemplate('intake-sheet.html'),
    slip: loadTemplate('packing-slip.html'),
  };

  async function viewOf(content: DocumentContent): Promise<[keyof typeof bodies, DocumentView]> {
    if (content.kind === 'packing_slip') return ['slip', slipView(content)];
    if (content.kind === 'intake_sheet') {
      const link = linkTo({ id: content.order.id, details: { linkRevision: content.linkRevision } });
      return ['intake', { ...intakeView(content), qrCode: await qrCodeOf(link) }];
    }
    if (content.kind !== 'warranty') return ['invoice', invoiceView(content)];
    const qrCode = await qrCodeOf(`${publicUrl}/warranty?order=${content.order.id}`);
    return ['warranty', { ...certificateView(content), qrCode, host: new URL(publicUrl).host }];
  }

  return async (content, script) => {
    const [body, view] = await viewOf(content);
    const fonts = embeddedFonts(JSON.stringify(content));
    const logo = content.logoUrl && (await readLogo?.(content.logoUrl));
    return page({ ...view, fonts, logo, script, body: bodies[body]({ ...view, parties: parties(view) }) });
  };
}
