import { DEPLOYABLES, ROOT, runCommand } from '@rigshop/infra/testing/launch';
import { readConfig } from '@rigshop/service-kit/config';
import { validate as lintDockerfile } from 'dockerfile-utils';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseAllDocuments } from 'yaml';

const run = (command: string, args: string[], env: object = {}) =>
  runCommand(command, args, { cwd: ROOT, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env } });
const read = (file: string) => readFileSync(path.join(ROOT, file), 'utf8');

const SCHEMA_FILES = {
  shell: 'shell/src/server/config',
  'stand-ins': 'infra/src/stand-ins/alone',
  tools: 'infra/src/launcher/config',
};

/** The very schema that the part reads its environment with. */
function schemaOf(part: string) {
  const file =
    SCHEMA_FILES[part] ?? (part.startsWith('mf-') ? 'infra/src/remote-host/app' : `${part}/src/config`);
  const { configSchema, launcherConfig } = jest.requireActual(path.join(ROOT, file));
  return configSchema ?? launcherConfig;
}

/** What the part makes of an environment, beside what its image sets. No variable of its own may go unread. */
function configOf(part: string, own: Record<string, string>, shared = {}) {
  const schema = schemaOf(part);
  expect(Object.keys(own).filter((name) => !(name in schema.shape))).toEqual([]);
  return readConfig<Record<string, unknown>>(schema, { HOST: '0.0.0.0', PORT: '3000', ...shared, ...own });
}

/** The addresses inside the deployment that a part calls. */
function callsOf({ REMOTES = {}, ...config }: Record<string, unknown>) {
  const urls = Object.entries(config).flatMap(([name, url]) => (name.endsWith('_URL') ? [url] : []));
  return [...urls, ...Object.values(REMOTES)]
    .map((url) => new URL(url))
    .filter(({ hostname }) => !hostname.includes('.'));
}

function expectDatabaseIsMade({ DATABASE_URL }: Record<string, unknown>) {
  const wanted = DATABASE_URL ? `CREATE DATABASE ${new URL(DATABASE_URL).pathname.slice(1)};` : '';
  expect(read('infra/kubernetes/self-hosted/databases.sql')).toContain(wanted);
}

const SECRETS = Object.fromEntries(
  'POSTGRES_PASSWORD REDIS_PASSWORD NATS_PASSWORD IDENTITY_SECRET SERVICE_TOKEN COOKIE_SECRET LINK_SECRET ENCRYPTION_SECRET ADMIN_PASSWORD'
    .split(' ')
    .map((name) => [name, randomUUID()]),
);
const LIVE = { ...SECRETS, ADMIN_EMAIL: 'owner@shop.example', DOMAIN: 'shop.example' };

describe('Compose', () => {
  const production = ['-f', 'docker-compose.yml', '-f', 'infra/docker/production.yml'];
  const render = async (files: string[], env = {}) =>
    JSON.parse(
      await run(
        'docker-compose',
        ['--env-file', '/dev/null', '--profile', 'tools', ...files, 'config', '--format', 'json'],
        env,
      ),
    ).services;

  test.each([
    ['demo', [], {}, 'gateway'],
    ['live', production, LIVE, 'tls'],
  ])(
    'the %s shop gives each part a config that it accepts, and publishes one container',
    async (mode, files, env, published) => {
      const services = await render(files, env);
      expect(Object.keys(services)).toEqual(expect.arrayContaining(DEPLOYABLES));
      expect(Object.keys(services).filter((name) => services[name].ports?.length)).toEqual([published]);
      expect(Object.keys(services).filter((name) => services[name].build?.target === 'printing')).toEqual([
        'svc-documents',
      ]);

      expect(services['svc-catalog'].build.target).toBe(mode === 'demo' ? 'demo' : 'plain');

      for (const [name, { build, environment, healthcheck }] of Object.entries(services)) {
        // Our images bring their own health check.
        expect(build ?? healthcheck).toBeDefined();
        if (!build) continue;
        const config = configOf(name, environment);
        expect(build.args.PART).toBe(name === 'stand-ins' ? 'tools' : name);
        expect(callsOf(config).filter(({ hostname }) => !services[hostname])).toEqual([]);
        expect(config.SHOP_MODE).toBe(/^(mf-|tools)/.test(name) ? 'demo' : mode);
        expectDatabaseIsMade(config);
      }
      expect(
        /demo|stand-in/i.test(
          JSON.stringify(
            Object.values(services).map(({ environment = {}, command }) => [
              Object.values(environment),
              command,
            ]),
          ),
        ),
      ).toBe(mode === 'demo');
    },
  );

  test.each(Object.keys(LIVE))('the live shop is refused without %s', async (name) => {
    await expect(render(production, { ...LIVE, [name]: '' })).rejects.toThrow(name);
  });
});

describe.each(['self-hosted', 'managed'])('Kubernetes, %s', (overlay) => {
  const secret = {
    ...LIVE,
    POSTGRES_URL: 'postgres://rigshop:x@postgres:5432',
    NATS_URL: 'nats://rigshop:x@nats:4222',
    REDIS_URL: 'redis://:x@redis:6379',
  };
  let all;
  const ofKind = (...kinds: string[]) => all.filter(({ kind }) => kinds.includes(kind));
  const labelsOf = (workload) => workload.spec.template.metadata.labels;
  const selects = ({ matchLabels = {}, matchExpressions = [] }, labels) =>
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, values }) => values.includes(labels[key]));

  beforeAll(async () => {
    all = parseAllDocuments(await run('kustomize', ['build', `infra/kubernetes/${overlay}`])).map((each) =>
      each.toJS(),
    );
  });

  /** As the kubelet does it: a `$(NAME)` is filled only from what comes before it. */
  function configIn(deployment) {
    const [{ image, env = [], envFrom }] = deployment.spec.template.spec.containers;
    const shared = ofKind('ConfigMap').find(
      ({ metadata }) => metadata.name === envFrom[0].configMapRef.name,
    ).data;
    const own = {};
    for (const { name, value, valueFrom } of env) {
      const { key, optional } = valueFrom?.secretKeyRef ?? {};
      own[name] =
        value?.replace(/\$\((\w+)\)/g, (whole, other) => own[other] ?? shared[other] ?? whole) ??
        secret[key] ??
        (optional ? '' : '$(missing)');
    }
    expect(JSON.stringify(own)).not.toContain('$(');
    const { POSTGRES_URL: _onlyForOthers, ...rest } = own;
    return configOf(/([\w-]+):/.exec(image)[1], rest, shared);
  }

  function mayCall(caller, { hostname, port }: URL) {
    const rules = (workload, direction: string) =>
      ofKind('NetworkPolicy').flatMap(
        ({ spec }) => (selects(spec.podSelector, labelsOf(workload)) && spec[direction]) || [],
      );
    const service = ofKind('Service').find(({ metadata }) => metadata.name === hostname);
    const opens = ({ ports }, number) => ports?.some((each) => each.port === number);
    if (!service)
      return (
        overlay === 'managed' && rules(caller, 'egress').some((rule) => !rule.to && opens(rule, Number(port)))
      );
    const callee = ofKind('Deployment', 'StatefulSet').find((each) =>
      selects({ matchLabels: service.spec.selector }, labelsOf(each)),
    );
    return rules(callee, 'ingress').some(
      (rule) =>
        opens(rule, Number(port || 3000)) &&
        rule.from.some(({ podSelector }) => podSelector && selects(podSelector, labelsOf(caller))),
    );
  }

  test('each part has a config that it accepts, and may reach all that its config names', () => {
    const names = ofKind('Deployment').map(({ metadata }) => metadata.name.replace('rigshop-', ''));
    expect(names.toSorted()).toEqual([...DEPLOYABLES, 'svc-documents-workers'].toSorted());
    for (const deployment of ofKind('Deployment')) {
      const config = configIn(deployment);
      expect(config.SHOP_MODE).toBe('live');
      expectDatabaseIsMade(config);
      expect(
        callsOf(config)
          .filter((url) => !mayCall(deployment, url))
          .map((url) => `${deployment.metadata.name} ${url.host}`),
      ).toEqual([]);
    }
  });

  test('the shell, which runs the code of the remotes, has no secret and cannot reach orders or a database', () => {
    const shell = ofKind('Deployment').find(({ metadata }) => metadata.name === 'rigshop-shell');
    expect(JSON.stringify(shell)).not.toContain('secret');
    expect(
      ['http://rigshop-svc-orders', secret.POSTGRES_URL].filter((url) => mayCall(shell, new URL(url))),
    ).toEqual([]);
    expect(ofKind('Secret')).toEqual([]);
  });

  test('each Deployment has its own autoscaler and disruption budget, and only the gateway has an Ingress', () => {
    for (const deployment of ofKind('Deployment')) {
      expect(
        ofKind('HorizontalPodAutoscaler').filter(
          ({ spec }) => spec.scaleTargetRef.name === deployment.metadata.name,
        ),
      ).toHaveLength(1);
      expect(
        ofKind('PodDisruptionBudget').filter(({ spec }) => selects(spec.selector, labelsOf(deployment))),
      ).toHaveLength(1);
    }
    expect(
      ofKind('Ingress').flatMap(({ spec }) =>
        spec.rules[0].http.paths.map(({ backend }) => backend.service.name),
      ),
    ).toEqual(['rigshop-gateway']);
  });
});

test('the Dockerfile passes its linter', () => {
  expect(lintDockerfile(read('infra/docker/Dockerfile'))).toEqual([]);
});

test.each([
  ['actionlint', ['.github/workflows/ci.yml']],
  ['shellcheck', ['infra/docker/one-sale.sh', '.ci/run']],
  ['caddy', ['adapt', '--config', 'infra/docker/Caddyfile']],
])('%s finds nothing wrong', async (command, args) => {
  await expect(run(command, args, LIVE)).resolves.not.toMatch(/warn|error/i);
});
