import { useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { Bar as Series, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { spanName, type Bar } from './periods';

const TICK = { fill: 'var(--color-quiet)', fontSize: 12 };
const AXIS = { tick: TICK, tickLine: false, axisLine: false };
const TIP = {
  border: '1px solid var(--color-line)',
  borderRadius: 'var(--radius-small)',
  background: 'var(--color-raised)',
  fontSize: 'var(--text-small)',
};
const grouped = new Intl.NumberFormat('ro-RO', { useGrouping: true });

export interface BarsProps {
  bars: Bar[];
  of: 'revenue' | 'orders';
  name: string;
  format: (value: number) => string;
}

/** The only module that imports the chart library, so that only Today loads it. */
export default function Bars({ bars, of, name, format }: BarsProps): ReactNode {
  const language = useLanguage();
  return (
    <BarChart responsive width="100%" height="100%" data={bars} aria-label={name} margin={{ top: 8 }}>
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis
        {...AXIS}
        dataKey="span"
        minTickGap={24}
        tickFormatter={(span: string) => spanName(span, language)}
      />
      <YAxis
        {...AXIS}
        width="auto"
        allowDecimals={false}
        tickFormatter={(value: number) => grouped.format(value)}
      />
      <Tooltip
        cursor={{ fill: 'var(--color-raised)' }}
        contentStyle={TIP}
        separator=": "
        isAnimationActive={false}
        formatter={(value) => format(Number(value))}
        labelFormatter={(span) => typeof span === 'string' && spanName(span, language)}
      />
      <Series
        dataKey={of}
        name={name}
        fill={of === 'revenue' ? 'var(--color-green)' : 'var(--color-blue)'}
        radius={[3, 3, 0, 0]}
        maxBarSize={40}
        isAnimationActive={false}
      />
    </BarChart>
  );
}
