import en from './strings/en.js';
import zh from './strings/zh.js';

/** The strings of the language in use. */
export let t = en;

export const savedLanguage = () => localStorage.getItem('heed.language') ?? navigator.language;

/** @param {string} language */
export function speak(language) {
  t = language.startsWith('zh') ? zh : en;
  document.documentElement.lang = t.tag;
}

/** Names a value of the API. One that a newer server added shows as it is. @param {Record<string, string>} names @param {string} value */
export const named = (names, value) => Object.hasOwn(names, value) ? names[value] : value.replaceAll('_', ' ');

const locale = () => navigator.language.startsWith(t.tag.slice(0, 2)) ? navigator.language : t.tag;

/** @param {string} time */
export const moment = time => new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

/** @param {string} date As in 2031-05-04. */
export const day = date => new Date(`${date}T12:00`).toLocaleDateString(locale(), { month: 'short', day: 'numeric' });

/** @param {number} weekday 0 is Sunday. */
export const weekdayName = weekday => new Date(2023, 0, 1 + weekday).toLocaleDateString(locale(), { weekday: 'short' });

/** @param {number} value */
export const figure = value => value.toLocaleString(locale(), { maximumFractionDigits: 1 });

/** @param {number} share From 0 to 1. */
export const percent = share => share.toLocaleString(locale(), { style: 'percent' });

export const zone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
