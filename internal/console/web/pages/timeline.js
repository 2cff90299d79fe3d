import { hrefOf } from '../address.js';
import { get, getAll } from '../api.js';
import { Fragment, h, tags } from '../html.js';
import { byTopic, firstOf } from '../items.js';
import { moment, t } from '../language.js';
import { useMemo, useRef, useState } from '../lib/hooks.js';
import { inForceAt, livesOf } from '../lives.js';
import { listed, nothing, part, useMore, whenRead } from '../parts/controls.js';
import { itemLine } from '../parts/words.js';
import { useQuery, useSpace } from '../state.js';

const { a, circle, div, g, input, label, line, p, rect, span, svg } = tags;

/** The height of a row in pixels, for the labels and the drawing alike. */
const ROW = 36;
const AS_OF_LIMIT = 1000;

export function Timeline() {
  const { path, mirror } = useSpace();
  const known = useRef({ epoch: mirror.epoch, changes: /** @type {Heed.Change[]} */ ([]) });
  const query = useQuery('changes', async () => {
    const { epoch } = mirror;
    const earlier = known.current.epoch === epoch ? known.current.changes : [];
    known.current = { epoch, changes: earlier.concat(await getAll(`${path}/changes`, 'changes', { after: earlier.at(-1)?.seq })) };
    return known.current.changes;
  });
  return whenRead(query, changes => changes.length > 0 && mirror.items.size > 0 ? h(History, { changes }) : nothing(t.timeline.empty));
}

/** @param {{changes: Heed.Change[]}} props */
function History({ changes }) {
  const { mirror } = useSpace();
  const head = changes[changes.length - 1].seq;
  // Left at its end, the slider follows the present.
  const [chosen, setChosen] = useState(Infinity);
  const revision = Math.min(chosen, head);
  const change = changes.findLast(each => each.seq <= revision) ?? changes[0];
  const when = t.timeline.at(revision, moment(change.received_at));

  const lives = useMemo(() => livesOf(changes), [changes]);
  const groups = useMemo(() => byTopic([...mirror.items.values()], mirror.items), [mirror.items]);
  const [limit, more] = useMore(mirror.items.size, 30);
  const rows = firstOf(groups, limit).flatMap(group => group.items.toReversed());
  /** @param {number} value */
  const slideTo = value => setChosen(value === head ? Infinity : value);

  return h(Fragment, null,
    div({ class: 'slider' },
      label({ for: 'as-of' }, t.timeline.asOf, span({ class: 'meta' }, when)),
      div(
        input({ id: 'as-of', type: 'range', min: 1, max: head, value: revision, 'aria-valuetext': when, onInput: event => slideTo(event.currentTarget.valueAsNumber) }),
        p({ class: 'meta change', dir: 'auto' }, change.line))),
    h(Lives, { rows, lives, head, revision }),
    p({ class: 'legend meta' }, span({ class: 'replaces' }, t.timeline.replacement), span({ class: 'overrides' }, t.timeline.exception), t.timeline.axis),
    more,
    h(LedgerAsOf, { revision }));
}

/** @param {{rows: Heed.Item[], lives: ReturnType<typeof livesOf>, head: number, revision: number}} props */
function Lives({ rows, lives, head, revision }) {
  const { name } = useSpace();
  /** @param {number} seq */
  const share = seq => 100 * (seq - 1) / Math.max(head - 1, 1);
  /** @param {number} seq */
  const x = seq => `${share(seq)}%`;
  /** @param {number} row */
  const y = row => (row + 0.5) * ROW;
  /** @param {Heed.Item} item */
  const lifeOf = item => lives.get(item.id) ?? [{ from: item.source.entry, until: item.relations?.ended_in }];
  /** @param {Heed.Item} item */
  const dimmed = item => inForceAt(lifeOf(item), revision) ? '' : 'dim';

  const bars = rows.map((item, row) => g({ class: `life ${item.strength} ${dimmed(item)}` },
    line({ class: 'track', x1: 0, x2: '100%', y1: y(row), y2: y(row) }),
    lifeOf(item).map(({ from, until = head }) => [
      rect({ x: x(from), width: `${share(until) - share(from)}%`, y: y(row) - 4, height: 8, rx: 2 }),
      circle({ cx: x(from), cy: y(row), r: 5.5 }),
    ])));

  const ties = rows.flatMap((item, row) => /** @type {const} */ (['replaces', 'overrides']).flatMap(relation =>
    (item.relations?.[relation] ?? []).map(id => {
      const other = rows.findIndex(each => each.id === id);
      if (other < 0) {
        return null;
      }
      const bothSaid = Math.max(item.source.entry, rows[other].source.entry);
      const at = x(relation === 'replaces' ? rows[other].relations?.ended_in ?? bothSaid : bothSaid);
      return line({ class: `tie ${relation}`, x1: at, x2: at, y1: y(other), y2: y(row) });
    })));

  return div({ class: 'lives', style: { '--row': `${ROW}px` } },
    div(rows.map(item => a({ class: `words ${dimmed(item)}`, dir: 'auto', href: hrefOf(name, 'ledger', item.id), title: item.quote }, item.quote))),
    svg({ height: rows.length * ROW, role: 'img', 'aria-label': t.timeline.drawing },
      bars, ties, line({ class: 'cursor', x1: x(revision), x2: x(revision), y1: 0, y2: '100%' })));
}

/** @param {{revision: number}} props */
function LedgerAsOf({ revision }) {
  const { path } = useSpace();
  /** @returns {Promise<Heed.Page & {items: Heed.Item[]}>} */
  const read = () => get(`${path}/items`, { as_of: revision, limit: AS_OF_LIMIT });
  return whenRead(useQuery('as-of', read, revision), page => part(t.timeline.inForce(page.total, page.revision),
    div({ class: 'as-of' }, listed(page.items, item => itemLine(item))),
    page.next && p({ class: 'meta' }, t.timeline.onlyFirst(AS_OF_LIMIT))));
}
