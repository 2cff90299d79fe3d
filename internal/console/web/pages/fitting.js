import { hrefOf } from '../address.js';
import { get, getAll, post } from '../api.js';
import { Fragment, h, tags } from '../html.js';
import { moment, named, percent, t } from '../language.js';
import { Actions, badge, Failure, Field, listed, nothing, part, submitsTo, whenRead } from '../parts/controls.js';
import { Fit } from '../parts/fit.js';
import { useAction, useQuery, useSpace, useTyped } from '../state.js';

const { a, button, div, form, p, span } = tags;

const UNDER_WAY = ['asking', 'proposed', 'undecided'];

/** @param {{id: string}} props */
export function Fitting({ id }) {
  const { path } = useSpace();
  const query = useQuery('fittings', async () => {
    /** @type {Heed.Fittings} */
    const first = await get(`${path}/fittings`, { all: true, limit: 1000 });
    const rest = first.next ? await getAll(`${path}/fittings`, 'fittings', { all: true, after: first.next }) : [];
    return { ...first, fittings: [...first.fittings, ...rest].reverse() };
  });
  return whenRead(query, ({ fittings, stats }) => {
    const shown = fittings.find(fitting => id ? fitting.id === id : UNDER_WAY.includes(fitting.status));
    return h(Fragment, null,
      shown && h(Fit, { key: shown.id, fitting: shown }),
      !fittings.some(fitting => fitting.status === 'asking') && h(Start, null),
      h(Archive, { fittings, stats, shown }));
  });
}

function Start() {
  const space = useSpace();
  const [request, setRequest] = useTyped('fitting');
  const { busy, error, run } = useAction();
  const start = () => run(async () => {
    const { id } = await post(`${space.path}/fittings`, { request });
    setRequest('');
    location.assign(hrefOf(space.name, 'fitting', id));
  });
  return part(t.fitting.start, form(submitsTo(start),
    h(Field, { title: t.fitting.request, required: true, hint: t.fitting.requestHint, value: request, onType: setRequest }),
    div({ class: 'actions' }, button({ class: 'primary', disabled: !space.may('agent'), 'aria-disabled': busy }, t.fitting.startButton)),
    h(Failure, { error })));
}

/** @param {{fittings: Heed.Fitting[], stats: Heed.Fittings['stats'], shown?: Heed.Fitting}} props */
function Archive({ fittings, stats, shown }) {
  const { name, path } = useSpace();
  if (fittings.length === 0) {
    return part(t.fitting.archive, nothing(t.fitting.empty));
  }
  async function exportPairs() {
    const lines = (await getAll(`${path}/fitting-pairs`, 'pairs')).map(pair => `${JSON.stringify(pair)}\n`);
    const href = URL.createObjectURL(new Blob(lines, { type: 'application/jsonl' }));
    Object.assign(document.createElement('a'), { href, download: `${name}-pairs.jsonl` }).click();
    URL.revokeObjectURL(href);
  }
  const proposals = stats.accepted + stats.corrected;
  return part(t.fitting.archive,
    div({ class: 'spread' },
      p(proposals > 0 ? t.fitting.correctionRate(percent(stats.correction_rate), stats.corrected, proposals) : t.fitting.noRate),
      h(Actions, { needs: 'read', actions: [{ title: t.fitting.export, run: exportPairs }] })),
    listed(fittings, fitting => a({ class: 'item', href: hrefOf(name, 'fitting', fitting.id), 'aria-current': fitting === shown ? 'true' : undefined },
      span({ class: 'words', dir: 'auto' }, fitting.request, fitting.outcome && ` → ${fitting.outcome.text}`),
      span({ class: 'meta' }, badge(named(t.fittingStatus, fitting.outcome?.verdict ?? fitting.status)), span(moment(fitting.started_at))))));
}
