// Takes the picture for the README: the sample conversation, with the item that replaced another selected.
import { launch, newTab, press, sees } from './browser.js';
import { Server } from './server.js';

const server = await new Server().start();
const browser = await launch();
try {
  const { page } = await newTab(browser, server, { viewport: { width: 1360, height: 1000 }, deviceScaleFactor: 1.5 });
  await page.goto(await server.link('home'));
  await press(page, 'Load the sample conversation');
  await sees(page, '.item', 'On Fridays');
  const space = server.space('home-sample');
  await space.post('apply', { task: 'Book a hotel' });
  await space.post('decisions?wait=true', { question: 'Which hotel', choice: 'The one by the river, at 165 euros', premises: ['6.1'] });
  await page.locator('.item', { hasText: '180 euros' }).click();
  await sees(page, '.detail', 'by the river');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: process.argv[2] });
} finally {
  await browser.close();
  await server.remove();
}
