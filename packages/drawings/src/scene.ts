export type Glow = [from: string, to: string];

const HAZE = '<ellipse cx="400" cy="300" rx="400" ry="300" fill="url(#haze)"/>';

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_item, index) => draw(index)).join('');
}

export function box(x: number, y: number, width: number, height: number, fill: string, radius = 2): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

export function ring(x: number, y: number, radius: number, colour: string, width: number): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

/** A gradient cannot paint a perfectly level or upright line, whose box has no area: give those a colour. */
export function stroke(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

/** Upright bars as one dashed line, which is far smaller than a rectangle for each. */
export function ribs(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  pitch: number,
): string {
  return `<path d="M${x} ${y + height / 2}h${width}" stroke="${colour}" stroke-width="${height}" stroke-dasharray="${pitch / 2}"/>`;
}

export function louvres(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  pitch: number,
): string {
  return `<path d="M${x + width / 2} ${y}v${height}" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${pitch / 2}"/>`;
}

export function moved(transform: string, content: string): string {
  return `<g transform="${transform}">${content}</g>`;
}

export function glowing(content: string): string {
  return `<g filter="url(#halo)">${content}</g>${content}`;
}

/** A lit strip with its halo. */
export function light(x: number, y: number, width: number, height: number): string {
  return glowing(box(x, y, width, height, 'url(#glow)'));
}

export function fan(x: number, y: number, radius: number): string {
  return `<use href="#fan" transform="translate(${x} ${y}) scale(${radius / 50})"/>`;
}

export function unlitFan(x: number, y: number, radius: number, blades: string): string {
  return moved(
    `translate(${x} ${y}) scale(${radius / 50})`,
    `${disc(0, 0, 49, '#090b0f')}${ring(0, 0, 49, '#8b95a5', 1.2)}<use href="#rotor" fill="${blades}" transform="scale(1.1)"/>${disc(0, 0, 16, '#1d222b')}${ring(0, 0, 11, 'url(#glow)', 2)}`,
  );
}

/**
 * Sets a whole drawing inside another. Its ids take `name` as a prefix, so that it keeps its own colours.
 * It loses its haze, which the outer picture's edge would cut off.
 */
export function inset(name: string, drawing: string, x: number, y: number, scale: number): string {
  return moved(
    `translate(${x} ${y}) scale(${scale})`,
    drawing.replace(HAZE, '').replaceAll(/id="|url\(#|href="#/g, `$&${name}-`),
  );
}

/** An 800 by 600 picture with no background, lit in the product's two colours. */
export function scene([from, to]: Glow, floorY: number, content: string): string {
  const blades = repeat(
    9,
    (i) => `<path d="M8-10C14-28 24-36 34-24 30-12 22-6 13-1Z" transform="rotate(${i * 40})"/>`,
  );
  const rim = '<circle r="46" fill="none" stroke="url(#glow)"';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 600" width="800" height="600"><defs>
<linearGradient id="glow" x2="1" y2="1"><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></linearGradient>
<radialGradient id="haze"><stop stop-color="${to}" stop-opacity=".3"/><stop offset="1" stop-color="${to}" stop-opacity="0"/></radialGradient>
<radialGradient id="shade"><stop stop-opacity=".8"/><stop offset="1" stop-opacity="0"/></radialGradient>
<linearGradient id="metal" x2=".3" y2="1"><stop stop-color="#4a5260"/><stop offset="1" stop-color="#1d222b"/></linearGradient>
<linearGradient id="pearl" x2=".3" y2="1"><stop stop-color="#fff"/><stop offset="1" stop-color="#c3cbd8"/></linearGradient>
<linearGradient id="steel" x2="1" y2="1"><stop stop-color="#e6ebf2"/><stop offset=".5" stop-color="#a3adbc"/><stop offset="1" stop-color="#727d8e"/></linearGradient>
<pattern id="mesh" width="9" height="9" patternUnits="userSpaceOnUse"><circle cx="4.5" cy="4.5" r="2.6" fill="#090b0f" opacity=".8"/></pattern>
<linearGradient id="sheen" x2="1" y2="1"><stop stop-color="#fff" stop-opacity=".16"/><stop offset=".7" stop-color="#fff" stop-opacity="0"/></linearGradient>
<filter id="halo" filterUnits="userSpaceOnUse" x="-100" y="-100" width="900" height="700"><feGaussianBlur stdDeviation="7"/></filter>
<filter id="soft" x="-40%" y="-40%" width="180%" height="180%"><feGaussianBlur stdDeviation="5"/></filter>
<g id="rotor">${blades}</g>
<g id="fan"><circle r="49" fill="#090b0f"/>${rim} stroke-width="8" filter="url(#soft)"/><use href="#rotor" fill="url(#glow)" opacity=".5"/>
${rim} stroke-width="4"/><circle r="14" fill="#161a21" stroke="#39414e"/><circle r="4" fill="${from}"/></g></defs>
${HAZE}
<ellipse cx="400" cy="${floorY}" rx="350" ry="58" fill="url(#shade)"/>${content}</svg>`;
}
