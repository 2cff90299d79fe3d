/** @typedef {{from: number, until?: number}} Stretch The revisions between which an item was in force. */

const BEGINS = new Set(['added', 'revived']);
const ENDS = new Set(['replaced', 'ended', 'expired', 'met']);

/**
 * Works out when each item was in force. One that was restored has several stretches.
 * @param {Heed.Change[]} changes
 * @returns {Map<string, Stretch[]>}
 */
export function livesOf(changes) {
  /** @type {Map<string, Stretch[]>} */
  const lives = new Map();
  for (const { seq, effects } of changes) {
    for (const { kind, id } of effects ?? []) {
      const life = lives.get(id) ?? [];
      const open = life.find(stretch => stretch.until === undefined);
      if (BEGINS.has(kind) && !open) {
        lives.set(id, [...life, { from: seq }]);
      } else if (ENDS.has(kind) && open) {
        open.until = seq;
      }
    }
  }
  return lives;
}

/** @param {Stretch[]} life @param {number} revision */
export const inForceAt = (life, revision) => life.some(({ from, until = Infinity }) => from <= revision && revision < until);
