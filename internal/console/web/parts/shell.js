import { hrefOf } from '../address.js';
import { getAll } from '../api.js';
import { h, tags } from '../html.js';
import { t } from '../language.js';
import { useEffect, useRef } from '../lib/hooks.js';
import { Episodes } from '../pages/episodes.js';
import { Fitting } from '../pages/fitting.js';
import { countOf, Inbox, useWaiting } from '../pages/inbox.js';
import { Ledger } from '../pages/ledger.js';
import { Pipeline } from '../pages/pipeline.js';
import { Signals } from '../pages/signals.js';
import { Timeline } from '../pages/timeline.js';
import { TryIt } from '../pages/try.js';
import { useQuery, useSpace } from '../state.js';
import { Choice, Failure } from './controls.js';
import { Settings } from './settings.js';

const { a, button, code, div, h1, header, main, nav, p, span, strong } = tags;

/** @typedef {import('../live.js').Connection} Connection */
/** @typedef {keyof typeof t.pages} PageName */

/** @type {Record<PageName, import('../lib/preact.js').FunctionComponent<{id: string, waiting: ReturnType<typeof useWaiting>}>>} */
const PAGES = { ledger: Ledger, timeline: Timeline, try: TryIt, inbox: Inbox, signals: Signals, fitting: Fitting, episodes: Episodes, pipeline: Pipeline };

/** @param {{address: import('../address.js').Address, connection: Connection, onLanguage: (language: string) => void}} props */
export function Shell({ address, connection, onLanguage }) {
  const space = useSpace();
  const waiting = useWaiting();
  const offered = /** @type {PageName[]} */ (Object.keys(PAGES)).filter(name => name !== 'pipeline' || space.may('admin'));
  const page = offered.find(name => name === address.page) ?? 'ledger';
  const [title, lead] = t.pages[page];

  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = useRef(page);
  useEffect(() => {
    document.title = `${title} · ${space.name} · Heed`;
    if (shown.current !== page && !address.id) {
      heading.current?.focus();
    }
    shown.current = page;
  }, [page, title]);

  const count = countOf(waiting.data);
  /** @param {PageName} name */
  const link = name => a({ href: hrefOf(space.name, name), 'aria-current': name === page ? 'page' : undefined },
    t.pages[name][0], name === 'inbox' && count > 0 && span({ class: 'count' }, ` ${count}`));

  return div({ class: 'shell' },
    header({ class: 'rail' },
      button({ class: 'skip', onClick: () => heading.current?.focus() }, t.shell.skip),
      p({ class: 'wordmark' }, 'Heed'),
      h(SpacePicker, { page }),
      nav({ 'aria-label': t.shell.pages }, offered.map(link)),
      h(Settings, { live: connection === 'live', onLanguage })),
    main({ 'data-page': page },
      h(Banner, { connection }),
      h1({ ref: heading, tabIndex: -1 }, title),
      p({ class: 'lead' }, lead),
      connection === 'live' && h(Failure, { error: space.mirror.error, quietIfAway: true }),
      connection !== 'forbidden' && h(PAGES[page], { id: address.id, waiting })));
}

/** @param {{page: string}} props */
function SpacePicker({ page }) {
  const { name, mirror } = useSpace();
  const { data = [] } = useQuery('spaces', useOncePerEpoch(mirror.epoch));
  const names = [...new Set([name, ...data.map(space => space.name)])].sort();
  return h(Choice, {
    title: t.shell.space, value: name, options: names.map(each => [each, each]),
    onChoose: chosen => location.assign(hrefOf(chosen, page)),
  });
}

/** Listing spaces is dear on a large server, so an ordinary change does not do it again. @param {number} epoch */
function useOncePerEpoch(epoch) {
  const last = useRef({ epoch: 0, spaces: /** @type {{name: string}[]} */ ([]) });
  return async () => {
    if (last.current.epoch !== epoch) {
      last.current = { epoch, spaces: await getAll('/v1/spaces', 'spaces') };
    }
    return last.current.spaces;
  };
}

/** @param {{connection: Connection}} props */
function Banner({ connection }) {
  if (connection === 'live' || connection === 'connecting') {
    return null;
  }
  const [before, after] = t.connection.advice[connection];
  return p({ class: 'banner', role: 'alert' }, strong(t.connection[connection]), ' ', before, after && [code('heed ui'), after]);
}
