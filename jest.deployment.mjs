import base from './jest.config.mjs';

const pure = base.projects.find(({ displayName }) => displayName === 'pure');

/** Checks what is shipped. It needs the npm registry and the programs that docs/development.md lists. */
export default {
  ...base,
  projects: [{ ...pure, displayName: 'deployment', testMatch: ['<rootDir>/e2e/*.deployment.ts'] }],
};
