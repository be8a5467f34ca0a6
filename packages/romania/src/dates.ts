type Language = 'ro' | 'en';

function formatter(options: Intl.DateTimeFormatOptions): (instant: string, language: Language) => string {
  const formats: Partial<Record<Language, Intl.DateTimeFormat>> = {};
  return (instant, language) => {
    formats[language] ??= new Intl.DateTimeFormat(language === 'ro' ? 'ro-RO' : 'en-GB', {
      ...options,
      timeZone: 'Europe/Bucharest',
    });
    return formats[language].format(new Date(instant));
  };
}

/** The day in Bucharest, whatever the time zone of the server or the browser. */
export const formatDate = formatter({ dateStyle: 'long' });

/** `31.01.2027` in Romanian. */
export const formatShortDate = formatter({ dateStyle: 'short' });

export const formatDateTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });

export const formatTime = formatter({ timeStyle: 'short' });

export const formatWeekday = formatter({ weekday: 'long', day: 'numeric', month: 'short' });

export const formatSlot = formatter({ dateStyle: 'full', timeStyle: 'short' });
