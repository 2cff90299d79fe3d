import { hrefOf } from '../address.js';
import { post, url } from '../api.js';
import { h, tags } from '../html.js';
import { named, t } from '../language.js';
import { useState } from '../lib/hooks.js';
import { useAction, useSpace, useTyped } from '../state.js';
import { meter } from './charts.js';
import { Actions, badge, Failure, Field, submitsTo } from './controls.js';

const { button, div, fieldset, form, h2, input, label, legend, li, ol, p, section } = tags;

/** One fitting: its directions with their weights, and the round to answer. @param {{fitting: Heed.Fitting}} props */
export function Fit({ fitting }) {
  const space = useSpace();
  const [lasting, setLasting] = useState(false);
  const { id, status, round, outcome } = fitting;
  const path = space.path + url`/fittings/${id}`;
  const closed = status === 'confirmed' || status === 'abandoned';
  const { weights, known = [] } = fitting.rounds[fitting.rounds.length - 1];

  /** @param {{direction?: string, text?: string}} choice */
  async function confirm(choice) {
    const { receipt } = await post(`${path}/confirm`, { round, lasting, ...choice });
    location.assign(hrefOf(space.name, 'fitting', id));
    return receipt;
  }

  // Directions keep their places, so that only the bars move.
  const directions = fitting.directions.map(direction => {
    const { weight = 0, move = 'dropped' } = weights.find(each => each.direction === direction.id) ?? {};
    const proposed = status === 'proposed' && fitting.proposal?.direction === direction.id;
    const confirmed = outcome?.direction === direction.id;
    const out = !confirmed && (move === 'dropped' || move === 'merged');
    return li({ key: direction.id, class: out ? 'gone' : undefined },
      div(
        p({ class: 'words', dir: 'auto' }, direction.text),
        p({ class: 'meta', dir: 'auto' },
          proposed && badge(t.fittingStatus.proposed, 'pass'), confirmed && badge(t.fittingStatus.confirmed, 'pass'),
          round > 0 && badge(named(t.move, move)), ' ', direction.looks_like),
        meter(weight)),
      !closed && status !== 'paused' && move !== 'merged' && space.may('person') &&
        h(Actions, { actions: [{ title: t.fitting.pick, tone: proposed && 'primary', run: () => confirm({ direction: direction.id }) }] }));
  });

  return section({ class: 'card fit', tabIndex: -1 },
    div({ class: 'spread' }, h2({ class: 'words', dir: 'auto' }, fitting.request), badge(`${named(t.fittingStatus, status)} · ${t.fitting.round(round)}`)),
    ol({ class: 'directions' }, directions),
    known.map(each => p({ class: 'meta' }, t.fitting.known(each.text, each.answer))),
    outcome && p({ class: 'words', dir: 'auto' }, `→ ${outcome.text}`),
    !closed && status !== 'paused' && [
      label({ class: 'tick' }, input({ type: 'checkbox', checked: lasting, onChange: event => setLasting(event.currentTarget.checked) }), t.fitting.lasting),
      h(Round, { key: round, fitting, path, confirm }),
    ],
    !closed && h(Actions, { needs: 'agent', actions: [
      status === 'paused' ? { title: t.fitting.resume, run: () => post(`${path}/resume`, {}) } : { title: t.fitting.pause, run: () => post(`${path}/pause`, {}) },
      { title: t.fitting.abandon, run: () => post(`${path}/abandon`, {}) },
    ] }));
}

/** @param {{fitting: Heed.Fitting, path: string, confirm: (choice: {text: string}) => Promise<unknown>}} props */
function Round({ fitting, path, confirm }) {
  const space = useSpace();
  const [chosen, setChosen] = useState(/** @type {Record<string, string>} */ ({}));
  const [text, setText] = useTyped(`fitting.${fitting.id}`);
  const { busy, error, run } = useAction();
  const questions = fitting.questions ?? [];

  const answer = () => run(async () => {
    const answers = Object.entries(chosen).map(([question, option]) => ({ question, option }));
    await post(`${path}/rounds`, { round: fitting.round, answers, text });
    setText('');
  });
  /** @param {Heed.FittingQuestion} question */
  const ask = ({ id, text: asked, options }) => fieldset(
    legend({ dir: 'auto' }, asked),
    [...options.filter(option => option.key !== 'none'), { key: 'none', text: t.fitting.none }].map(option => label({ class: 'tick' },
      input({ type: 'radio', name: id, checked: chosen[id] === option.key, onChange: () => setChosen(last => ({ ...last, [id]: option.key })) }),
      option.text)));

  return form(submitsTo(answer),
    div({ class: 'columns' }, questions.map(ask)),
    h(Field, { title: t.fitting.ownWords, value: text, onType: setText }),
    div({ class: 'actions' },
      button({ class: questions.length > 0 ? 'primary' : undefined, disabled: !space.may('agent'), 'aria-disabled': busy }, t.fitting.answer),
      text && button({ type: 'button', disabled: !space.may('person'), onClick: () => run(() => confirm({ text })) }, t.fitting.confirmOwn)),
    h(Failure, { error }));
}
