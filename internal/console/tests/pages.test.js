import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { goTo, inspect, press, sees, seesNo, setUp } from './browser.js';
import { seedEpisode, seedFitting, seedInbox, seedLedger, seedSignals } from './seed.js';

const { server, signIn } = setUp();

test('an empty space teaches the first step, and keeps the sample apart', async t => {
  const page = await signIn(t, 'empty');
  await sees(page, 'pre', 'heed import -s empty');
  await inspect(page, 'welcome');
  await press(page, 'Load the sample conversation');
  await sees(page, '.item', 'Never push to main');
  assert.match(page.url(), /#\/empty-sample\//);
  assert.equal((await server.space('empty').get('items')).total, 0);
});

test('the ledger searches, filters and follows changes', async t => {
  const space = server.space('filters');
  await seedLedger(space);
  const page = await signIn(t, 'filters');
  await sees(page, '.total', '6 of 7');
  await inspect(page, 'ledger');
  for (const [filter, value, only] of [['Person', 'guest', 'window seat'], ['Scope', 'place: Porto', 'metro'], ['Strength', 'prefer', 'window seat'], ['Status', 'replaced', '140']]) {
    await page.getByLabel(filter, { exact: true }).selectOption(value);
    await sees(page, '.total', '1 of 7');
    await sees(page, '.item', only);
    await page.getByLabel(filter, { exact: true }).selectOption('');
    await seesNo(page, '.total', '1 of 7');
  }
  await page.getByLabel('Search').fill('HOTEL night');
  await sees(page, '.total', '2 of 7');
  assert.equal(await page.locator('.topic').count(), 1);
  await page.getByLabel('Search').fill('');
  await space.say('Always cite sources.', { kind: 'rule', strength: 'must' });
  await sees(page, '.item', 'Always cite sources.');
  await server.call('DELETE', '/v1/spaces/filters/entries/9');
  await seesNo(page, '.item', 'Always cite sources.');
});

test('an item is explained, and corrected in place', async t => {
  const space = server.space('detail');
  await seedLedger(space);
  await space.post('decisions', { question: 'Which hotel', choice: 'The one by the river', premises: ['5.1'] });
  await space.post('apply', { task: 'Book a hotel' });
  const page = await signIn(t, 'detail');
  await page.locator('.item', { hasText: '180' }).click();
  await sees(page, '.detail .item', '140 euros');
  await sees(page, '.detail', 'The one by the river');
  await sees(page, '.detail', 'given to an agent');
  assert.equal(await page.locator('.detail dt').count(), 8);
  await inspect(page, 'detail');

  await page.locator('.item', { hasText: 'push to main' }).click();
  await sees(page, '.detail blockquote', 'Héllo 你好');
  assert.equal(await page.locator('.detail mark').textContent(), 'Never push to main.');
  await press(page, 'Confirm');
  await sees(page, '.detail dd', 'confirmed');
  await press(page, 'Correct');
  await page.locator('.retag').getByLabel('Scope').fill('path: src/api');
  await page.locator('.retag').getByLabel('Until').fill('2099-01-02T03:04');
  await inspect(page, 'correct');
  await press(page, 'Save');
  await sees(page, '.detail dd', 'path: src/api');
  await sees(page, '.detail dd', 'until 2 Jan 2099, 03:04');
  await press(page, 'End');
  await seesNo(page, '.listing .item', 'push to main');
  await press(page, 'Restore');
  await sees(page, '.listing .item', 'push to main');
  await press(page, 'Erase');
  await press(page, 'Erase for good');
  await seesNo(page, 'body', 'push to main');
  await assert.rejects(space.get('items/1.1'), /not_found/);
});

test('the ledger works from the keyboard', async t => {
  await seedLedger(server.space('keys'));
  const page = await signIn(t, 'keys');
  await sees(page, '.total', '6 of 7');
  await page.keyboard.press('/');
  await page.keyboard.type('metro');
  await sees(page, '.total', '1 of 7');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await sees(page, '.detail:focus', 'Confirm');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
  }
  await sees(page, '.detail dd', 'confirmed');
  await page.keyboard.press('Escape');
  await sees(page, '.item:focus', 'metro');
});

test('the timeline draws lives and ties, and goes back in time', async t => {
  await seedLedger(server.space('timeline'));
  const page = await signIn(t, 'timeline');
  await goTo(page, 'Timeline');
  await sees(page, '.as-of', '180 euros');
  assert.deepEqual(await Promise.all(['.life', '.tie.replaces', '.tie.overrides', '.life.dim'].map(each => page.locator(each).count())), [7, 1, 1, 1]);
  await inspect(page, 'timeline');
  await page.getByRole('slider').fill('2');
  await sees(page, 'h2', '2 items in force at entry 2');
  await sees(page, '.as-of', '140 euros');
  assert.equal(await page.locator('.life.dim').count(), 5);
});

test('a message, a task and a draft can be tried', async t => {
  const space = server.space('try');
  await space.say('Always wear a helmet.', { kind: 'rule', strength: 'must' });
  await space.post('corrections?wait=true', { action: 'retag', target: '1.1', tags: { validity: { from: '2099-01-01T00:00:00Z' } } });
  const page = await signIn(t, 'try');
  await goTo(page, 'Try it');
  await page.getByLabel('Message').fill('Thanks! Never use the word "synergy".');
  await press(page, 'Read it without storing');
  await sees(page, '.stages .item', 'must not');
  assert.equal((await space.get('items')).revision, 2);
  await press(page, 'Say it');
  await sees(page, '.stages .done', 'from revision 3 on');
  await sees(page, '.effect a.item', 'synergy');

  await page.getByLabel('Task').fill('Write the launch note');
  await press(page, 'Show what applies');
  await sees(page, '.applies .item', 'synergy');
  await sees(page, '.left-out .item', /helmet.*does not hold at that time/);

  await page.getByLabel('Draft').fill('Café opening, 开业: pure synergy for all.');
  await page.getByLabel('Draft').press('Control+Enter');
  await sees(page, '.verdict', 'A hard requirement is broken');
  assert.equal(await page.locator('mark.broken').textContent(), 'synergy');
  await sees(page, '.breach', 'Never use the word');
  await inspect(page, 'try');
});

test('each thing in the inbox is settled by one click', async t => {
  const space = server.space('inbox');
  await seedInbox(space);
  const page = await signIn(t, 'inbox');
  await goTo(page, 'Inbox');
  await sees(page, '.card', 'ferry');
  for (const card of await page.locator('.card').all()) {
    assert.match(await card.textContent() ?? '', /(?=.*Recommended)(?=.*Until you answer)/s);
  }
  await inspect(page, 'inbox');
  for (const [list, button] of [
    ['Write grants', 'text=Allow once'], ['Open questions', '.primary'], ['Decisions to review', 'text=It stands'],
    ['Due checks', '.primary'], ['Wishes that came true', '.primary'], ['Candidates to confirm', '.card:has-text("Stairs") .primary'],
  ]) {
    await page.locator('.part', { hasText: list }).locator(button).and(page.locator('button')).click();
    await seesNo(page, 'h2', list);
  }
  await sees(page, '.nothing', 'Nothing waits');
  assert.equal((await space.get('grants?all=true')).grants[0].status, 'granted');
  assert.equal((await space.get('wishes?all=true')).wishes[0].status, 'done');
});

test('a signal has its diagnosis and repair, and the plots count it', async t => {
  const space = server.space('signals');
  await space.post('wishes', { text: 'See the tulip fields', when: 'fare < 100' });
  await space.post('observations?wait=true', { name: 'fare', value: '80' });
  await seedSignals(space);
  const page = await signIn(t, 'signals');
  await goTo(page, 'Signals');
  await sees(page, '.card', /delivered, and ignored.*changelog/s);
  await sees(page, '.plot', '1 repeat in 2 messages');
  await sees(page, '.bars span', /^50$/);
  await sees(page, '.bars span', /^1$/);
  await inspect(page, 'signals');
  await press(page, 'Make the repair');
  await press(page, 'Undo the repair');
  await sees(page, '.card .badge', 'undone');
});

test('a fitting narrows, is confirmed and is exported', async t => {
  const space = server.space('fitting');
  await seedFitting(space);
  const page = await signIn(t, 'fitting');
  await goTo(page, 'Fitting');
  await sees(page, '.meter', '33%');
  await inspect(page, 'fitting');
  for (let round = 1; await page.locator('fieldset').count() > 0; round++) {
    for (const question of await page.locator('fieldset').all()) {
      await question.getByRole('radio').first().check();
    }
    await press(page, 'Answer');
    await sees(page, '.fit .badge', `round ${round}`);
  }
  const widths = await page.locator('.meter div div').evaluateAll(bars => bars.map(bar => bar.clientWidth));
  assert.ok(widths[0] > 5 * widths[1], `the bars are ${widths} wide`);
  await page.locator('.directions li', { hasText: 'warmer voice' }).getByRole('button').click();
  await sees(page, '.part', 'Correction rate 100%');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export preference pairs')]);
  const pair = JSON.parse((await readFile(await download.path(), 'utf8')).split('\n')[0]);
  assert.deepEqual([pair.chosen, pair.scope], ['Write the newsletter in a warmer voice.', 'intent']);
  await inspect(page, 'fitting-archive');

  await page.getByLabel('A vague wish').fill('Make this report better');
  await press(page, 'Lay out directions');
  await sees(page, '.fit h2', 'Make this report better');
  await press(page, 'Abandon');
  await sees(page, '.item', 'abandoned');
});

test('an episode shows three sides, and takes a correction', async t => {
  await seedEpisode(server.space('episodes'));
  const page = await signIn(t, 'episodes');
  await goTo(page, 'Episodes');
  await page.locator('.item').first().click();
  await sees(page, '.side', /human’s side.*no traffic.*inferred/s);
  await sees(page, '.side', /machine’s side.*remote.*Two searches/s);
  await sees(page, '.side', /shared side.*farm stay/s);
  await press(page, 'Confirm');
  await sees(page, '.episode .badge', 'confirmed');
  await page.getByLabel('What is right').fill('Trams count as traffic.');
  await page.getByLabel('Reason').fill('They run all night.');
  await press(page, 'Add the correction');
  await sees(page, '.card', /Trams count as traffic.*all night/s);
  await inspect(page, 'episode');
});

test('the pipeline lists each stage', async t => {
  const page = await signIn(t, 'pipeline');
  await goTo(page, 'Pipeline');
  await sees(page, 'tr', /^resolve1/);
  await sees(page, '.nothing', 'No entry has failed');
  await inspect(page, 'pipeline');
});

test('it speaks Chinese, and remembers language and theme', async t => {
  const page = await signIn(t, 'chinese', { locale: 'zh-CN' });
  await press(page, '载入示例对话');
  await page.locator('.item', { hasText: '800元' }).click();
  await sees(page, '.detail dt', '有效期');
  await inspect(page, 'chinese');
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.getByText('设置').click();
  await page.getByLabel('主题').selectOption('dark');
  await page.getByLabel('语言').selectOption('en');
  await sees(page, '.detail dt', 'Validity');
  await page.reload();
  await sees(page, 'h1', 'Ledger');
  assert.notEqual(await paper(), light);
});
