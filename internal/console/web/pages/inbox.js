import { getAll, post, url } from '../api.js';
import { Fragment, h, tags } from '../html.js';
import { awaitsConfirming } from '../items.js';
import { moment, t } from '../language.js';
import { Actions, badge, facts, Failure, listed, nothing, part, whenRead } from '../parts/controls.js';
import { itemLine, itemLines } from '../parts/words.js';
import { useQuery, useSpace } from '../state.js';

const { article, code, h3, p, pre } = tags;

/** @typedef {{questions: Heed.Question[], candidates: Heed.Item[], decisions: Heed.Decision[], checks: Heed.OpenCheck[], grants: Heed.Grant[], wishes: Heed.Wish[]}} Waiting */
/** @typedef {import('../state.js').Space} Space */
/** @typedef {import('../parts/controls.js').Action} Action */

/** Reads all that waits for the person. A list that fails does not hide the others. */
export function useWaiting() {
  const { path, mirror } = useSpace();
  return useQuery('waiting', async () => {
    if (mirror.loaded !== 'all') {
      return undefined; // the ledger's first screen goes first
    }
    /** @type {unknown[]} */
    const failures = [];
    /** @param {string} list */
    const read = list => getAll(`${path}/${list}`, list.replace('-', '_')).catch(error => {
      if (error.status === 0 || error.status === 401) {
        throw error;
      }
      failures.push(error);
      return [];
    });
    const [questions, decisions, checks, grants, wishes] = await Promise.all(['questions', 'decisions', 'open-checks', 'grants', 'wishes'].map(read));
    /** @type {Waiting} */
    const lists = {
      questions,
      candidates: [...mirror.items.values()].filter(awaitsConfirming),
      decisions: decisions.filter(decision => decision.review?.length),
      checks: checks.filter(check => check.overdue),
      grants: grants.filter(grant => grant.status === 'open'),
      wishes: wishes.filter(wish => wish.status === 'possible'),
    };
    return { lists, failures };
  });
}

/** @param {{lists: Waiting} | undefined} waiting */
export const countOf = waiting => Object.values(waiting?.lists ?? {}).flat().length;

/** @param {{waiting: ReturnType<typeof useWaiting>}} props */
export function Inbox({ waiting }) {
  const space = useSpace();
  /** @template T @param {keyof Waiting} name @param {T[]} records @param {(record: T, space: Space) => import('../html.js').Children} show */
  const list = (name, records, show) => records.length > 0 && part(t.inbox[name], listed(records, record => show(record, space)));
  return whenRead(waiting, read => read && h(Fragment, null,
    h(Failure, { error: read.failures[0] }),
    countOf(read) === 0 && read.failures.length === 0 && nothing(t.inbox.empty),
    list('grants', read.lists.grants, grantCard),
    list('questions', read.lists.questions, questionCard),
    list('decisions', read.lists.decisions, decisionCard),
    list('checks', read.lists.checks, checkCard),
    list('wishes', read.lists.wishes, wishCard),
    list('candidates', read.lists.candidates, candidateCard)));
}

/** @param {{id: string, meanwhile: string, advice?: string, actions: Action[]}} terms @param {import('../html.js').Children[]} body */
function card({ id, meanwhile, advice, actions }, ...body) {
  return article({ class: 'card', key: id }, ...body,
    facts([[t.inbox.recommended, advice], [t.inbox.meanwhile, meanwhile]]),
    h(Actions, { actions }));
}

/** @param {Space} space @param {string} action @param {string} target */
const correct = (space, action, target) => () => post(`${space.path}/corrections?wait=true`, { action, target });

/** @param {string} text */
const heading = text => h3({ class: 'words', dir: 'auto' }, text);

/** @param {Heed.Question} question @param {Space} space */
function questionCard({ id, text, why, items, options, recommended, default: meanwhile }, space) {
  /** @type {Action[]} */
  const actions = options.map(option => ({
    title: option.text, tone: option.key === recommended && 'primary',
    note: [option.key === recommended && badge(t.inbox.recommended, 'pass'), ' ', option.cost],
    run: () => post(space.path + url`/questions/${id}/answer?wait=true`, { option: option.key }),
  }));
  return card({ id, meanwhile, actions }, heading(text), p({ class: 'meta' }, why), itemLines(items, space.mirror.items));
}

/** @param {Heed.Item} item @param {Space} space */
function candidateCard(item, space) {
  return card({
    id: item.id, advice: t.inbox.candidateAdvice, meanwhile: t.inbox.candidateMeanwhile,
    actions: [{ title: t.act.confirm, tone: 'primary', run: correct(space, 'confirm', item.id) }, { title: t.act.end, run: correct(space, 'end', item.id) }],
  }, itemLine(item));
}

/** @param {Heed.Decision} decision @param {Space} space */
function decisionCard({ id, question, choice, review = [], premises, irreversible }, space) {
  return card({
    id, advice: irreversible ? t.inbox.paidAdvice : t.inbox.decisionAdvice, meanwhile: t.inbox.decisionMeanwhile,
    actions: [{ title: t.inbox.stands, run: correct(space, 'confirm', id) }, { title: t.inbox.withdraw, run: correct(space, 'end', id) }],
  }, heading(`${question} → ${choice}`), review.map(why => p({ class: 'meta' }, why)), itemLines(premises, space.mirror.items));
}

/** @param {Heed.OpenCheck} check @param {Space} space */
function checkCard({ id, text, due, concerns }, space) {
  return card({
    id, advice: t.inbox.checkAdvice, meanwhile: t.inbox.checkMeanwhile,
    actions: [{ title: t.inbox.verified, tone: 'primary', run: correct(space, 'met', id) }],
  }, heading(text), p({ class: 'meta' }, t.inbox.due(moment(due))), itemLines(concerns, space.mirror.items));
}

/** @param {Heed.Grant} grant @param {Space} space */
function grantCard({ id, action, why }, space) {
  /** @param {boolean} allow */
  const answer = allow => () => post(space.path + url`/grants/${id}/answer?wait=true`, { allow });
  return card({
    id, advice: t.inbox.grantAdvice, meanwhile: t.inbox.grantMeanwhile,
    actions: [{ title: t.inbox.allow, run: answer(true) }, { title: t.inbox.refuse, run: answer(false) }],
  }, pre(code(action)), p({ class: 'meta' }, why));
}

/** @param {Heed.Wish} wish @param {Space} space */
function wishCard({ id, text, reason, when, unjudged }, space) {
  /** @param {string} word */
  const answer = word => () => post(space.path + url`/wishes/${id}/answer`, { answer: word });
  return card({
    id, advice: t.inbox.wishAdvice, meanwhile: t.inbox.wishMeanwhile,
    actions: [{ title: t.inbox.done, tone: 'primary', run: answer('done') }, { title: t.inbox.later, run: answer('later') }, { title: t.inbox.drop, run: answer('drop') }],
  }, heading(text), facts([[t.inbox.heldBack, reason], [t.inbox.nowMet, code(when)], [t.inbox.unjudged, itemLines(unjudged, space.mirror.items)]]));
}
