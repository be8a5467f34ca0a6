export type Glow = [from: string, to: string];

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_item, index) => draw(index)).join('');
}

export function box(x: number, y: number, width: number, height: number, fill: string, radius = 2): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

/** A lit strip with its halo. */
export function light(x: number, y: number, width: number, height: number): string {
  const strip = box(x, y, width, height, 'url(#glow)');
  return `<g filter="url(#halo)">${strip}</g>${strip}`;
}

export function fan(x: number, y: number, radius: number): string {
  return `<use href="#fan" transform="translate(${x} ${y}) scale(${radius / 50})"/>`;
}

/** An 800 by 600 picture with no background, lit in the product's two colours. */
export function scene([from, to]: Glow, floorY: number, content: string): string {
  const blades = repeat(
    9,
    (i) => `<path d="M8-10C14-28 24-36 34-24 30-12 22-6 13-1Z" transform="rotate(${i * 40})"/>`,
  );
  const ring = '<circle r="46" fill="none" stroke="url(#glow)"';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600" width="800" height="600"><defs>
<linearGradient id="glow" x2="1" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>
<radialGradient id="haze"><stop stop-color="${to}" stop-opacity=".3"/><stop offset="1" stop-color="${to}" stop-opacity="0"/></radialGradient>
<radialGradient id="shade"><stop stop-opacity=".8"/><stop offset="1" stop-opacity="0"/></radialGradient>
<linearGradient id="metal" x2=".3" y2="1"><stop stop-color="#4a5260"/><stop offset="1" stop-color="#1d222b"/></linearGradient>
<linearGradient id="sheen" x2="1" y2="1"><stop stop-color="#fff" stop-opacity=".16"/><stop offset=".7" stop-color="#fff" stop-opacity="0"/></linearGradient>
<filter id="halo" filterUnits="userSpaceOnUse" x="-100" y="-100" width="900" height="700"><feGaussianBlur stdDeviation="7"/></filter>
<filter id="soft" x="-40%" y="-40%" width="180%" height="180%"><feGaussianBlur stdDeviation="5"/></filter>
<g id="fan"><circle r="49" fill="#090b0f"/>${ring} stroke-width="8" filter="url(#soft)"/><g fill="url(#glow)" opacity=".5">${blades}</g>
${ring} stroke-width="4"/><circle r="14" fill="#161a21" stroke="#39414e"/><circle r="4" fill="${from}"/></g></defs>
<ellipse cx="400" cy="300" rx="400" ry="300" fill="url(#haze)"/>
<ellipse cx="400" cy="${floorY}" rx="350" ry="58" fill="url(#shade)"/>${content}</svg>`;
}
