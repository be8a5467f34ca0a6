import { browsingRoutes } from '@rigshop/contracts/catalog';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { toString as drawQrCode } from 'qrcode';

function draw({ url, size }: { url: string; size: number }): Promise<string> {
  return drawQrCode(url, { type: 'svg', width: size, margin: 2 });
}

export function qrApi(server: Server): void {
  serve(server, browsingRoutes.qr, async ({ body }) => ({ svg: await draw(body) }));
  serve(server, browsingRoutes.qrImage, ({ query, reply }) => {
    void reply.type('image/svg+xml');
    return draw(query);
  });
}
