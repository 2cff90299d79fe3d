import { h, tags } from '../html.js';
import { byTopic, firstOf, isLive, peopleOf, scopesOf } from '../items.js';
import { t } from '../language.js';
import { useEffect, useMemo, useRef, useState } from '../lib/hooks.js';
import { Choice, Field, nothing, useMore } from '../parts/controls.js';
import { Detail } from '../parts/detail.js';
import { Welcome } from '../parts/welcome.js';
import { itemLine } from '../parts/words.js';
import { useSpace, useTyped } from '../state.js';

const { div, h2, p, section } = tags;

const NO_FILTERS = { person: '', scope: '', strength: '', status: 'live' };
/** A menu of more values than this is of no use. Search finds the rest. */
const LONGEST_MENU = 200;

/** @param {{id: string}} props */
export function Ledger({ id }) {
  const { mirror } = useSpace();
  const [search, setSearch] = useTyped('search');
  const [filters, setFilters] = useState(NO_FILTERS);
  const items = useMemo(() => [...mirror.items.values()], [mirror.items]);
  const menus = useMemo(() => ({ people: menuOf(items.flatMap(peopleOf)), scopes: menuOf(items.flatMap(scopesOf)) }), [items]);
  const found = useMemo(() => items.filter(item => passes(item, filters) && holds(item, search)), [items, filters, search]);
  const groups = useMemo(() => byTopic(found, mirror.items), [found]);
  const [limit, more] = useMore(found.length, 60);
  const root = useKeyboard(id);

  if (mirror.loaded === 'nothing') {
    return p({ class: 'loading' }, t.loading);
  }
  if (items.length === 0) {
    return h(Welcome, null);
  }
  /** @param {keyof typeof filters} name @param {string[][]} options */
  const filter = (name, options) => h(Choice, {
    title: t.ledger[name], value: filters[name], options: [['', t.ledger.any], ...options],
    onChoose: value => setFilters(last => ({ ...last, [name]: value })),
  });
  return div({ class: id ? 'ledger open' : 'ledger', ref: root },
    div({ class: 'listing' },
      div({ class: 'filters', role: 'search' },
        h(Field, { title: t.ledger.search, type: 'search', value: search, onType: setSearch }),
        filter('person', menus.people),
        filter('scope', menus.scopes),
        filter('strength', Object.entries(t.strength)),
        filter('status', [['live', t.ledger.inForce], ...Object.entries(t.status)])),
      p({ class: 'meta total', role: 'status' }, mirror.loaded === 'all' ? t.ledger.count(found.length, items.length) : t.loading),
      found.length === 0 && nothing(t.ledger.noMatch),
      firstOf(groups, limit).map(group => section({ class: 'topic', key: group.topic },
        h2({ dir: 'auto' }, group.topic || t.ledger.other),
        div(group.items.map(item => itemLine(item, { selected: item.id === id }))))),
      more),
    id && h(Detail, { key: id, id }));
}

/** @param {string[]} values */
const menuOf = values => [...new Set(values)].slice(0, LONGEST_MENU).sort().map(value => [value, value]);

/** @param {Heed.Item} item @param {typeof NO_FILTERS} filters */
function passes(item, { person, scope, strength, status }) {
  return [
    !person || peopleOf(item).includes(person),
    !scope || scopesOf(item).includes(scope),
    !strength || item.strength === strength,
    !status || (status === 'live' ? isLive(item) : item.status === status),
  ].every(Boolean);
}

/** @param {Heed.Item} item @param {string} search */
function holds(item, search) {
  if (!search) {
    return true;
  }
  const text = [item.id, item.quote, item.about, ...peopleOf(item), ...scopesOf(item)].join(' ').toLowerCase();
  return search.toLowerCase().split(/\s+/).every(word => text.includes(word));
}

/** Gives / to the search and the arrows to the list, and returns the focus to an item when its panel closes. @param {string} selected */
function useKeyboard(selected) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const lines = () => [...root.current?.querySelectorAll(/** @type {'a'} */ ('.listing a.item')) ?? []];

  const last = useRef(selected);
  useEffect(() => {
    if (!selected) {
      lines().find(line => line.dataset.item === last.current)?.focus();
    }
    last.current = selected;
  }, [selected]);

  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const target = /** @type {HTMLAnchorElement} */ (event.target);
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.key === '/' && !target.matches('input, textarea, select')) {
        event.preventDefault();
        root.current?.querySelector('input')?.focus();
      } else if (step && target.matches('.listing a.item, .listing input')) {
        event.preventDefault();
        lines()[lines().indexOf(target) + step]?.focus();
      }
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return root;
}
