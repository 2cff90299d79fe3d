/** @param {Heed.Item} item */
export const isLive = item => item.status === 'active' || item.status === 'to_check';

/** @param {Heed.Item} item */
export const awaitsConfirming = item => item.status === 'to_check' || isLive(item) && !!item.source.inferred && !item.source.confirmed;

/** @param {Heed.Item} item */
export const scopesOf = item => Object.entries(item.scope ?? {}).map(([name, value]) => `${name}: ${value}`);

/** @param {Heed.Item} item */
export const peopleOf = item => [item.source.speaker, item.subject ?? ''].filter(Boolean).map(name => name.toLowerCase());

/** @param {Heed.Item} a @param {Heed.Item} b */
export const inOrderSaid = (a, b) => a.source.entry - b.source.entry || a.source.start - b.source.start;

/**
 * Groups items by what they concern, the group that was added to last first.
 * An item that replaces another or is an exception to it goes where that one is.
 * @param {Heed.Item[]} items
 * @param {Map<string, Heed.Item>} all
 * @returns {{topic: string, items: Heed.Item[]}[]}
 */
export function byTopic(items, all) {
  /** @type {Map<string, Heed.Item[]>} */
  const groups = new Map();
  for (const item of items.toSorted(inOrderSaid).reverse()) {
    const topic = topicOf(item, all);
    const group = groups.get(topic) ?? [];
    group.push(item);
    groups.set(topic, group);
  }
  return [...groups].map(([topic, members]) => ({ topic, items: members }));
}

/** Bounds the walk along a chain of replacements, which going back to an old value can make a circle. */
const LONGEST_CHAIN = 20;

/** @param {Heed.Item} item @param {Map<string, Heed.Item>} all */
function topicOf(item, all) {
  let first = item;
  for (let step = 0; step < LONGEST_CHAIN; step++) {
    const earlier = all.get(first.relations?.replaces?.[0] ?? first.relations?.overrides?.[0] ?? '');
    const placedByHand = first.source.corrected && first.about;
    if (!earlier || placedByHand) {
      break;
    }
    first = earlier;
  }
  return (first.scope?.matter ?? first.about ?? item.about ?? first.scope?.thing ?? '').toLowerCase();
}

/**
 * Cuts groups down to so many items in all.
 * @param {{topic: string, items: Heed.Item[]}[]} groups @param {number} limit
 */
export function firstOf(groups, limit) {
  const kept = [];
  let room = limit;
  for (const { topic, items } of groups) {
    if (room <= 0) {
      break;
    }
    kept.push({ topic, items: items.slice(0, room) });
    room -= items.length;
  }
  return kept;
}
