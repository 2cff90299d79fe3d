import { post, url } from '../api.js';
import { h, tags } from '../html.js';
import { moment, named, t } from '../language.js';
import { useAction, useSpace, useTyped } from '../state.js';
import { Actions, badge, facts, Failure, Field, part, submitsTo } from './controls.js';

const { article, button, div, form, h2, h3, li, p, section, span, ul } = tags;

/** @param {Heed.Episode} episode */
export function episodeBadges(episode) {
  return span({ class: 'meta' },
    badge(named(t.episodeStatus, episode.status), episode.status), badge(episode.priority),
    episode.broken && badge(t.episodes.broken, 'fail'), episode.outdated && badge(t.episodes.outdated, 'warn'),
    episode.proposed && span(t.episodes.proposed), [episode.agent, episode.human].filter(Boolean).map(name => span(name)), span({ class: 'id' }, episode.id));
}

/** @param {{episode: Heed.Episode}} props */
export function Episode({ episode }) {
  const { path } = useSpace();
  const { permanent_memory: memory, machine_state_record: state, heed: notes = {} } = episode.record;
  const route = path + url`/episodes/${episode.id}`;
  const open = episode.status === 'draft' || episode.status === 'confirmed';

  /** Lists the fields that a part of the record has, and marks those that were inferred. @param {string} prefix @param {Heed.EpisodePart} [fields] */
  function fieldsOf(prefix, fields = {}) {
    return facts(Object.entries(fields).map(([name, value]) => {
      const lines = typeof value === 'string' ? [value] : Object.values(value);
      const inferred = notes.inferred?.includes(`${prefix}.${name}`) && badge(t.detail.inferred, 'warn');
      return [named(t.episodeField, name), [...lines.map(line => p({ class: name === 'raw_expression' ? 'words' : undefined }, line)), inferred]];
    }));
  }
  /** @param {'human_side' | 'machine_side' | 'shared_experience' | 'hldp' | 'restore'} name */
  const side = name => div({ class: 'side' }, h3(t.episodes[name]),
    memory[name] ? fieldsOf(name, memory[name]) : p({ class: 'meta' }, t.episodes.blank),
    name === 'machine_side' && state && fieldsOf('machine_state_record', state));

  return article(
    section({ class: 'episode', tabIndex: -1 },
      h2({ class: 'words opening', dir: 'auto' }, episode.summary || episode.id),
      episodeBadges(episode),
      h(Actions, { actions: [
        open && !notes.confirmed?.includes('human') && { title: t.act.confirm, tone: 'primary', run: () => post(`${route}/confirm`, { side: 'human' }) },
        open && !episode.missing?.length && { title: t.episodes.lock, tone: 'primary', run: () => post(`${route}/lock`, {}) },
        episode.status !== 'deprecated' && { title: t.episodes.deprecate, run: () => post(`${route}/deprecate`, {}) },
      ] })),
    div({ class: 'sides' }, side('human_side'), side('machine_side'), side('shared_experience'), side('hldp'), side('restore'),
      open && !!episode.missing?.length && div({ class: 'side' }, h3(t.episodes.missing), ul(episode.missing.map(gap => li(gap.hint))))),
    part(t.episodes.corrections,
      notes.corrections?.map(correctionCard),
      episode.status !== 'deprecated' && h(Correct, { id: episode.id, route })));
}

/** @param {Heed.EpisodeCorrection} node */
function correctionCard(node) {
  const names = /** @type {const} */ (['before', 'trigger', 'correction', 'reason', 'result']);
  return div({ class: 'card' },
    p({ class: 'meta' }, [node.side && named(t.episodeSide, node.side), node.at && moment(node.at)].filter(Boolean).join(' · ')),
    facts(names.map(name => [t.episodeField[name], node[name]])));
}

/** @param {{id: string, route: string}} props */
function Correct({ id, route }) {
  const space = useSpace();
  const [correction, setCorrection] = useTyped(`episode.${id}.correction`);
  const [reason, setReason] = useTyped(`episode.${id}.reason`);
  const { busy, error, run } = useAction();
  const send = () => run(async () => {
    await post(`${route}/correct`, { correction, reason });
    setCorrection('');
    setReason('');
  });
  return form(submitsTo(send),
    h(Field, { title: t.episodes.whatIsRight, required: true, value: correction, onType: setCorrection }),
    h(Field, { title: t.episodeField.reason, required: true, value: reason, onType: setReason }),
    div({ class: 'actions' }, button({ disabled: !space.may('agent'), 'aria-disabled': busy }, t.episodes.correct)),
    h(Failure, { error }));
}
