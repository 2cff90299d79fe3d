import { hrefOf } from '../address.js';
import { post, Problem, url } from '../api.js';
import { h, tags } from '../html.js';
import { t, zone } from '../language.js';
import { useSpace } from '../state.js';
import { Actions, part } from './controls.js';

const { a, code, div, p, pre } = tags;

const LONGEST_SPACE_NAME = 64;

/** What an empty space shows. */
export function Welcome() {
  const { name, key } = useSpace();
  // The sample has a space of its own, so that no agent takes it for the person's wishes.
  const sample = `${name.slice(0, LONGEST_SPACE_NAME - '-sample'.length)}-sample`;
  const limited = key.prefix || key.spaces;
  const reachable = !limited || key.spaces?.includes(sample) || !!key.prefix && sample.startsWith(key.prefix);

  async function loadSample() {
    const utterances = t.welcome.conversation.map((text, i) => ({ id: `sample-${t.tag}-${i}`, text, tz: zone() }));
    /** @type {{results: {problem?: {status: number, detail: string}}[]}} */
    const { results } = await post(url`/v1/spaces/${sample}/utterances/batch`, { utterances });
    const problem = results.find(result => result.problem)?.problem;
    if (problem) {
      throw new Problem(problem.status, problem.detail);
    }
    location.assign(hrefOf(sample, 'ledger'));
  }

  return div({ class: 'welcome' },
    p({ class: 'words opening' }, t.welcome.title),
    part(t.welcome.say, p(t.welcome.sayHow), p(a({ href: hrefOf(name, 'try') }, t.welcome.sayLink))),
    reachable && part(t.welcome.sample, p(t.welcome.sampleHow(sample)),
      h(Actions, { actions: [{ title: t.welcome.sampleButton, tone: 'primary', run: loadSample }] })),
    part(t.welcome.bring, p(t.welcome.bringHow), pre(code(`heed import -s ${name} .\nheed import -s ${name} chatgpt-export.zip`))));
}
