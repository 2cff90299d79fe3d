import { get, getAll, post } from '../api.js';
import { Fragment, h, tags } from '../html.js';
import { figure, t } from '../language.js';
import { useEffect, useState } from '../lib/hooks.js';
import { table } from '../parts/charts.js';
import { Actions, badge, listed, nothing, part, whenRead } from '../parts/controls.js';
import { useQuery, useSpace } from '../state.js';

const { article, p } = tags;

/** Lag and rate change with no event to say so. */
const POLL_MS = 3000;

export function Pipeline() {
  const { path } = useSpace();
  const [polls, setPolls] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setPolls(count => count + 1), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  /** @type {{data?: Heed.Pipeline}} */
  const status = useQuery('stages', () => get('/v1/status/stages'), polls);
  /** @type {{data?: Heed.Unread[]}} */
  const failed = useQuery('failed', () => getAll(`${path}/failed`, 'failed'));

  /** @param {Heed.Unread} words */
  const failedEntry = ({ utterance, text, entry }) => article({ class: 'card', key: entry },
    p({ class: 'words', dir: 'auto' }, text),
    h(Actions, { actions: [
      { title: t.pipeline.retry, tone: 'primary', run: async () => (await post(`${path}/failed/retry`, { utterance })).retries[0] },
      { title: t.act.dismiss, run: () => post(`${path}/corrections?wait=true`, { action: 'dismiss', target: utterance }) },
    ] }));

  return h(Fragment, null,
    whenRead(status, ({ stages, processes, backlog, backlog_limit: limit }) => [
      part(t.pipeline.stages,
        table(t.pipeline.stages, t.pipeline.stageColumns, stages.map(stage => [
          stage.name, stage.replicas || badge(t.pipeline.down, 'fail'), figure(stage.lag), figure(stage.rate), figure(stage.handled), figure(stage.failures),
        ])),
        p({ class: 'meta' }, t.pipeline.backlog(figure(backlog), figure(limit)))),
      part(t.pipeline.processes,
        table(t.pipeline.processes, t.pipeline.processColumns, processes.map(each => [each.host, each.pid, each.version, each.stages.join(', ')]))),
    ]),
    part(t.pipeline.failed, whenRead(failed, entries => entries.length > 0 ? listed(entries, failedEntry) : nothing(t.pipeline.noneFailed))));
}
