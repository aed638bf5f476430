// What a tick and a frame cost, and whether the world keeps up.
import { el, setText } from '../../dom/elements.js';
import { Field, Flag, valueAt } from '../../rules/snapshot.js';
import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import { Pace } from './pace.js';

/** Milliseconds over which the figures are averaged. */
const PERIOD = 700;

export function addStats({ shell, runtime, doc }: App): Command {
  const { session } = runtime;
  const figures = el('div', { class: 'fb-card fb-stats', hidden: true }, 'Measuring…');
  const warning = el('div', { class: 'fb-card', role: 'status', hidden: true });
  shell.stage.append(figures);
  shell.messages.append(warning);
  const totals = (): Record<'at' | 'ticks' | 'time' | 'dropped' | 'frames' | 'drawing', number> => ({
    at: performance.now(),
    ...session.work,
    ...runtime.drawn,
  });
  let last = totals();
  const pace = new Pace();
  doc.restarted.listen(() => pace.forget());

  shell.watch(() => {
    if (session.isPaused || session.isEditing) pace.forget();
    const { slowedTo } = pace;
    warning.toggleAttribute('hidden', !slowedTo);
    if (slowedTo)
      setText(warning, `A heavy scene: running at ${Math.round(slowedTo * 10) * 10 || '< 10'}% speed`);
  });
  shell.watch(() => {
    if (performance.now() - last.at < PERIOD) return;
    const before = last;
    const now = totals();
    last = now;
    const gained = (key: keyof typeof now): number => now[key] - before[key];
    pace.measure({ ticks: gained('ticks'), dropped: gained('dropped'), time: gained('time') }, session.speed);

    const shown = session.moment.now;
    const { cast } = shown;
    const awake = cast.filter((_, at) => !(valueAt(shown, at, Field.flags) & Flag.resting)).length;
    const lines = [
      `tick    ${(gained('time') / (gained('ticks') || 1)).toFixed(2)} ms`,
      `draw    ${(gained('drawing') / (gained('frames') || 1)).toFixed(2)} ms`,
      `frames  ${Math.round((1000 * gained('frames')) / gained('at'))} a second`,
      `bodies  ${cast.length}, ${awake} awake`,
    ];
    setText(figures, lines.join('\n'));
  });
  return {
    label: 'Show timings',
    word: 'Timings',
    icon: 'stats',
    key: 'N',
    run: () => (figures.hidden = !figures.hidden),
    isOn: () => !figures.hidden,
  };
}
