// Measures the time from navigation until the ledger's first screen of items is painted, with an empty browser cache.
import { launch, newTab } from './browser.js';
import { Server } from './server.js';

const ITEMS = Number(process.env.ITEMS ?? 10_000);
const ITEMS_A_MESSAGE = 10;
const RUNS = 5;

/** Spells a number as a word of its own, so that no item is taken for a change to another. @param {number} number */
const coined = number => [...String(number).padStart(5, '0')].map(digit => ['ba', 'ke', 'di', 'fo', 'gu', 'la', 'me', 'ni', 'po', 'ru'][Number(digit)]).join('');

/** @param {import('./seed.js').Space} space */
async function fill(space) {
  for (let first = 0; first < ITEMS; first += ITEMS_A_MESSAGE) {
    const reading = Array.from({ length: ITEMS_A_MESSAGE }, (_, i) => coined(first + i))
      .map(name => ({ quote: `Never use ${name}.`, kind: 'rule', strength: 'must_not', life: 'lasting', about: name }));
    await space.post('utterances?wait=true', { text: reading.map(claim => claim.quote).join(' '), reading });
  }
  return (await space.get('items?all=true&limit=1')).total;
}

function noteFirstPaint() {
  const watcher = new MutationObserver(() => {
    if (document.querySelector('.item')) {
      watcher.disconnect();
      // A task that is queued in a frame runs after that frame is painted.
      requestAnimationFrame(() => setTimeout(() => document.body.dataset.painted = String(performance.now())));
    }
  });
  watcher.observe(document, { childList: true, subtree: true });
}

const server = await new Server().start();
const browser = await launch();
try {
  const total = await fill(server.space('large'));
  const [painted, loaded] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < RUNS; run++) {
    const { page } = await newTab(browser, server);
    await page.addInitScript(noteFirstPaint);
    await page.goto(await server.link('large'));
    painted.push(Number(await page.locator('body[data-painted]').getAttribute('data-painted')));
    await page.locator('.total', { hasText: `of ${total.toLocaleString('en')} items` }).waitFor();
    loaded.push(await page.evaluate(() => performance.now()));
    await page.context().close();
  }
  /** @param {number[]} times */
  const summed = times => `median ${Math.round(times.toSorted((a, b) => a - b)[RUNS >> 1])} ms (${times.map(Math.round).join(', ')})`;
  console.log(`${total} items\nfirst screen: ${summed(painted)}\nall items searchable: ${summed(loaded)}`);
} finally {
  await browser.close();
  await server.remove();
}
