const PROOF = 'heed.proof';

/** The server's refusal, or with status 0, its absence. */
export class Problem extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: unknown, headers?: Record<string, string>, signal?: AbortSignal}} [options]
 */
export async function request(method, path, { body, headers, signal } = {}) {
  let response;
  try {
    response = await fetch(path, {
      method, signal, body: JSON.stringify(body),
      headers: { 'Heed-Console': localStorage.getItem(PROOF) ?? 'none', ...headers },
    });
  } catch {
    throw new Problem(0, '');
  }
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new Problem(response.status, problem.detail ?? response.statusText);
  }
  return response;
}

/** @typedef {Record<string, string | number | boolean | undefined>} Query */

/** @param {string} path @param {Query} [query] @returns {Promise<any>} */
export async function get(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return (await request('GET', search ? `${path}?${search}` : path)).json();
}

/** Returns every record of a paged list. @param {string} path @param {string} field @param {Query} [query] @returns {Promise<any[]>} */
export async function getAll(path, field, query = {}) {
  const records = [];
  let { after } = query;
  do {
    const page = await get(path, { ...query, after, limit: 1000 });
    records.push(...page[field] ?? []);
    after = page.next;
  } while (after);
  return records;
}

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The last write, while it has no answer. Trying it again uses the same key, and so adds nothing twice. */
let unanswered = { write: '', key: '' };

/** @param {string} path @param {unknown} body @returns {Promise<any>} */
export async function post(path, body) {
  const write = path + JSON.stringify(body);
  if (unanswered.write !== write) {
    unanswered = { write, key: randomId() };
  }
  const attempt = unanswered;
  const answer = await (await request('POST', path, { body, headers: { 'Idempotency-Key': attempt.key } })).json();
  attempt.write = '';
  return answer;
}

/** Writes a path with each value as one segment. @param {TemplateStringsArray} parts @param {(string | number)[]} values */
export function url(parts, ...values) {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

/** @param {string} token */
export async function signIn(token) {
  const response = await request('POST', '/console/session', { headers: { 'Heed-Console': token } });
  localStorage.setItem(PROOF, (await response.json()).proof);
}

export async function signOut() {
  await request('DELETE', '/console/session');
  localStorage.removeItem(PROOF);
  sessionStorage.clear();
}
