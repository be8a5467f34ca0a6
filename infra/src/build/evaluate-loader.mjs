import { build } from 'esbuild';
import path from 'node:path';

/**
 * Runs a module during the build, and leaves in its place only the values that it exports, as JSON.
 * @this {import('webpack').LoaderContext<object>}
 * @returns {Promise<string>}
 */
export default async function evaluate() {
  const { outputFiles, metafile } = await build({
    entryPoints: [this.resourcePath],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  for (const file of Object.keys(metafile.inputs)) this.addDependency(path.resolve(file));
  const exported = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
  return Object.entries(exported)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}
