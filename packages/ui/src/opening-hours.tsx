import { useSettings } from '@rigshop/shell-api';
import { defineTexts } from './define-texts';

const useText = defineTexts({
  ro: { weekdays: 'Luni–vineri', saturday: 'Sâmbătă', sunday: 'Duminică', closed: 'închis' },
  en: { weekdays: 'Monday to Friday', saturday: 'Saturday', sunday: 'Sunday', closed: 'closed' },
});

export function useOpeningHours(): [days: string, times: string][] {
  const { hours } = useSettings();
  const t = useText();
  return (['weekdays', 'saturday', 'sunday'] as const).map((days) => [
    t(days),
    hours[days] ? `${hours[days].opens}–${hours[days].closes}` : t('closed'),
  ]);
}
