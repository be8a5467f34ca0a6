import { isAscii } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as Chardetng from 'chardetng-wasm/dist/chardetng_wasm_bg.wasm';
import { bytesAt, chunksOf, type Source } from './source';

/** It reads about 5 MB a second, and has made up its mind long before this. */
const SAMPLE_BYTES = 256 * 1024;
/** Where the text is likely to come from. With none, `Preţ` alone is Turkish; with `ro`, French is Czech. */
const DOMAIN = 'eu';

/** Plain ASCII tells it nothing, however long a file goes on in it. */
async function sampleOf(source: Source): Promise<Buffer> {
  let at = 0;
  for await (const chunk of chunksOf(source)) {
    if (!isAscii(chunk))
      return bytesAt(source, Math.max(at + chunk.findIndex((byte) => byte > 0x7f) - 100, 0), SAMPLE_BYTES);
    at += chunk.length;
  }
  return bytesAt(source, 0, SAMPLE_BYTES);
}

/** Asks chardetng, Firefox's detector. Its own wrapper imports WebAssembly as a module, which Node 20 cannot. */
export async function guessEncoding(source: Source): Promise<string> {
  const code = await readFile(
    createRequire(__filename).resolve('chardetng-wasm/dist/chardetng_wasm_bg.wasm'),
  );
  const { instance } = await WebAssembly.instantiate(code, {
    './chardetng_wasm_bg.js': { __wbindgen_throw() {} },
  });
  const wasm = instance.exports as unknown as typeof Chardetng;
  function pass(content: Buffer): [address: number, length: number] {
    const address = wasm.__wbindgen_malloc(content.length);
    new Uint8Array(wasm.memory.buffer).set(content, address);
    return [address, content.length];
  }

  const detector = wasm.encodingdetector_new();
  wasm.encodingdetector_feed(detector, ...pass(await sampleOf(source)), 0);
  const answer = wasm.__wbindgen_malloc(8);
  wasm.encodingdetector_guess(answer, detector, ...pass(Buffer.from(DOMAIN)), 1);
  const [address, length] = new Int32Array(wasm.memory.buffer, answer, 2);
  return Buffer.from(wasm.memory.buffer, address, length).toString();
}
