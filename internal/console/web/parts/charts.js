import { tags } from '../html.js';
import { day, figure, percent, t } from '../language.js';

const { details, div, figcaption, figure: frame, span, summary, table: grid, tbody, td, th, thead, tr } = tags;

/** @typedef {import('../html.js').Children} Children */

/** @param {string} title @param {string[]} columns @param {Children[][]} rows The first cell of each names it. */
export function table(title, columns, rows) {
  return div({ class: 'scrolls', tabIndex: 0, role: 'group', 'aria-label': title },
    grid(
      thead(tr(columns.map(column => th({ scope: 'col' }, column)))),
      tbody(rows.map(([name, ...cells]) => tr(th({ scope: 'row' }, name), cells.map(cell => td(cell)))))));
}

/** Draws a value for each day or week, with the same figures as a table beneath. @param {string} title @param {string} summed @param {{start: string, value: number}[]} buckets */
export function plot(title, summed, buckets) {
  const top = Math.max(1, ...buckets.map(bucket => bucket.value));
  const ends = buckets.length > 0 ? [buckets[0], buckets[buckets.length - 1]] : [];
  return frame({ class: 'plot' },
    figcaption(title, span({ class: 'meta' }, summed)),
    div({ class: 'bars', 'aria-hidden': true }, buckets.map(({ start, value }) =>
      div({ title: day(start), style: { height: `${100 * value / top}%` } }, value > 0 && span(figure(value))))),
    div({ class: 'spread meta', 'aria-hidden': true }, ends.map(bucket => span(day(bucket.start)))),
    details(summary(t.signals.figures), table(title, [t.signals.from, title], buckets.map(({ start, value }) => [day(start), figure(value)]))));
}

/** A bar that moves when its share does. @param {number} share From 0 to 1. */
export function meter(share) {
  return div({ class: 'meter' }, div({ 'aria-hidden': true }, div({ style: { width: `${100 * share}%` } })), span(percent(share)));
}
