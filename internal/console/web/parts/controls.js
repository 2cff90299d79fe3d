import { Problem } from '../api.js';
import { Fragment, h, tags } from '../html.js';
import { t } from '../language.js';
import { useId, useState } from '../lib/hooks.js';
import { useAction, useSpace } from '../state.js';

const { button, dd, div, dl, dt, h2, input, label, option, p, section, select, small, span, textarea } = tags;

/** @typedef {import('../html.js').Children} Children */

/** @param {{title: string, value: string, options: string[][], onChoose: (value: string) => void}} props */
export function Choice({ title, value, options, onChoose }) {
  const id = useId();
  return div({ class: 'field' },
    label({ for: id }, title),
    select({ id, value, onChange: event => onChoose(event.currentTarget.value) },
      options.map(([each, text]) => option({ value: each }, text))));
}

/**
 * A field of one line, or of several. In those, Ctrl+Enter submits the form.
 * @param {{title: string, value: string, onType: (text: string) => void, rows?: number, type?: string, hint?: string, required?: boolean}} props
 */
export function Field({ title, value, onType, rows, type, hint, required }) {
  const id = useId();
  /** @type {import('../html.js').Props} */
  const shared = { id, value, required, placeholder: hint, dir: 'auto', onInput: event => onType(event.currentTarget.value) };
  return div({ class: 'field' },
    label({ for: id }, title),
    rows ? textarea({ ...shared, rows, onKeyDown: submitOnCtrlEnter }) : input({ ...shared, type, autocomplete: 'off' }));
}

/** @param {KeyboardEvent} event */
function submitOnCtrlEnter(event) {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    /** @type {HTMLTextAreaElement} */ (event.currentTarget).form?.requestSubmit();
  }
}

/** @param {() => void} submit @returns {import('../html.js').Props} */
export function submitsTo(submit) {
  return {
    onSubmit: event => {
      event.preventDefault();
      submit();
    },
  };
}

/** @param {{error: unknown, quietIfAway?: boolean}} props */
export function Failure({ error, quietIfAway }) {
  if (!error) {
    return null;
  }
  const status = error instanceof Problem ? error.status : 0;
  if (quietIfAway && (status === 0 || status === 401)) {
    return null; // the banner says it
  }
  return p({ class: 'failure', role: 'alert' }, error instanceof Problem && status > 0 ? error.message : t.connection.notSent);
}

/**
 * Shows what a query read, or else that it is under way or has failed.
 * @template T
 * @param {{data?: T, error?: unknown}} query
 * @param {(data: T) => Children} show
 */
export function whenRead({ data, error }, show) {
  return h(Fragment, null,
    h(Failure, { error, quietIfAway: true }),
    data === undefined ? !error && p({ class: 'loading' }, t.loading) : show(data));
}

/** @typedef {{title: string, run: () => Promise<any> | void, tone?: 'primary' | 'danger' | false, note?: Children}} Action */

/**
 * A row of buttons. What an action changed is announced, and a refusal shows beneath.
 * @param {{actions: (Action | false | undefined)[], needs?: Heed.Role}} props
 */
export function Actions({ actions, needs = 'person' }) {
  const space = useSpace();
  const { busy, error, run } = useAction();
  const offered = actions.filter(action => !!action);
  /** @param {Action} action */
  const press = action => run(async () => {
    const receipt = await action.run();
    if (receipt?.change) {
      space.announce(receipt.change.line);
    }
    // The button may be about to go, and would take the keyboard's place in the page with it.
    if (receipt?.seq) {
      /** @type {HTMLElement | null | undefined} */ (document.activeElement?.closest('section[tabindex]'))?.focus({ preventScroll: true });
    }
  });
  /** @param {Action} action */
  const control = action => div({ class: 'action', key: action.title },
    button({ type: 'button', class: action.tone || undefined, disabled: !space.may(needs), 'aria-disabled': busy, onClick: () => press(action) }, action.title),
    action.note && small(action.note));
  return offered.length > 0 && h(Fragment, null,
    div({ class: offered.some(action => action.note) ? 'actions stacked' : 'actions' }, offered.map(control)),
    !space.may(needs) && p({ class: 'meta' }, t.needsRole(t.role[needs])),
    h(Failure, { error }));
}

/** Lists names and values, and leaves out a name that has none. @param {[string, Children][]} pairs */
export function facts(pairs) {
  const given = pairs.filter(([, value]) => Array.isArray(value) ? value.length > 0 : value);
  return dl({ class: 'facts' }, given.map(([name, value]) => [dt(name), dd({ dir: 'auto' }, value)]));
}

/** @param {string} title @param {Children[]} children */
export const part = (title, ...children) => section({ class: 'part', tabIndex: -1 }, h2(title), ...children);

/** @param {Children} text @param {string} [tone] */
export const badge = (text, tone = '') => span({ class: `badge ${tone}` }, text);

/** @param {string} text */
export const nothing = text => p({ class: 'nothing' }, text);

/**
 * Holds a long list to a screenful or two at a time.
 * @param {number} total @param {number} step
 * @returns {[number, Children]} How many to show, and the button for more.
 */
export function useMore(total, step) {
  const [limit, setLimit] = useState(step);
  return [limit, total > limit && button({ type: 'button', class: 'more', onClick: () => setLimit(limit + step) }, t.more(total - limit))];
}

/** @template T @param {{records: T[], show: (record: T) => Children}} props */
function Listed({ records, show }) {
  const [limit, more] = useMore(records.length, 20);
  return h(Fragment, null, records.slice(0, limit).map(show), more);
}

/** @template T @param {T[]} records @param {(record: T) => Children} show */
export const listed = (records, show) => h(/** @type {typeof Listed<T>} */ (Listed), { records, show });
