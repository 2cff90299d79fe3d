import { post } from '../api.js';
import { h, tags } from '../html.js';
import { named, t, zone } from '../language.js';
import { useState } from '../lib/hooks.js';
import { useAction, useSpace, useTyped } from '../state.js';
import { badge, Failure, Field, listed, nothing, part, submitsTo } from './controls.js';
import { itemLine, marked } from './words.js';

const { button, code, details, div, form, h3, p, pre, summary } = tags;

/** @param {{task: string, setTask: (task: string) => void}} props */
export function TryApply({ task, setTask }) {
  const { path } = useSpace();
  const [answer, setAnswer] = useState(/** @type {Heed.Applied | undefined} */ (undefined));
  const { busy, error, run } = useAction();
  const ask = () => run(async () => setAnswer(await post(`${path}/apply`, { task, tz: zone(), explain: true })));
  return part(t.try.apply,
    form(submitsTo(ask),
      h(Field, { title: t.try.task, required: true, hint: t.try.taskHint, value: task, onType: setTask }),
      div({ class: 'actions' }, button({ class: 'primary', 'aria-disabled': busy }, t.try.applyButton)),
      h(Failure, { error })),
    div({ 'aria-live': 'polite' }, answer && h(Applies, { answer })));
}

/** @param {{answer: Heed.Applied}} props */
function Applies({ answer }) {
  const { items } = useSpace().mirror;
  const leftOut = [...answer.omitted, ...answer.explained ?? []];
  return div(
    unreadWords(answer),
    div({ class: 'columns' },
      div({ class: 'applies' }, h3(t.try.applies(answer.items.length)),
        answer.items.length === 0 && nothing(t.try.noneApplies),
        listed(answer.items, item => itemLine(item, { note: item.depends_on && t.try.dependsOn(item.depends_on.join(', ')) }))),
      div({ class: 'left-out' }, h3(t.try.leftOut(leftOut.length)),
        listed(leftOut, ({ id, reason }) => {
          const [item, note] = [items.get(id), named(t.reason, reason)];
          return item ? itemLine(item, { note }) : p({ class: 'meta' }, `${id} · ${note}`);
        }))),
    answer.prompt && details(summary(t.try.prompt), pre(code(answer.prompt))));
}

/** @param {Heed.Freshness} answer */
function unreadWords({ unread = [] }) {
  return unread.length > 0 && div({ class: 'warning' }, p(t.try.unread), unread.map(words => p({ class: 'words', dir: 'auto' }, words.text)));
}

/** @param {{task: string}} props */
export function TryCheck({ task }) {
  const { path } = useSpace();
  const [draft, setDraft] = useTyped('draft');
  const [judged, setJudged] = useState(/** @type {{draft: string, answer: Heed.Checked} | undefined} */ (undefined));
  const { busy, error, run } = useAction();
  const check = () => run(async () => setJudged({ draft, answer: await post(`${path}/check`, { task, draft, tz: zone() }) }));
  return part(t.try.check,
    form(submitsTo(check),
      h(Field, { title: t.try.draft, rows: 4, required: true, hint: t.try.draftHint, value: draft, onType: setDraft }),
      div({ class: 'actions' }, button({ class: 'primary', 'aria-disabled': busy }, t.try.checkButton)),
      h(Failure, { error })),
    div({ 'aria-live': 'polite' }, judged && judgement(judged)));
}

/** @param {{draft: string, answer: Heed.Checked}} judged */
function judgement({ draft, answer }) {
  const broken = answer.results.filter(result => result.outcome === 'broken');
  const others = answer.results.filter(result => result.outcome !== 'broken');
  const places = broken.flatMap((result, i) => (result.places ?? []).map(place => ({ ...place, note: String(i + 1) })));
  /** @param {Heed.Result} result */
  const other = result => itemLine(result.item, { note: named(t.outcome, result.outcome) });
  return div(
    p({ class: 'verdict' }, badge(named(t.verdict, answer.verdict), answer.verdict), ' ', named(t.verdictMeans, answer.verdict)),
    unreadWords(answer),
    div({ class: 'columns' },
      marked(draft, places, 'broken'),
      div(
        broken.map((result, i) => div({ class: 'breach', 'data-note': i + 1 }, itemLine(result.item), p({ class: 'meta' }, result.reason))),
        others.length > 0 && details({ open: answer.verdict === 'unknown' }, summary(t.try.others(others.length)), listed(others, other)))));
}
