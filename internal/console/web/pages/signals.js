import { get, getAll, post, url } from '../api.js';
import { Fragment, h, tags } from '../html.js';
import { figure, moment, named, t, zone } from '../language.js';
import { useState } from '../lib/hooks.js';
import { plot } from '../parts/charts.js';
import { Actions, badge, Choice, facts, listed, nothing, part, whenRead } from '../parts/controls.js';
import { itemLines } from '../parts/words.js';
import { useQuery, useSpace } from '../state.js';

const { article, div, h3, p, span } = tags;

const BUCKETS = 12;

export function Signals() {
  const { path } = useSpace();
  const [by, setBy] = useState('week');
  /** @type {{data?: Heed.Stats}} */
  const stats = useQuery(by, () => get(`${path}/stats`, { by, last: BUCKETS, tz: zone() }));
  /** @type {{data?: Heed.Interruption[]}} */
  const interruptions = useQuery('interruptions', () => getAll(`${path}/interruptions`, 'interruptions'));
  /** @type {{data?: Heed.Signal[]}} */
  const signals = useQuery('signals', () => getAll(`${path}/signals`, 'signals'));

  return h(Fragment, null,
    div({ class: 'narrow' }, h(Choice, { title: t.signals.by, value: by, options: Object.entries(t.period), onChoose: setBy })),
    div({ class: 'columns' },
      div(whenRead(stats, ({ buckets, total }) => plot(t.signals.rate, t.signals.inAll(total.repeats, total.messages, figure(total.per_hundred)),
        ratesOf(buckets ?? [], by)))),
      div(whenRead(interruptions, all => plot(t.signals.interruptions, outcomesOf(all), countBy(all, by))))),
    part(t.signals.repeats, whenRead(signals, all =>
      all.length > 0 ? listed(all.toReversed(), signal => h(SignalCard, { key: signal.id, signal })) : nothing(t.signals.empty))));
}

/** @param {Heed.Interruption[]} interruptions */
function outcomesOf(interruptions) {
  const outcomes = interruptions.flatMap(each => each.topics).map(topic => topic.outcome ?? 'open');
  const counts = [...new Set(outcomes)].map(outcome => `${named(t.topicOutcome, outcome)} ${outcomes.filter(each => each === outcome).length}`);
  return [t.signals.interrupted(interruptions.length), ...counts].join(' · ');
}

/** Writes a local date as in 2031-05-04, which Swedish does. @param {Date} date */
const dateOf = date => date.toLocaleDateString('sv');

/** Returns the first dates of the days or weeks up to a time. A week starts on Monday. @param {Date} last @param {string} by */
function startsUpTo(last, by) {
  const [days, daysIn] = by === 'week' ? [7, (last.getDay() + 6) % 7] : [1, 0];
  return Array.from({ length: BUCKETS }, (_, i) =>
    dateOf(new Date(last.getFullYear(), last.getMonth(), last.getDate() - daysIn - (BUCKETS - 1 - i) * days)));
}

/** The server's buckets begin with the first message, and the plot is always as wide. @param {NonNullable<Heed.Stats['buckets']>} buckets @param {string} by */
function ratesOf(buckets, by) {
  const last = buckets.at(-1);
  return startsUpTo(last ? new Date(`${last.start}T12:00`) : new Date(), by)
    .map(start => ({ start, value: buckets.find(bucket => bucket.start === start)?.per_hundred ?? 0 }));
}

/** @param {Heed.Interruption[]} interruptions @param {string} by */
function countBy(interruptions, by) {
  const starts = startsUpTo(new Date(), by);
  const buckets = interruptions.map(each => dateOf(new Date(each.at))).map(date => starts.findLast(start => start <= date));
  return starts.map(start => ({ start, value: buckets.filter(bucket => bucket === start).length }));
}

/** @param {{signal: Heed.Signal}} props */
function SignalCard({ signal }) {
  const { path, mirror } = useSpace();
  const { repair } = signal;
  /** @param {string} act */
  const answer = act => () => post(path + url`/signals/${signal.id}/repair?wait=true`, { act });
  /** @param {string | undefined} text */
  const words = text => text && span({ class: 'words' }, text);
  const canMake = ['proposed', 'undone', 'declined'].includes(repair.status) && !!repair.corrections?.length;
  return article({ class: 'card' },
    div({ class: 'spread' }, h3(named(t.step, signal.step ?? signal.kind)), span({ class: 'meta' }, moment(signal.at))),
    facts([
      [t.signals.saidFirst, words(signal.original)],
      [t.signals.saidAgain, words(signal.quote)],
      [t.signals.diagnosis, signal.evidence],
      [t.signals.repair, [badge(named(t.repairStatus, repair.status), repair.status), repair.summary && p(repair.summary), repair.advice && p(repair.advice)]],
    ]),
    itemLines(signal.candidates?.map(candidate => candidate.item), mirror.items),
    h(Actions, { actions: [
      canMake && { title: t.signals.make, tone: 'primary', run: answer('make') },
      repair.status === 'proposed' && { title: t.signals.decline, run: answer('decline') },
      repair.status === 'made' && { title: t.signals.undo, run: answer('undo') },
    ] }));
}
