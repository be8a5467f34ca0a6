import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import path from 'node:path';
import webpack, { type Configuration, type Stats } from 'webpack';
import { ROOT, shortName, type Deployable } from '../workspaces';
import type { Mode } from './fingerprint';

/** What the shell provides and every remote must take from it, with the versions that they accept. */
const SINGLETONS = {
  react: '^19.0.0',
  'react/jsx-runtime': '^19.0.0',
  'react-dom': '^19.0.0',
  '@rigshop/shell-api': '^1.0.0',
};

export function sharedModules(role: { eager: true } | { import: false }): Record<string, object> {
  return Object.fromEntries(
    Object.entries(SINGLETONS).map(([name, requiredVersion]) => [
      name,
      { singleton: true, requiredVersion, ...role },
    ]),
  );
}

/** Has Chromium compile a script in the background as it downloads, instead of function by function on the main thread. */
function compileHint(): webpack.BannerPlugin {
  const afterMinifying = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_INLINE;
  return new webpack.BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    test: /\.js$/,
    stage: afterMinifying,
  });
}

/** What the browser and Node builds of a front end have in common. Both give a CSS class the same name. */
export function baseConfig(
  name: Deployable,
  target: 'web' | 'async-node',
  mode: Mode,
): Configuration & { plugins: unknown[] } {
  const web = target === 'web';
  const modules = {
    auto: true,
    namedExport: false,
    exportLocalsConvention: 'as-is',
    exportOnlyLocals: !web,
    localIdentName: '[local]_[hash:base64:5]',
    localIdentHashSalt: name,
  };
  const jsc = {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic' } },
  };
  return {
    mode,
    target: web ? ['web', 'es2022'] : target,
    context: path.join(ROOT, name),
    devtool: mode === 'development' && web ? 'cheap-module-source-map' : false,
    cache: mode === 'development' && {
      type: 'filesystem',
      cacheDirectory: path.join(ROOT, 'node_modules/.cache/webpack'),
      name: `${shortName(name)}-${target}`,
    },
    resolve: { extensions: ['.ts', '.tsx', '.js', '.json'] },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: 'swc-loader', options: { jsc } },
        {
          test: /\/(route-facts|attribute-inputs)\.ts$/,
          loader: path.join(ROOT, 'infra/src/build/evaluate-loader.mjs'),
        },
        {
          test: /\.css$/,
          use: [
            ...(web ? [MiniCssExtractPlugin.loader] : []),
            { loader: 'css-loader', options: { modules } },
          ],
        },
        {
          test: /\.(woff2|svg)$/,
          type: 'asset/resource',
          generator: { filename: '[name].[contenthash:8][ext]', emit: web },
        },
      ],
    },
    plugins: web
      ? [
          new MiniCssExtractPlugin({ filename: '[name].[contenthash:8].css', ignoreOrder: true }),
          compileHint(),
        ]
      : [],
    optimization: {
      minimize: mode === 'production' && web,
      minimizer: [
        new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, parallel: false }),
        new MinimizerPlugin({ test: /\.css$/, minify: MinimizerPlugin.esbuildMinifyCss, parallel: false }),
      ],
    },
    performance: false,
  };
}

export function compile(config: Configuration): Promise<Stats> {
  return new Promise((resolve, reject) => {
    webpack(config, (error, stats) => {
      if (error || !stats || stats.hasErrors()) reject(error ?? new Error(stats?.toString('errors-only')));
      else resolve(stats);
    });
  });
}
