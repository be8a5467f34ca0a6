import { statefulConfig } from '@rigshop/service-kit/config';
import { run } from '@rigshop/service-kit/run';
import { buildApp } from './app';

run('svc-catalog', statefulConfig, buildApp);
