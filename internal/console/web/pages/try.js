import { h, tags } from '../html.js';
import { TryApply, TryCheck } from '../parts/try-task.js';
import { TrySay } from '../parts/try-say.js';
import { useTyped } from '../state.js';

const { div } = tags;

export function TryIt() {
  // A draft is checked against the task above it.
  const [task, setTask] = useTyped('task');
  return div({ class: 'try' }, h(TrySay, null), h(TryApply, { task, setTask }), h(TryCheck, { task }));
}
