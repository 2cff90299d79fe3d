/** @typedef {ReturnType<import('./server.js').Server['space']>} Space */

/** Fills a ledger: 2.1 is replaced by 5.1, and 3.1 has the exception 6.1. @param {Space} space */
export async function seedLedger(space) {
  await space.say('Héllo 你好, one thing. Never push to main.', { quote: 'Never push to main.', kind: 'rule', strength: 'must_not', about: 'pushing' });
  await space.say('The hotel must cost under 140 euros a night.');
  await space.say('Never schedule meetings before 10am.', { kind: 'rule', strength: 'must_not', about: 'meetings' });
  await space.say('I prefer a window seat.', { kind: 'preference', strength: 'prefer', about: 'seat' }, { speaker: 'guest' });
  await space.say('Actually, the hotel must cost under 180 euros a night.');
  await space.say('Retrospectives may start at 9am.', { kind: 'permission', about: 'retrospectives' });
  await space.post('corrections?wait=true', { action: 'except', target: '3.1', other: '6.1' });
  await space.say('In Porto, always take the metro.', { kind: 'rule', strength: 'must', about: 'metro', scope: { place: 'Porto' } });
}

/** Makes one of each thing that waits for the person. Each holds the mark. @param {Space} space */
export async function seedInbox(space, mark = '') {
  const rule = await space.say(`Never deploy on a holiday${mark}.`, { kind: 'rule', strength: 'must_not', about: 'deploys' });
  await space.post('decisions', { question: `When to release${mark}`, choice: 'After the holiday', premises: [`${rule.seq}.1`] });
  await space.post('corrections?wait=true', { action: 'end', target: `${rule.seq}.1` });
  await space.say(`The deposit must stay under 900 euros${mark}.`, undefined, { channel: 'voice', uncertain: ['900'] });
  await space.say(`Stairs wear me out${mark}.`, { kind: 'preference', strength: 'prefer', about: 'stairs', inferred: true });
  await space.post('open-checks', { text: `Is the ferry running${mark}`, due: '2020-01-01T09:00:00Z' });
  await space.post('gate', { task: 'Tidy up', draft: `terraform destroy${mark}`, irreversible: true });
  await space.post('wishes', { text: `See the tulip fields${mark}`, reason: 'The fare is too high', when: 'fare < 100' });
  await space.post('observations?wait=true', { name: 'fare', value: '80' });
}

/** Makes a repeat, and an interruption if something waits. @param {Space} space */
export async function seedSignals(space, mark = '') {
  const claim = { kind: 'rule', strength: 'must', about: 'changelog' };
  await space.say(`Always update the changelog${mark}.`, claim);
  await space.post('apply', { task: 'Fix the login page' });
  await space.say(`Always update the changelog${mark}.`, claim);
  await space.post('should-run', {});
}

/** @param {Space} space */
export function seedFitting(space, mark = '') {
  const options = (/** @type {string[]} */ ...texts) => texts.map((text, i) => ({ text, for: [`d${i + 1}`] }));
  return space.post('fittings', {
    request: `Make the newsletter better${mark}`,
    directions: [
      { text: `Keep the newsletter to one screen${mark}.`, looks_like: 'Three items, and links for the rest.' },
      { text: 'Write the newsletter in a warmer voice.', looks_like: 'It reads like a letter.' },
      { text: 'Put more pictures in the newsletter.', looks_like: 'One photograph for each item.' },
    ],
    questions: [
      { text: `What do readers complain of?${mark}`, options: options('Its length', 'Its tone', 'Its looks') },
      { text: 'What would you change first?', options: options('Cut an item', 'The greeting', 'The header') },
      { text: 'Which do you admire?', options: options('A telegram', 'A postcard', 'A magazine') },
      { text: 'What should a reader feel?', options: options('Done', 'Welcome', 'Curious') },
    ],
  });
}

/** @param {Space} space */
export function seedEpisode(space, mark = '') {
  return space.post('episodes', {
    permanent_memory: {
      subject: { age_id: 'planner' },
      relationship: { human_id: 'user' },
      human_side: { raw_expression: `By quiet I meant no traffic, not no people${mark}.`, intent: ['Sleep with the window open'] },
      machine_side: { state_before: ['Took quiet to mean remote'], state_after: ['Looks at the street, not the district'] },
      shared_experience: { event_summary: `What a quiet hotel means${mark}`, turning_point: 'A farm stay was turned down' },
      restore: { next_action: 'List hotels on streets without cars' },
    },
    machine_state_record: { factual: ['Two searches left out the old town'] },
    heed: { trigger: 'correction', inferred: ['human_side.intent'] },
  });
}
