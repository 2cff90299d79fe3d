import { currentAddress, hrefOf } from './address.js';
import { signIn } from './api.js';
import { h } from './html.js';
import { savedLanguage, speak } from './language.js';
import { render } from './lib/preact.js';
import { App } from './parts/app.js';
import { applyTheme, savedTheme } from './parts/settings.js';

/** Exchanges the link in the address for a session, and reports whether it was refused. */
async function useUpLink() {
  const { space, page, id } = currentAddress();
  if (page !== 'link') {
    return false;
  }
  history.replaceState(null, '', hrefOf(space, 'ledger'));
  return signIn(id).then(() => false, () => true);
}

speak(savedLanguage());
applyTheme(savedTheme());
// A link that is pasted into an open tab changes only the fragment, which loads nothing by itself.
addEventListener('hashchange', () => currentAddress().page === 'link' && location.reload());
render(h(App, { linkRefused: await useUpLink() }), document.body);
