const [WIDTH, LEFT, RIGHT, TOP, ROW] = [800, 330, 60, 56, 26];
const COLOURS = { paper: '#0f1419', text: '#e6edf3', holds: '#3ddc84', missed: '#f59e0b' };

export interface Bar {
  name: string;
  /** 1 is the target, just met. */
  timesTarget: number;
}

/** An SVG with one bar for each work, and a line at the target. */
export function drawChart(bars: Bar[]): string {
  const scale = (WIDTH - LEFT - RIGHT) / Math.max(1, ...bars.map(({ timesTarget }) => timesTarget));
  const [target, bottom] = [Math.round(LEFT + scale), TOP + bars.length * ROW];
  const rows = bars.map(({ name, timesTarget }, at) => {
    const [top, width] = [TOP + at * ROW, Math.round(timesTarget * scale)];
    const colour = timesTarget >= 1 ? COLOURS.holds : COLOURS.missed;
    return `<text x="${LEFT - 10}" y="${top + 14}" text-anchor="end">${name}</text>
<rect x="${LEFT}" y="${top}" width="${width}" height="18" rx="3" fill="${colour}"/>
<text x="${Math.max(LEFT + width, target) + 8}" y="${top + 14}">${timesTarget.toFixed(2)}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 16}" font-family="sans-serif" font-size="13" fill="${COLOURS.text}">
<rect width="100%" height="100%" rx="8" fill="${COLOURS.paper}"/>
<text x="16" y="26" font-weight="bold">Requests a second, as a multiple of the target</text>
${rows.join('\n')}
<path d="M${target} ${TOP - 6}V${bottom}" stroke="${COLOURS.text}" stroke-dasharray="4 3"/>
<text x="${target}" y="${TOP - 10}" text-anchor="middle">Target</text>
</svg>
`;
}
