const shared = {
  transform: {
    '\\.[jt]sx?$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript', tsx: true } } }],
  },
  // These two are published only as ES modules.
  transformIgnorePatterns: ['/node_modules/(?!(cookie|content-disposition)/)'],
  modulePathIgnorePatterns: ['<rootDir>/.*/dist/', '<rootDir>/\\.data'],
  // A global is slow to read in Jest's sandbox, and property tests read these millions of times.
  sandboxInjectedGlobals: ['Math', 'Object', 'Array', 'Number', 'String'],
  setupFiles: ['<rootDir>/infra/src/testing/seed-properties.ts'],
};

/** @param {string} setup */
const withServers = (setup) => ({
  testEnvironment: '<rootDir>/infra/src/testing/environment.mjs',
  globalSetup: `<rootDir>/infra/src/testing/${setup}.ts`,
  globalTeardown: '<rootDir>/infra/src/testing/teardown.ts',
});

/** Jest runs a project's set-up only when one of its tests is chosen, so pure tests start no server. */
export default {
  testTimeout: 90_000,
  // Twice what a small machine has cores, because tests often wait for a poller or a time-out.
  maxWorkers: 4,
  testSequencer: '<rootDir>/infra/src/testing/sequencer.mjs',
  projects: [
    {
      ...shared,
      displayName: 'pure',
      testMatch: ['<rootDir>/{mf-*,packages/!(service-kit)}/src/**/*.test.ts'],
    },
    {
      ...shared,
      displayName: 'components',
      testMatch: ['<rootDir>/{mf-*,packages/ui}/src/**/*.test.tsx'],
      testEnvironment: '<rootDir>/packages/ui/src/testing/environment.mjs',
      setupFilesAfterEnv: ['@testing-library/jest-dom'],
      transform: {
        '\\.tsx?$': [
          '@swc/jest',
          { jsc: { target: 'es2023', transform: { react: { runtime: 'automatic' } } } },
        ],
      },
      moduleNameMapper: { '\\.module\\.css$': '<rootDir>/packages/ui/src/testing/no-styles.ts' },
    },
    {
      ...shared,
      ...withServers('setup-services'),
      displayName: 'services',
      testMatch: ['<rootDir>/{svc-*,gateway,infra,packages/service-kit}/src/**/*.test.ts'],
    },
    {
      ...shared,
      ...withServers('setup-whole-shop'),
      displayName: 'whole shop',
      testMatch: ['<rootDir>/{e2e,shell/src}/**/*.test.ts'],
    },
  ],
};
