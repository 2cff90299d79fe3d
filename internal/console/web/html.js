import { h } from './lib/preact.js';

export { Fragment, h } from './lib/preact.js';

/** @typedef {import('./lib/preact.js').ComponentChildren} Children */
/** @typedef {(event: Event & {currentTarget: HTMLInputElement}) => void} FieldHandler */
/** @typedef {{[name: string]: unknown, onInput?: FieldHandler, onChange?: FieldHandler, onSubmit?: (event: Event) => void, onKeyDown?: (event: KeyboardEvent) => void}} Props */
/** @typedef {(first?: Props | Children, ...children: Children[]) => import('./lib/preact.js').VNode<any>} Tag */

/**
 * A function for each element, as in `p({ class: 'note' }, 'text')`. The attributes may be left out.
 * A string always becomes a text node, which is what keeps a person's words from being markup.
 * @type {Record<string, Tag>}
 */
export const tags = new Proxy({}, {
  get: (_, /** @type {string} */ name) => (/** @type {any} */ first, /** @type {Children[]} */ ...children) => {
    const hasAttributes = first?.constructor === Object;
    return hasAttributes ? h(name, first, ...children) : h(name, null, first, ...children);
  },
});
