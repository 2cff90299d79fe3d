import { post } from '../api.js';
import { h, tags } from '../html.js';
import { scopesOf } from '../items.js';
import { t, zone } from '../language.js';
import { useEffect, useRef, useState } from '../lib/hooks.js';
import { useAction, useSpace } from '../state.js';
import { Choice, Failure, Field, submitsTo } from './controls.js';

const { button, div, form } = tags;

/** @typedef {ReturnType<typeof fieldsOf>} Fields */

/** @param {Heed.Item} item */
function fieldsOf(item) {
  const { kind, strength, life, subject = '', about = '', condition = '' } = item;
  return { kind, strength, life, subject, about, condition, scope: scopesOf(item).join('\n'), until: localTime(item.validity?.until) };
}

/** Writes a time as a datetime-local field wants it. @param {string | undefined} time */
function localTime(time) {
  if (!time) {
    return '';
  }
  const at = new Date(time);
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 'yyyy-mm-ddThh:mm'.length);
}

/** Returns only what the person changed, so that nothing else is overwritten. @param {Heed.Item} item @param {Fields} before @param {Fields} after */
function editOf(item, before, after) {
  const changed = Object.entries(after).filter(([name, value]) => value !== before[/** @type {keyof Fields} */ (name)]);
  const { scope, until, ...plain } = Object.fromEntries(changed);
  /** @type {Record<string, unknown>} */
  const edit = plain;
  if (scope !== undefined) {
    const cleared = Object.keys(item.scope ?? {}).map(name => [name, '']);
    const given = scope.split('\n').filter(line => line.trim()).map(dimensionOf);
    edit.scope = Object.fromEntries([...cleared, ...given]);
  }
  if (until !== undefined) {
    edit.validity = { tz: zone(), ...item.validity, words: undefined, until: until ? new Date(until).toISOString() : undefined };
  }
  return edit;
}

/** A line with no name limits the item to a thing. @param {string} line */
function dimensionOf(line) {
  const [, name = 'thing', value = line] = line.match(/^(.+?)[:：=](.*)$/) ?? [];
  return [name.trim(), value.trim()];
}

/** Corrects how an item was understood. Its words never change. @param {{item: Heed.Item, onDone: () => void}} props */
export function Retag({ item, onDone }) {
  const space = useSpace();
  const [before] = useState(() => fieldsOf(item));
  const [fields, setFields] = useState(before);
  const { busy, error, run } = useAction();
  const element = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => element.current?.querySelector('select')?.focus(), []);

  function close() {
    element.current?.closest('section')?.focus();
    onDone();
  }
  const save = () => run(async () => {
    const edit = editOf(item, before, fields);
    if (Object.keys(edit).length > 0) {
      const receipt = await post(`${space.path}/corrections?wait=true`, { action: 'retag', target: item.id, tags: edit });
      space.announce(receipt.change?.line ?? '');
    }
    close();
  });
  /** @param {keyof Fields} name */
  const set = name => (/** @type {string} */ value) => setFields(last => ({ ...last, [name]: value }));
  /** @param {'kind' | 'strength' | 'life'} name */
  const choice = name => h(Choice, { title: t.attribute[name], value: fields[name], options: Object.entries(t[name]), onChoose: set(name) });
  /** @param {keyof Fields} name @param {object} [options] */
  const field = (name, options) => h(Field, { title: t.attribute[name], value: fields[name], onType: set(name), ...options });

  return form({ class: 'retag', ref: element, ...submitsTo(save) },
    choice('strength'), choice('kind'), choice('life'), field('subject'), field('about'), field('condition'),
    field('scope', { rows: 2, hint: 'path: src/api' }), field('until', { type: 'datetime-local' }),
    div({ class: 'actions' },
      button({ class: 'primary', 'aria-disabled': busy }, t.act.save),
      button({ type: 'button', onClick: close }, t.cancel)),
    h(Failure, { error }));
}
