import { get, post, randomId, url } from '../api.js';
import { h, tags } from '../html.js';
import { named, t, zone } from '../language.js';
import { useState } from '../lib/hooks.js';
import { useAction, useQuery, useSpace, useTyped } from '../state.js';
import { Failure, Field, part, submitsTo } from './controls.js';
import { itemLines, marked, strengthBadge } from './words.js';

const { button, div, form, h3, li, ol, p, span } = tags;

/** @typedef {import('../html.js').Children} Children */
/** @typedef {{text: string, receipt?: Heed.Receipt, reading?: Heed.Reading, change?: Heed.Change}} Passage */

const DECIDE_EFFECTS = new Set(['asked', 'answered', 'decided', 'opened', 'flagged', 'switched', 'voided']);

export function TrySay() {
  const space = useSpace();
  const [text, setText] = useTyped('message');
  // The id goes with the text, so that sending it again stores nothing twice.
  const [id, setId] = useTyped('message.id');
  const [passage, setPassage] = useState(/** @type {Passage | undefined} */ (undefined));
  const { busy, error, run } = useAction();

  /** @param {string} typed */
  function onType(typed) {
    setText(typed);
    setId(`console-${randomId()}`);
  }
  const say = () => run(async () => {
    setPassage({ text: '', receipt: await post(`${space.path}/utterances`, { id, text, tz: zone() }) });
    setText('');
  });
  const preview = () => run(async () => setPassage({ text, reading: await post(`${space.path}/read`, { text, tz: zone() }) }));

  const maySay = space.may('agent');
  return part(t.try.say,
    form(submitsTo(maySay ? say : preview),
      h(Field, { title: t.try.message, rows: 2, required: true, hint: t.try.messageHint, value: text, onType }),
      div({ class: 'actions' },
        button({ class: 'primary', disabled: !maySay, 'aria-disabled': busy }, t.try.sayButton),
        button({ type: 'button', onClick: preview }, t.try.previewButton)),
      h(Failure, { error })),
    div({ 'aria-live': 'polite' }, passage && (passage.receipt ? h(Watched, { key: passage.receipt.seq, receipt: passage.receipt }) : h(Stages, passage))));
}

/** Follows a stored message. Each stage shows once the server has its result. @param {{receipt: Heed.Receipt}} props */
function Watched({ receipt }) {
  const { path } = useSpace();
  /** @type {{data?: {text: string, read: Heed.Reading}, error?: unknown}} */
  const stored = useQuery('reading', () => get(path + url`/utterances/${receipt.id}`));
  /** @type {{data?: {changes?: Heed.Change[]}}} */
  const settled = useQuery('change', () => get(`${path}/changes`, { after: receipt.seq - 1, limit: 1 }));
  return div(
    h(Stages, { receipt, text: stored.data?.text ?? '', reading: stored.data?.read, change: settled.data?.changes?.[0] }),
    h(Failure, { error: stored.error, quietIfAway: true }));
}

/** @param {Passage} props */
function Stages({ text, receipt, reading, change }) {
  const { items } = useSpace().mirror;
  const spans = reading?.spans ?? [];
  const tagged = spans.filter(each => each.tags);
  const effects = change?.effects ?? [];
  /** @param {Heed.Effect[]} some */
  const effectLines = some => some.length === 0 ? p({ class: 'meta' }, t.try.noEffect) : some.map(effect =>
    div({ class: 'effect' }, span({ class: 'meta' }, named(t.effect, effect.kind)), items.has(effect.id) ? itemLines([effect.id], items) : p(effect.words ?? effect.id)));
  /** @param {keyof typeof t.stage} name @param {unknown} done @param {() => Children} show */
  const stage = (name, done, show) => li({ class: done ? 'done' : 'waiting' }, h3(t.stage[name]), div(done ? show() : p({ class: 'meta' }, t.try.waiting)));

  return ol({ class: 'stages' },
    stage('gateway', true, () => p(receipt ? t.try.stored(receipt.seq) : t.try.notStored, !!receipt?.masked && ` ${t.try.masked(receipt.masked)}`)),
    stage('split', reading, () => marked(text, spans.map(each => ({ ...each, note: named(t.speechAct, each.act) })))),
    stage('tag', reading, () => [tagged.map(tagLine), tagged.length === 0 && p({ class: 'meta' }, t.try.noItem), reading?.notes?.map(note => p({ class: 'meta' }, note))]),
    receipt && [
      stage('resolve', change, () => effectLines(effects.filter(effect => !DECIDE_EFFECTS.has(effect.kind)))),
      stage('decide', change, () => effectLines(effects.filter(effect => DECIDE_EFFECTS.has(effect.kind)))),
      stage('propagate', change, () => [p(t.try.settled(receipt.seq)), change?.notes?.map(note => p({ class: 'meta' }, note))]),
    ]);
}

/** @param {Heed.Span} read */
function tagLine({ quote, tags: found }) {
  const labels = found ? [named(t.life, found.life), found.about, found.subject, ...Object.values(found.scope ?? {}), found.condition, found.validity?.words] : [];
  return div({ class: 'item' },
    span({ class: 'words', dir: 'auto' }, quote),
    span({ class: 'meta' }, found && strengthBadge(found), labels.filter(Boolean).map(each => span(each))));
}
