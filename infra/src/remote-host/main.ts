import { run } from '@rigshop/service-kit/run';
import { buildApp, configSchema } from './app';

run('remote', configSchema, buildApp);
