#!/usr/bin/env node
import { createRequire } from 'node:module';
import { prepare } from './prepare.mjs';

await prepare();
createRequire(import.meta.url)('../dist/cli.js');
