import { EntitySchema } from 'typeorm';

/** What only staff see of an order lies apart from its row, so no event or reply to a customer can carry it. */
interface OfJob {
  id: string;
  orderId: string;
  at: Date;
}

const ofJob = {
  id: { type: 'uuid', primary: true },
  orderId: { type: 'text', name: 'order_id' },
  at: { type: 'timestamptz' },
} as const;

export const OrderNotes = new EntitySchema<OfJob & { text: string; author: string }>({
  name: 'order_notes',
  columns: { ...ofJob, text: { type: 'text' }, author: { type: 'text' } },
});

export interface JobPhotoRow extends OfJob {
  content: Buffer;
  width: number;
  height: number;
}

export const JobPhotos = new EntitySchema<JobPhotoRow>({
  name: 'job_photos',
  columns: { ...ofJob, content: { type: 'bytea' }, width: { type: 'int' }, height: { type: 'int' } },
});
