import { run } from '@rigshop/service-kit/run';
import { buildApp } from './app';
import { configSchema } from './config';

run('svc-catalog', configSchema, buildApp);
