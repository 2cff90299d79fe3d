import { get, Problem, request, url } from './api.js';

/** @typedef {'connecting' | 'live' | 'away' | 'signedOut' | 'forbidden'} Connection */
/** @typedef {{onConnection: (connection: Connection) => void, onChange: (change: Heed.Change) => void, onGap: () => void}} Listener */

const RETRY_MS = 1500;
/** The server pings every 15 seconds, so a stream that is silent for longer is dead. */
const SILENCE_MS = 40_000;
const HIDDEN_POLL_MS = 60_000;

/**
 * Follows a space's changes until the signal aborts. onGap is called whenever some may have been missed.
 * @param {string} space @param {Listener} listener @param {AbortSignal} signal
 */
export async function follow(space, listener, signal) {
  /** @type {{after?: string}} */
  let position = {};
  while (!signal.aborted) {
    try {
      if (document.hidden) {
        await whileHidden(signal);
      }
      await readStream(space, position, listener, signal);
    } catch (error) {
      if (signal.aborted) {
        return;
      }
      if (!document.hidden) {
        listener.onConnection(connectionAfter(error));
      }
      // What comes back may be a restored backup, so nothing is taken for granted.
      position = {};
      await new Promise(resolve => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {unknown} error @returns {Connection} */
export function connectionAfter(error) {
  const status = error instanceof Problem ? error.status : 0;
  if (status === 401) {
    return 'signedOut';
  }
  return status === 403 || status === 422 ? 'forbidden' : 'away';
}

/**
 * A browser has six connections to a host, so a hidden tab holds no stream.
 * It asks for the status now and then, which keeps a background server from going idle.
 * @param {AbortSignal} signal
 */
async function whileHidden(signal) {
  const poll = setInterval(() => get('/v1/status').catch(() => {}), HIDDEN_POLL_MS);
  await new Promise(resolve => {
    document.addEventListener('visibilitychange', resolve, { once: true, signal });
    signal.addEventListener('abort', resolve, { once: true });
  });
  clearInterval(poll);
}

/** @param {string} space @param {{after?: string}} position @param {Listener} listener @param {AbortSignal} signal */
async function readStream(space, position, listener, signal) {
  const stream = new AbortController();
  const hangUp = () => stream.abort();
  let silence = setTimeout(hangUp, SILENCE_MS);
  document.addEventListener('visibilitychange', hangUp, { signal: stream.signal });
  try {
    const response = await request('GET', url`/v1/spaces/${space}/events`, {
      headers: position.after ? { 'Last-Event-ID': position.after } : {},
      signal: AbortSignal.any([signal, stream.signal]),
    });
    listener.onConnection('live');
    if (!position.after) {
      listener.onGap();
    }
    for await (const line of linesOf(response)) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      if (line.startsWith('id: ')) {
        position.after = line.slice('id: '.length);
      } else if (line.startsWith('data: ')) {
        listener.onChange(JSON.parse(line.slice('data: '.length)));
      }
    }
  } finally {
    clearTimeout(silence);
    hangUp();
  }
}

/** @param {Response} response */
async function* linesOf(response) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}
