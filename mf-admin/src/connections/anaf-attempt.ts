import { tabStore } from '@rigshop/ui/tab-store';

/** Only the tab that started an authorisation can finish it. */
export const anafAttempt = tabStore<{ attempt: string }>('rigshop.anaf');
