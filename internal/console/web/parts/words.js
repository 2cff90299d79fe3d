import { hrefOf } from '../address.js';
import { h, tags } from '../html.js';
import { awaitsConfirming, isLive, scopesOf } from '../items.js';
import { named, t } from '../language.js';
import { useSpace } from '../state.js';
import { badge } from './controls.js';

const { a, blockquote, mark, span } = tags;

/** @typedef {{start: number, end: number, note?: string}} Stretch In bytes of UTF-8, as the API counts. */

/**
 * Shows a text with stretches of it marked. They may overlap.
 * @param {string} text @param {Stretch[]} stretches @param {string} [tone]
 */
export function marked(text, stretches, tone) {
  const bytes = new TextEncoder().encode(text);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const cuts = [...new Set([0, bytes.length, ...stretches.flatMap(({ start, end }) => [start, end])])].sort((x, y) => x - y);
  const pieces = cuts.slice(1).map((end, i) => {
    const piece = decoder.decode(bytes.subarray(cuts[i], end));
    const covering = stretches.filter(stretch => stretch.start < end && end <= stretch.end);
    const notes = covering.filter(stretch => stretch.end === end && stretch.note).map(stretch => stretch.note);
    return covering.length > 0 ? mark({ class: tone, 'data-note': notes.join(', ') || undefined }, piece) : piece;
  });
  return blockquote({ class: 'words message', dir: 'auto', tabIndex: 0 }, pieces);
}

/** Says how firm an item is, or for one that has no strength, its kind. @param {Heed.Tags} tags */
export function strengthBadge({ kind, strength }) {
  if (strength === 'unknown' || kind === 'stop') {
    return badge(named(t.kind, kind), kind);
  }
  return badge(named(t.strength, strength), strength);
}

/** An item in the person's words, which leads to its place in the ledger. @param {{item: Heed.Item, selected?: boolean, note?: string}} props */
function ItemLine({ item, selected, note }) {
  const { name } = useSpace();
  const [id, layer = name] = item.id.split(':').reverse();
  const limits = [item.subject, ...scopesOf(item), item.validity?.words, item.life === 'conversation' && t.life.conversation];
  return a({ class: isLive(item) ? 'item' : 'item gone', href: hrefOf(layer, 'ledger', id), 'data-item': item.id, 'aria-current': selected ? 'true' : undefined },
    span({ class: 'words', dir: 'auto' }, item.quote),
    span({ class: 'meta' },
      strengthBadge(item),
      awaitsConfirming(item) && badge(t.status.to_check, 'warn'),
      !isLive(item) && badge(named(t.status, item.status)),
      [...limits, note].filter(Boolean).map(limit => span({ dir: 'auto' }, limit)),
      span({ class: 'id' }, item.id)));
}

/** @param {Heed.Item} item @param {{selected?: boolean, note?: string}} [options] */
export const itemLine = (item, options) => h(ItemLine, { key: item.id, item, ...options });

/**
 * Shows the items that some ids name. An id of anything else shows as it is.
 * @param {string[] | undefined} ids @param {Map<string, Heed.Item>} items
 */
export function itemLines(ids, items) {
  return (ids ?? []).map(id => {
    const item = items.get(id);
    return item ? itemLine(item) : span({ class: 'id' }, `${id} `);
  });
}
