import { createContext } from './lib/preact.js';
import { useContext, useEffect, useRef, useState } from './lib/hooks.js';

/**
 * @typedef {object} Space
 * @property {string} name
 * @property {string} path The prefix of its routes.
 * @property {Heed.Key} key
 * @property {(role: Heed.Role) => boolean} may
 * @property {import('./mirror.js').Mirror} mirror
 * @property {(line: string) => void} announce Says what an action did.
 */

export const SpaceContext = createContext(/** @type {Space} */ (/** @type {unknown} */ (null)));

export const useSpace = () => useContext(SpaceContext);

/**
 * Reads when the subject changes, and again whenever the space does. Meanwhile the last answer stays.
 * @template T
 * @param {string} subject Names what is read.
 * @param {() => Promise<T>} read
 * @param {number} [extraPulse] Reads again when it changes.
 * @returns {{data?: T, error?: unknown}}
 */
export function useQuery(subject, read, extraPulse = 0) {
  const { mirror } = useSpace();
  const [answer, setAnswer] = useState(/** @type {{subject?: string, data?: T, error?: unknown}} */ ({}));
  const job = useRef({ subject, read, due: false, working: false }).current;
  Object.assign(job, { subject, read });

  // One read at a time, so that a burst of changes makes no burst of requests.
  async function work() {
    job.working = true;
    while (job.due) {
      job.due = false;
      const { subject } = job;
      try {
        setAnswer({ subject, data: await job.read() });
      } catch (error) {
        setAnswer(last => ({ subject, error, data: last.subject === subject ? last.data : undefined }));
      }
    }
    job.working = false;
  }

  useEffect(() => {
    job.due = true;
    if (!job.working) {
      work();
    }
  }, [subject, mirror.pulse, extraPulse]);
  return answer.subject === subject ? answer : {};
}

/** Runs what the person asked for, one thing at a time, and keeps its error to show. */
export function useAction() {
  const [state, setState] = useState(/** @type {{busy?: boolean, error?: unknown}} */ ({}));
  const underWay = useRef(false);
  /** @param {() => Promise<unknown>} act */
  async function run(act) {
    if (underWay.current) {
      return;
    }
    underWay.current = true;
    setState({ busy: true });
    try {
      await act();
      setState({});
    } catch (error) {
      setState({ error });
    }
    underWay.current = false;
  }
  return { ...state, run };
}

/**
 * Keeps what was typed for as long as the tab is open, across pages and reloads.
 * @param {string} name
 * @returns {[string, (text: string) => void]}
 */
export function useTyped(name) {
  const key = `heed.typed.${useSpace().name}.${name}`;
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? '');
  return [text, next => {
    setText(next);
    try {
      sessionStorage.setItem(key, next);
    } catch {
      sessionStorage.removeItem(key); // too long to keep; it stays in the field
    }
  }];
}
