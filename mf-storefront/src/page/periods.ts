import { useSettings } from '@rigshop/shell-api';
import { defineTexts } from '@rigshop/ui/define-texts';

const useText = defineTexts({
  ro: {
    days_one: '{{count}} zi',
    days_few: '{{count}} zile',
    days_other: '{{count}} de zile',
    calendarDays_one: '{{count}} zi calendaristică',
    calendarDays_few: '{{count}} zile calendaristice',
    calendarDays_other: '{{count}} de zile calendaristice',
    months_one: '{{count}} lună',
    months_few: '{{count}} luni',
    months_other: '{{count}} de luni',
  },
  en: {
    days_one: '{{count}} day',
    days_other: '{{count}} days',
    calendarDays_one: '{{count}} calendar day',
    calendarDays_other: '{{count}} calendar days',
    months_one: '{{count}} month',
    months_other: '{{count}} months',
  },
});

/** The shop's periods in words, for prose that names several and so cannot itself be a plural. */
export function usePeriods(): Record<
  'returnDays' | 'remedyDays' | 'repairWarrantyDays' | 'pcWarrantyMonths',
  string
> {
  const { policies } = useSettings();
  const t = useText();
  return {
    returnDays: t('days', { count: policies.returnDays }),
    remedyDays: t('calendarDays', { count: policies.remedyDays }),
    repairWarrantyDays: t('days', { count: policies.repairWarrantyDays }),
    pcWarrantyMonths: t('months', { count: policies.pcWarrantyMonths }),
  };
}
