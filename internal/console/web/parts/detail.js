import { hrefOf } from '../address.js';
import { get, post, Problem, request, url } from '../api.js';
import { Fragment, h, tags } from '../html.js';
import { isLive, scopesOf } from '../items.js';
import { moment, named, percent, t, weekdayName } from '../language.js';
import { useEffect, useRef, useState } from '../lib/hooks.js';
import { useQuery, useSpace } from '../state.js';
import { Actions, facts, nothing, whenRead } from './controls.js';
import { Retag } from './retag.js';
import { itemLine, marked } from './words.js';

const { a, div, h2, h3, li, ol, p, section, span } = tags;

/** All that explains one item, and the ways to correct it. @param {{id: string}} props */
export function Detail({ id }) {
  const space = useSpace();
  const query = useQuery(id, () => readItem(space.path + url`/items/${id}`));
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const back = hrefOf(space.name, 'ledger');
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    const message = panel.current?.querySelector('blockquote');
    message?.scrollTo(0, (message.querySelector('mark')?.offsetTop ?? 0) - message.clientHeight / 3);
  }, [!query.data]);

  /** @param {KeyboardEvent} event */
  const onKeyDown = event => event.key === 'Escape' && location.assign(back);
  return section({ class: 'detail', ref: panel, tabIndex: -1, 'aria-label': t.detail.title(id), onKeyDown },
    div({ class: 'spread' }, h2(t.detail.title(id)), a({ href: back }, t.close)),
    whenRead(query, found => found ? h(Explained, found) : nothing(t.detail.missing)));
}

/** @param {string} path @returns {Promise<{why: Heed.Why, uses: Heed.Use[]} | null>} */
async function readItem(path) {
  try {
    const [why, { uses }] = await Promise.all([get(path), get(`${path}/uses`, { limit: 200 })]);
    return { why, uses: uses ?? [] };
  } catch (error) {
    if (error instanceof Problem && error.status === 404) {
      return null;
    }
    throw error;
  }
}

/** @param {{why: Heed.Why, uses: Heed.Use[]}} props */
function Explained({ why, uses }) {
  const { item, utterance, related = [], decisions = [], history } = why;
  const replaced = related.filter(other => item.relations?.replaces?.includes(other.id));
  const used = uses.find(use => use.delivered || use.outcome);
  return h(Fragment, null,
    marked(utterance.text, [item.source]),
    h(Corrections, { item }),
    facts(attributesOf(item)),
    replaced.length > 0 && [h3(t.detail.replaced), replaced.map(other => itemLine(other))],
    h3(t.detail.decisions),
    decisions.map(decision => p({ dir: 'auto' }, decision.question, ' → ', decision.choice)),
    decisions.length === 0 && p({ class: 'meta' }, t.detail.noDecisions),
    h3(t.detail.lastUsed),
    used ? p(moment(used.at), ' · ', used.outcome ? named(t.outcome, used.outcome) : t.detail.delivered) : p({ class: 'meta' }, t.detail.notUsed),
    h3(t.detail.history),
    ol({ class: 'history' }, history.map(change => li(span({ class: 'meta' }, moment(change.received_at)), change.line))));
}

/** @param {Heed.Item} item @returns {[string, import('../html.js').Children][]} */
function attributesOf(item) {
  const { source, validity = {} } = item;
  const { attribute, detail } = t;
  /** @param {(string | false | undefined)[]} parts */
  const joined = parts => parts.filter(Boolean).join(' · ');
  return [
    [attribute.subject, item.subject || detail.everyone],
    [attribute.scope, joined(scopesOf(item)) || detail.everywhere],
    [attribute.strength, joined([named(t.strength, item.strength), item.degree && `“${item.degree}”`, named(t.kind, item.kind)])],
    [attribute.condition, item.condition || detail.none],
    [attribute.validity, joined([
      named(t.life, item.life), validity.words && `“${validity.words}”`, validity.weekdays?.map(weekdayName).join(', '),
      validity.from && detail.from(moment(validity.from)), validity.until && detail.until(moment(validity.until)), validity.once && detail.once,
    ])],
    [attribute.source, joined([
      source.speaker, moment(source.said_at), source.file ?? named(t.channel, source.channel), source.inferred ? detail.inferred : detail.stated,
      source.confirmed && detail.confirmed, source.corrected && detail.corrected, detail.reader(source.reader, percent(source.confidence)),
    ])],
    [attribute.status, named(t.status, item.status)],
    [attribute.relations, h(Relations, { item })],
  ];
}

/** @param {{item: Heed.Item}} props */
function Relations({ item }) {
  const { name } = useSpace();
  const lines = Object.entries(t.relation).flatMap(([relation, title]) => {
    const ids = [item.relations?.[/** @type {keyof typeof t.relation} */ (relation)] ?? []].flat();
    return ids.map(id => div(title, ' ', a({ href: hrefOf(name, 'ledger', id) }, id)));
  });
  return h(Fragment, null, lines.length > 0 ? lines : t.detail.none);
}

/** @param {{item: Heed.Item}} props */
function Corrections({ item }) {
  const space = useSpace();
  const [step, setStep] = useState('');
  /** @param {string} action */
  const correct = action => () => post(`${space.path}/corrections?wait=true`, { action, target: item.id });
  async function erase() {
    const receipt = await (await request('DELETE', space.path + url`/entries/${item.source.entry}`)).json();
    space.mirror.reload();
    space.announce(receipt.pending ? t.detail.erasing : t.detail.erased);
    location.assign(hrefOf(space.name, 'ledger'));
  }

  if (step === 'retag') {
    return h(Retag, { item, onDone: () => setStep('') });
  }
  const live = isLive(item);
  if (step === 'erase') {
    return div({ class: 'warning' },
      p({ role: 'alert' }, t.detail.eraseWarning),
      h(Actions, { actions: [{ title: t.act.eraseForGood, tone: 'danger', run: erase }, { title: t.cancel, run: () => setStep('') }] }));
  }
  return h(Actions, {
    actions: [
      live && (!item.source.confirmed || item.status === 'to_check') && { title: t.act.confirm, run: correct('confirm') },
      live && { title: t.act.correct, run: () => setStep('retag') },
      live && { title: t.act.end, run: correct('end') },
      !live && { title: t.act.restore, run: correct('revive') },
      { title: t.act.erase, tone: 'danger', run: () => setStep('erase') },
    ],
  });
}
