import { signOut } from '../api.js';
import { h, tags } from '../html.js';
import { named, t } from '../language.js';
import { useState } from '../lib/hooks.js';
import { useSpace } from '../state.js';
import { Actions, Choice } from './controls.js';

const { details, div, p, span, summary } = tags;

export const savedTheme = () => localStorage.getItem('heed.theme') ?? 'auto';

/** @param {string} theme */
export function applyTheme(theme) {
  document.documentElement.dataset.theme = theme;
}

/** @param {{live: boolean, onLanguage: (language: string) => void}} props */
export function Settings({ live, onLanguage }) {
  const { key } = useSpace();
  const [theme, setTheme] = useState(savedTheme);
  /** @param {string} chosen */
  function onTheme(chosen) {
    localStorage.setItem('heed.theme', chosen);
    applyTheme(chosen);
    setTheme(chosen);
  }
  const leave = () => signOut().then(() => location.reload());
  return details({ class: 'settings' },
    summary(span({ class: live ? 'dot live' : 'dot', role: 'img', 'aria-label': live ? t.shell.live : t.shell.notLive }), t.shell.settings),
    div({ class: 'sheet' },
      p({ class: 'meta' }, t.shell.signedIn(key.name, named(t.role, key.role))),
      h(Choice, { title: t.shell.theme, value: theme, options: Object.entries(t.theme), onChoose: onTheme }),
      h(Choice, { title: t.shell.language, value: t.tag, options: [['en', 'English'], ['zh-Hans', '中文']], onChoose: onLanguage }),
      h(Actions, { needs: 'read', actions: [{ title: t.shell.signOut, run: leave }] })));
}
