import { useLanguage } from '@rigshop/shell-api';
import { en } from './texts-en';
import { ro } from './texts-ro';

export function useTexts(): typeof en {
  return { ro, en }[useLanguage()];
}
