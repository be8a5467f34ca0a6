import { TestEnvironment } from 'jest-environment-jsdom';

/** jsdom, with the few parts of a browser that it lacks and the router or a dialog needs. */
export default class extends TestEnvironment {
  /** @override */
  async setup() {
    await super.setup();
    Object.assign(this.global, { AbortController, Request, Response, TextEncoder });
    Object.assign(this.global.Element.prototype, { scrollIntoView() {} });
    // Only opening and closing. What a modal dialog does to the focus is left to the browser tests.
    const { HTMLDialogElement, Event } = this.global;
    HTMLDialogElement.prototype.showModal = function () {
      this.open = true;
    };
    HTMLDialogElement.prototype.close = function () {
      this.open = false;
      this.dispatchEvent(new Event('close'));
    };
  }
}
