import type { Settings } from '@rigshop/contracts/catalog';
import { ICalCalendar, ICalCalendarMethod } from 'ical-generator';
import type { WorkshopJob } from './job';

/**
 * Null without a time that stands. A moved booking keeps its id, so a calendar replaces the old entry.
 * Calendars are shared, so the link grants nothing.
 */
export function calendarFile(job: WorkshopJob, { shop }: Settings, publicUrl: string): string | null {
  const { id, details } = job;
  if (!job.slot || job.state !== 'scheduled') return null;
  const calendar = new ICalCalendar({
    prodId: '//rigshop//workshop//RO',
    method: ICalCalendarMethod.PUBLISH,
  });
  calendar.createEvent({
    id: `${id}@${new URL(publicUrl).hostname}`,
    sequence: job.slotRevision,
    start: new Date(job.slot.start),
    end: new Date(job.slot.end),
    summary: `${job.serviceName[details.language]} · ${shop.name}`,
    description: [`#${id}`, shop.phone].filter(Boolean).join(' · '),
    location: shop.address || null,
    url: `${publicUrl}/service-confirmation/${id}`,
  });
  return calendar.toString();
}
