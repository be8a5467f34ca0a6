import type { StocktakeListing } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { useStocktakeText } from './texts';

export function useNaming(): (stocktake: StocktakeListing) => { title: string; detail: string } {
  const t = useStocktakeText();
  const language = useLanguage();
  return ({ number, categoryName, startedAt, startedBy, finishedAt, finishedBy }) => {
    const last = { time: formatDateTime(finishedAt ?? startedAt, language), by: finishedBy ?? startedBy };
    return {
      title: number === null ? t('open') : t('numbered', { number }),
      detail: `${categoryName?.[language] ?? t('everything')} · ${t(finishedAt ? 'finished' : 'started', last)}`,
    };
  };
}
