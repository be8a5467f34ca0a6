import { TestEnvironment } from 'jest-environment-node';
import { AsyncLocalStorage } from 'node:async_hooks';

/** @type {Set<AsyncLocalStorage<unknown>>} */
const storages = new Set();

// oxlint-disable-next-line typescript/unbound-method -- The proxy passes each call its own `this`.
AsyncLocalStorage.prototype.run = new Proxy(AsyncLocalStorage.prototype.run, {
  apply(run, storage, args) {
    storages.add(storage);
    return Reflect.apply(run, storage, args);
  },
});

/**
 * Jest makes an AsyncLocalStorage for each file and leaves it on. Before Node 24 each one slows every promise of
 * the worker, and so every service in it. Jest needs it only to tell concurrent tests apart, and there are none.
 */
export default class extends TestEnvironment {
  /** @param {{ name: string }} event */
  handleTestEvent({ name }) {
    if (name !== 'test_fn_start' && name !== 'hook_start') return;
    for (const storage of storages) storage.disable();
    storages.clear();
  }
}
