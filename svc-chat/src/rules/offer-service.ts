import { lei } from '@rigshop/money';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { formatDate, formatTime } from '@rigshop/romania/dates';
import type { Answer } from '../conversation';
import type { Question } from '../reading/read-question';
import type { Shop } from '../shop/shop';
import { linkTo } from '../shop/links';
import { texts } from './texts';

const TIMES_SHOWN = 4;

async function describeSlots(shop: Shop, serviceId: number, { text }: Question): Promise<string> {
  const t = texts(shop.language);
  const from = addDays(dayOf(shop.now), /\b(maine|tomorrow)\b/.test(text) ? 1 : 0);
  const starts = await shop.freeSlots(serviceId, from).catch(() => null);
  if (!starts) return t('ordersDown');
  const times = starts.slice(0, TIMES_SHOWN).map((start) => formatTime(start, shop.language));
  return starts[0]
    ? t('slots', { day: formatDate(starts[0], shop.language), times: times.join(', ') })
    : t('noSlots');
}

/** The service with this slug, or the list of them all. */
export async function offerService(
  shop: Shop,
  slug: string | undefined,
  question: Question,
): Promise<Answer> {
  const t = texts(shop.language);
  const services = await shop.listServices();
  const service = services.find((each) => each.slug === slug);
  if (!service) {
    const lines = services.map(({ name, price }) => `– ${name}: ${lei(price)}`);
    return {
      text: [t('services'), ...lines, t('whichService')].join('\n'),
      links: [linkTo('/services', shop.language)],
    };
  }
  const sentences = [
    t('service', { name: service.name, price: lei(service.price) }),
    service.description,
    slug === 'data-recovery' && t('stopUsingDrive'),
    question.asks.has('booking') && (await describeSlots(shop, service.id, question)),
  ];
  return { text: sentences.filter(Boolean).join(' '), services: [service] };
}
