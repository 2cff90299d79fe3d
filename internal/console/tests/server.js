import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';

const TOKEN = 'console-test-token';
const HEED = process.env.HEED ?? 'heed';

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (listener.address());
  await promisify(listener.close.bind(listener))();
  return port;
}

/** A real `heed serve`, on a folder of its own. */
export class Server {
  #home = mkdtempSync(join(tmpdir(), 'heed-console-'));
  #env = { PATH: process.env.PATH, HOME: this.#home, HEED_TOKEN: TOKEN, HEED_ENCODER: 'off' };
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #process;
  port = 0;

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts it, on the same port as before if it has run already. */
  async start() {
    this.port ||= await freePort();
    const child = spawn(HEED, ['serve', '--data', join(this.#home, 'data'), '--listen', `127.0.0.1:${this.port}`], { env: this.#env });
    let log = '';
    child.stderr.on('data', text => log += text);
    this.#process = child;
    while (!await fetch(`${this.url}/readyz`).then(response => response.ok, () => false)) {
      if (child.exitCode !== null) {
        throw new Error(`heed serve ended: ${log}`);
      }
      await pause(100);
    }
    return this;
  }

  async stop() {
    if (this.#process?.kill()) {
      await once(this.#process, 'exit');
    }
  }

  async remove() {
    await this.stop();
    rmSync(this.#home, { recursive: true });
  }

  /** @param {string} method @param {string} path @param {unknown} [body] @returns {Promise<any>} */
  async call(method, path, body) {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body), headers: { Authorization: `Bearer ${TOKEN}` } });
    if (!response.ok) {
      throw new Error(`${method} ${path}: ${await response.text()}`);
    }
    return response.json();
  }

  /** @param {string} name */
  space(name) {
    /** @param {string} path @param {unknown} body */
    const post = (path, body) => this.call('POST', `/v1/spaces/${name}/${path}`, body);
    return {
      post,
      get: (/** @type {string} */ path) => this.call('GET', `/v1/spaces/${name}/${path}`),
      /** Says a text with a reading of its own, so that a test leans little on the built-in reader. @param {string} text @param {object} [claim] @param {object} [more] */
      say: (text, claim, more) => post('utterances?wait=true', { text, reading: claim && [{ quote: text, life: 'lasting', ...claim }], ...more }),
    };
  }

  /** Returns what `heed ui --no-open` prints. @param {string} space */
  async link(space, token = TOKEN) {
    const env = { ...this.#env, HEED_URL: this.url, HEED_TOKEN: token };
    const { stdout } = await promisify(execFile)(HEED, ['ui', '--no-open', '--space', space], { env });
    return stdout.trim();
  }
}
