import { useLanguage, useSettings } from '@rigshop/shell-api';

const TEXTS = {
  ro: { weekdays: 'Luni–vineri', saturday: 'Sâmbătă', sunday: 'Duminică', closed: 'închis' },
  en: { weekdays: 'Monday to Friday', saturday: 'Saturday', sunday: 'Sunday', closed: 'closed' },
};

export function useOpeningHours(): [days: string, times: string][] {
  const { hours } = useSettings();
  const texts = TEXTS[useLanguage()];
  return (['weekdays', 'saturday', 'sunday'] as const).map((days) => [
    texts[days],
    hours[days] ? `${hours[days].opens}–${hours[days].closes}` : texts.closed,
  ]);
}
