import type { Period, SalesReport } from '@rigshop/contracts/payments';
import { plus, toBani, toRon } from '@rigshop/money';
import { addDays, addMonths, type Day } from '@rigshop/romania/calendar';

/** A longer period is drawn by the month. */
const MAX_DAILY_BARS = 62;

const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;

export const PERIODS = {
  today: (today) => ({ from: today, to: today }),
  week: (today) => ({ from: addDays(today, -6), to: today }),
  days30: (today) => ({ from: addDays(today, -29), to: today }),
  month: (today) => ({ from: monthOf(today), to: today }),
  lastMonth: (today) => ({ from: addMonths(monthOf(today), -1), to: addDays(monthOf(today), -1) }),
  year: (today) => ({ from: `${today.slice(0, 4)}-01-01`, to: today }),
  months12: (today) => ({ from: addMonths(monthOf(today), -11), to: today }),
} satisfies Record<string, (today: Day) => Period>;

export interface Bar {
  /** A day, or a month as `YYYY-MM`. */
  span: string;
  revenue: number;
  orders: number;
}

export function barsOf(days: SalesReport['days']): Bar[] {
  const bars = new Map<string, Bar>();
  for (const { day, revenue, orders } of days) {
    const span = days.length > MAX_DAILY_BARS ? day.slice(0, 7) : day;
    const bar = bars.get(span) ?? { span, revenue: 0, orders: 0 };
    bars.set(span, {
      span,
      revenue: toRon(plus(toBani(bar.revenue), toBani(revenue))),
      orders: bar.orders + orders,
    });
  }
  return [...bars.values()];
}

export function spanName(span: string, language: string): string {
  const parts = span.length > 7 ? ({ day: 'numeric' } as const) : ({ year: 'numeric' } as const);
  const options = { ...parts, month: 'short', timeZone: 'UTC' } as const;
  return new Date(span).toLocaleDateString(language === 'ro' ? 'ro-RO' : 'en-GB', options);
}
