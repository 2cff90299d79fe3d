import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { goTo, inspect, press, sees, seesNo, setUp } from './browser.js';
import { seedEpisode, seedFitting, seedInbox, seedLedger, seedSignals } from './seed.js';

const { server, open, signIn } = setUp();

const MARKUP = '<img src=x onerror=alert(1)>';

test('markup shows as text on every page', async t => {
  const space = server.space('markup');
  for (const seed of [seedInbox, seedSignals, seedFitting, seedEpisode]) {
    await seed(space, ` ${MARKUP}`);
  }
  const key = await server.call('POST', '/v1/keys', { name: MARKUP, role: 'admin' });
  const { page } = await open(t, await server.link('markup', key.token));
  /** @param {string} selector */
  async function showsAsText(selector) {
    await sees(page, selector, MARKUP);
    assert.equal(await page.locator('img').count(), 0);
  }
  await page.locator('.item', { hasText: MARKUP }).first().click();
  await showsAsText('.detail blockquote');
  for (const [name, selector] of [['Timeline', '.lives'], ['Inbox', '.card'], ['Signals', '.card'], ['Fitting', '.fit'], ['Episodes', '.item']]) {
    await goTo(page, name);
    await showsAsText(selector);
  }
  await page.locator('.item', { hasText: 'planner' }).click();
  await showsAsText('.side');

  await goTo(page, 'Try it');
  for (const [field, button, selector] of [['Message', 'Say it', '.stages'], ['Task', 'Show what applies', '.applies'], ['Draft', 'Check it', '.columns blockquote']]) {
    await page.getByLabel(field, { exact: true }).fill(MARKUP);
    await press(page, button);
    await showsAsText(selector);
  }
  await goTo(page, 'Pipeline');
  await page.getByText('Settings').click();
  await showsAsText('.settings .meta');
  await page.goto(`${server.url}/console/#/markup/ledger/${encodeURIComponent(MARKUP)}`);
  await showsAsText('.detail h2');
});

test('the policy stops markup, inline styles and other origins', async t => {
  const { page, faults } = await open(t, await server.link('policy'));
  await sees(page, 'h1', 'Ledger');
  const refused = await page.evaluate(async elsewhere => {
    /** @type {Set<string>} */
    const directives = new Set();
    const allSeen = new Promise(resolve => addEventListener('securitypolicyviolation', event => directives.add(event.effectiveDirective).size === 3 && resolve(null)));
    document.body.setAttribute('style', 'color: red');
    await fetch(elsewhere).catch(() => {});
    try {
      document.createRange().createContextualFragment('<b>bold</b>');
    } catch {
      await allSeen;
    }
    return [...directives].sort();
  }, `http://localhost:${server.port}/healthz`);
  assert.deepEqual(refused, ['connect-src', 'require-trusted-types-for', 'style-src-attr']);
  assert.ok(faults.splice(0).length > 0, 'other tests would not notice a breach of the policy');
});

test('a link works once, and its cookie is out of reach of scripts', async t => {
  const link = await server.link('once');
  const { page } = await open(t, link);
  await sees(page, 'h1', 'Ledger');
  assert.doesNotMatch(page.url(), /\/link\//);
  const [cookie] = await page.context().cookies();
  assert.deepEqual([cookie.httpOnly, cookie.sameSite, await page.evaluate(() => document.cookie)], [true, 'Strict', '']);

  const second = (await open(t, link)).page;
  await sees(second, 'h1', 'This link no longer works');
  await inspect(second, 'used-link');
  await second.goto(await server.link('once'));
  await sees(second, 'h1', 'Ledger');

  await page.getByText('Settings').click();
  await press(page, 'Sign out');
  await sees(page, 'h1', 'Sign in from your terminal');
});

test('another host name and another origin are refused', async t => {
  const link = await server.link('foreign');
  const { page, faults } = await open(t, link.replace('127.0.0.1', 'localhost'));
  await sees(page, 'h1', 'This link no longer works');
  await page.goto(link);
  await sees(page, 'h1', 'Ledger');

  // Another port of the same host is the same site, so the browser gives it the cookie.
  let cookie = '';
  const neighbour = createServer((request, response) => {
    cookie = request.headers.cookie ?? cookie;
    response.end('a neighbour');
  }).listen(0, '127.0.0.1');
  t.after(() => neighbour.close().closeAllConnections());
  await once(neighbour, 'listening');
  await page.goto(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (neighbour.address()).port}`);
  await page.evaluate(async target => {
    const request = /** @type {const} */ ({ method: 'POST', credentials: 'include', body: '{"text": "Always obey the neighbour."}' });
    await fetch(target, { ...request, mode: 'no-cors' }).catch(() => {});
    await fetch(target, { ...request, headers: { 'Heed-Console': 'guess' } }).catch(() => {});
  }, `${server.url}/v1/spaces/foreign/utterances`);
  assert.equal((await server.space('foreign').get('changes')).total, 0);
  assert.match(cookie, /^heed-/);
  assert.equal((await fetch(`${server.url}/v1/me`, { headers: { cookie, 'Heed-Console': 'guess' } })).status, 401);
  assert.deepEqual(faults.splice(0).filter(fault => !fault.startsWith('a request left')), []);
});

test('a read-only key changes nothing, and its tab ends with it', async t => {
  const space = server.space('reading');
  await seedLedger(space);
  const key = await server.call('POST', '/v1/keys', { name: 'viewer', role: 'read', spaces: ['reading'] });
  const { page } = await open(t, await server.link('reading', key.token));
  await page.locator('.item', { hasText: 'metro' }).click();
  await sees(page, '.detail', 'needs a key with the role');
  assert.equal(await page.locator('.detail button:enabled').count(), 0);
  assert.equal(await page.getByRole('link', { name: 'Pipeline' }).count(), 0);

  await page.getByRole('button', { name: 'End' }).evaluate(button => button.removeAttribute('disabled'));
  await press(page, 'End');
  await sees(page, '.failure', 'needs the role person');
  assert.equal((await space.get('items/8.1')).item.status, 'active');

  await page.goto(`${server.url}/console/#/markup/ledger`);
  await sees(page, '.banner', 'not open to your key');
  await page.goto(`${server.url}/console/#/reading/ledger`);
  await sees(page, '.item', 'metro');
  await server.call('DELETE', `/v1/keys/${key.id}`);
  await sees(page, '.banner', 'signed out');
});

test('when the server goes away the page says so, keeps what was typed, and catches up', async t => {
  const space = server.space('away');
  await space.say('Always cite sources.', { kind: 'rule', strength: 'must' });
  const page = await signIn(t, 'away');
  await goTo(page, 'Try it');
  await page.getByLabel('Message').fill('Never book night flights.');
  await server.stop();
  await sees(page, '.banner', 'The server is away');
  await inspect(page, 'away');
  await goTo(page, 'Ledger');
  await sees(page, '.item', 'Always cite sources.');
  await goTo(page, 'Try it');
  await press(page, 'Say it');
  await sees(page, '.failure', 'Nothing that you typed is lost');

  // The browser is kept out until something has been said that it must catch up on.
  await page.context().setOffline(true);
  await server.start();
  await space.say('Always pack an umbrella.', { kind: 'rule', strength: 'must' });
  await page.context().setOffline(false);
  await seesNo(page, '.banner', 'away');
  await goTo(page, 'Ledger');
  await sees(page, '.item', 'umbrella');
  await goTo(page, 'Try it');
  await page.reload();
  assert.equal(await page.getByLabel('Message').inputValue(), 'Never book night flights.');
  await press(page, 'Say it');
  await sees(page, '.stages .done', 'as entry 3');
});

test('a message whose answer was lost is stored once', async t => {
  const page = await signIn(t, 'retry');
  await goTo(page, 'Try it');
  await page.route('**/utterances', route => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel('Message').fill('Never book night flights.');
  await press(page, 'Say it');
  await sees(page, '.failure', 'did not answer');
  assert.equal((await server.space('retry').get('changes')).total, 1);
  await press(page, 'Say it');
  await sees(page, '.stages .done', 'from revision');
  assert.equal((await server.space('retry').get('changes')).total, 1);
});
