import base from './jest.config.mjs';

if (!process.env.REFERENCE_DIR) {
  throw new Error('Set REFERENCE_DIR to the folder of published schemas that docs/development.md describes.');
}

const services = base.projects.find(({ displayName }) => displayName === 'services');

/** Checks what we send against schemas and rules that others publish. Their files are not kept in this repository. */
export default {
  ...base,
  projects: [
    { ...services, displayName: 'conformance', testMatch: ['<rootDir>/svc-*/src/**/*.conformance.ts'] },
  ],
};
