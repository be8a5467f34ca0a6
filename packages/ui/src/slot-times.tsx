import type { Language } from '@rigshop/contracts/wire';

function inBucharest(options: Intl.DateTimeFormatOptions): (instant: string, language: Language) => string {
  return (instant, language) =>
    new Date(instant).toLocaleString(language === 'ro' ? 'ro-RO' : 'en-GB', {
      ...options,
      timeZone: 'Europe/Bucharest',
    });
}

export const formatTime = inBucharest({ timeStyle: 'short' });

export const formatWeekday = inBucharest({ weekday: 'long', day: 'numeric', month: 'short' });

export const formatSlot = inBucharest({ dateStyle: 'full', timeStyle: 'short' });
