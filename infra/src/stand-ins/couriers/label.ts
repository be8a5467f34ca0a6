import type { DemoParcel } from './parcel';
import type { CourierReply } from './stand-in';

/** In points. */
export const PAGE_SIZES = { A4: [595.28, 841.89], A5: [419.53, 595.28], A6: [297.64, 419.53] } as const;
const MARGIN = 18;

function linesOf(courier: string, parcel: DemoParcel, box: number): [text: string, size: number][] {
  const { name, phone, street, town, county } = parcel.recipient;
  return [
    [`${courier} - DEMO, nu se expediaza`, 11],
    [parcel.number, 24],
    [`${parcel.service}, colet ${box} din ${parcel.boxes}, ${parcel.grams / 1000} kg`, 10],
    [name, 14],
    [phone, 11],
    [`${street}, ${town}, ${county}`, 11],
    [parcel.lockerId ? `Locker ${parcel.lockerId}` : 'La adresa', 11],
    [`Ramburs: ${(parcel.ramburs / 100).toFixed(2)} RON`, 16],
    [`Referinta: ${parcel.reference}`, 10],
  ];
}

/** A page for each box. */
export async function labelReply(
  courier: string,
  parcels: DemoParcel[],
  format: keyof typeof PAGE_SIZES,
): Promise<CourierReply> {
  // Loaded on first use, because every start of the launcher would pay for it.
  const { PDFDocument, StandardFonts, grayscale } = await import('pdf-lib');
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.HelveticaBold);
  const [width, height] = PAGE_SIZES[format];
  const maxWidth = width - 2 * MARGIN;
  for (const parcel of parcels) {
    for (let box = 1; box <= parcel.boxes; box++) {
      const page = pdf.addPage([width, height]);
      page.drawRectangle({ x: 8, y: 8, width: width - 16, height: height - 16, borderColor: grayscale(0) });
      let y = height - MARGIN;
      for (const [text, size] of linesOf(courier, parcel, box)) {
        // The standard fonts have few other letters.
        const line = text.replace(/[^ -~]/g, '?');
        page.drawText(line, { x: MARGIN, y: y - size, size, font, maxWidth, lineHeight: size * 1.2 });
        y -= size * 1.2 * Math.ceil(font.widthOfTextAtSize(line, size) / (maxWidth * 0.9)) + 12;
      }
    }
  }
  return {
    status: 200,
    type: 'application/pdf',
    body: Buffer.from(await pdf.save({ objectsPerTick: Infinity })),
  };
}
