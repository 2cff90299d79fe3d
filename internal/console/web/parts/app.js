import { useAddress } from '../address.js';
import { get, url } from '../api.js';
import { h, tags } from '../html.js';
import { speak, t } from '../language.js';
import { useEffect, useMemo, useState } from '../lib/hooks.js';
import { connectionAfter, follow } from '../live.js';
import { Mirror } from '../mirror.js';
import { SpaceContext } from '../state.js';
import { Shell } from './shell.js';

const { code, div, h1, main, p, pre } = tags;

/** @typedef {import('../live.js').Connection} Connection */

const ROLES = ['read', 'agent', 'person', 'admin'];
const RETRY_MS = 1500;
const NOTICE_MS = 8000;

/** @param {{linkRefused: boolean}} props */
export function App({ linkRefused }) {
  const address = useAddress();
  const [key, setKey] = useState(/** @type {Heed.Key | undefined} */ (undefined));
  const [trouble, setTrouble] = useState(/** @type {Connection} */ ('connecting'));
  const [, setLanguage] = useState('');

  /** @returns {Promise<void>} */
  const identify = () => get('/v1/me').then(setKey);
  useEffect(() => {
    const keepTrying = () => {
      identify().catch(error => {
        setTrouble(connectionAfter(error));
        setTimeout(keepTrying, RETRY_MS);
      });
    };
    keepTrying();
  }, []);

  /** @param {string} language */
  function onLanguage(language) {
    localStorage.setItem('heed.language', language);
    speak(language);
    setLanguage(language);
  }

  if (!key) {
    return trouble === 'connecting' ? null : h(Door, { trouble, linkRefused });
  }
  return h(OpenSpace, { key: address.space, address, caller: key, identify, onLanguage });
}

/** @param {{trouble: Connection, linkRefused: boolean}} props */
function Door({ trouble, linkRefused }) {
  const signedOut = linkRefused ? t.door.linkUsed : t.door.signIn;
  return main({ class: 'door' },
    p({ class: 'wordmark' }, 'Heed'),
    h1(trouble === 'away' ? t.connection.away : signedOut),
    p(t.door.how),
    pre(code('heed ui')));
}

/** @param {{address: import('../address.js').Address, caller: Heed.Key, identify: () => Promise<void>, onLanguage: (language: string) => void}} props */
function OpenSpace({ address, caller, identify, onLanguage }) {
  const name = address.space;
  const [, setUpdates] = useState(0);
  const [connection, setConnection] = useState(/** @type {Connection} */ ('connecting'));
  const [notice, setNotice] = useState({ line: '' });
  const mirror = useMemo(() => new Mirror(name, () => setUpdates(count => count + 1)), []);

  useEffect(() => {
    const leave = new AbortController();
    const onGap = () => {
      localStorage.setItem('heed.space', name);
      mirror.reload();
      // Another tab may have signed in with another key. A failure shows in the connection.
      identify().catch(() => {});
    };
    follow(name, { onConnection: setConnection, onChange: change => mirror.note(change), onGap }, leave.signal);
    return () => {
      leave.abort();
      mirror.close();
    };
  }, []);

  useEffect(() => {
    const timer = notice.line ? setTimeout(setNotice, NOTICE_MS, { line: '' }) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  /** @type {import('../state.js').Space} */
  const space = {
    name, mirror, key: caller, path: url`/v1/spaces/${name}`,
    may: role => ROLES.indexOf(caller.role) >= ROLES.indexOf(role),
    announce: line => setNotice({ line }),
  };
  return h(SpaceContext.Provider, { value: space },
    h(Shell, { address, connection, onLanguage }),
    div({ class: 'notice', role: 'status' }, notice.line && p(notice.line)));
}
