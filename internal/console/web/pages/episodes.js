import { hrefOf } from '../address.js';
import { get, url } from '../api.js';
import { Fragment, h, tags } from '../html.js';
import { t } from '../language.js';
import { useState } from '../lib/hooks.js';
import { Choice, nothing, whenRead } from '../parts/controls.js';
import { Episode, episodeBadges } from '../parts/episode.js';
import { useQuery, useSpace } from '../state.js';

const { a, button, div, p, span } = tags;

const PAGE = 50;

/** @param {{id: string}} props */
export function Episodes({ id }) {
  return id ? h(One, { key: id, id }) : h(List, null);
}

/** @param {{id: string}} props */
function One({ id }) {
  const { name, path } = useSpace();
  /** @type {{data?: Heed.Episode}} */
  const query = useQuery(id, () => get(path + url`/episodes/${id}`));
  return h(Fragment, null,
    p(a({ href: hrefOf(name, 'episodes') }, t.episodes.all)),
    whenRead(query, episode => h(Episode, { episode })));
}

function List() {
  const { name, path } = useSpace();
  const [status, setStatus] = useState('');
  const [pages, setPages] = useState(1);
  const query = useQuery(status, async () => {
    /** @type {Heed.Episode[]} */
    const episodes = [];
    let page;
    do {
      page = await get(`${path}/episodes`, { all: true, status, limit: PAGE, after: page?.next });
      episodes.push(...page.episodes ?? []);
    } while (page.next && episodes.length < pages * PAGE);
    return { episodes, left: page.total - episodes.length };
  }, pages);

  return h(Fragment, null,
    div({ class: 'narrow' }, h(Choice, { title: t.ledger.status, value: status, options: [['', t.ledger.any], ...Object.entries(t.episodeStatus)], onChoose: setStatus })),
    whenRead(query, ({ episodes, left }) => [
      episodes.length === 0 && nothing(status ? t.ledger.noMatch : t.episodes.empty),
      episodes.map(episode => a({ class: 'item', href: hrefOf(name, 'episodes', episode.id) },
        span({ class: 'words', dir: 'auto' }, episode.summary || episode.id), episodeBadges(episode))),
      left > 0 && button({ class: 'more', onClick: () => setPages(pages + 1) }, t.more(left)),
    ]));
}
