import { el, setAttribute, setText } from '../../dom/elements.js';
import { COLORS } from '../../render/art/palette.js';
import type { Mark } from '../../replay/marks.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import { type Command, commandButton } from '../../ui/command.js';
import type { App } from '../app.js';
import { exporting } from './commands.js';
import { earliestTick } from './playback.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** Each kind of mark's colour, and its top, width and height in pixels. The rarer it is, the larger. */
const MARKS: Record<Mark['type'], [color: string, top: number, width: number, height: number]> = {
  hit: [COLORS.coral, 6, 2, 6],
  jumped: [COLORS.player, 12, 2, 6],
  flung: [COLORS.amber, 18, 2, 6],
  scored: [COLORS.cream, 0, 3, 5],
  checkpoint: [COLORS.blue, 4, 3, 22],
  died: [COLORS.enemy, 4, 3, 22],
  won: [COLORS.mint, 0, 5, 30],
  lost: [COLORS.coral, 0, 5, 30],
};
/** The track spans at least this many ticks, so that a young run does not race across it. */
const LEAST_SPAN = 10 * TICKS_PER_SECOND;

function track(app: App): HTMLElement {
  const { shell } = app;
  const { session } = app.runtime;
  const slider = el('input', {
    type: 'range',
    'aria-label': 'Timeline',
    title:
      'Drag to rewind. Small marks: red hits, blue jumps, amber flings, white points. Tall marks: blue checkpoints, purple deaths, a green win, a red loss. A run lasts no longer than this tab, unless you save the recording',
  });
  const canvas = el('canvas', { height: 30 });
  slider.addEventListener('pointerdown', () => session.pause());
  slider.addEventListener('pointerup', () => shell.stage.focus());
  slider.addEventListener('input', () => app.runtime.scrubTo(slider.valueAsNumber));
  let drawn = '';
  shell.watch(() => {
    const { history, length, cursor, marks } = session.run;
    const first = earliestTick(app);
    const span = Math.max(length - first, session.isWatching ? 1 : LEAST_SPAN);
    const picture = [first, span, length, session.goal ?? cursor, history.last, canvas.clientWidth].join();
    const brush = picture !== drawn && canvas.getContext('2d');
    if (!brush) return;
    drawn = picture;
    Object.assign(slider, { min: first, max: first + span, value: session.goal ?? cursor });
    canvas.width = canvas.clientWidth;
    const at = (tick: number): number => Math.round(((tick - first) / span) * canvas.width);
    const bar = (color: string, x: number, y: number, width: number, height: number): void => {
      brush.fillStyle = color;
      brush.fillRect(x, y, width, height);
    };
    bar('#2f3359', 0, 4, at(length), 22);
    bar('#464b80', 0, 4, at(cursor), 22);
    for (const { tick, type } of marks) {
      const [color, top, width, height] = MARKS[type];
      bar(color, at(tick) - (width >> 1), top, width, height);
    }
  });
  return el('div', 'fb-track', canvas, slider);
}

export function addTimelineBar(
  app: App,
  commands: Record<'back' | 'step' | 'takeOver' | 'exportTest', Command>,
): void {
  const { shell } = app;
  const { session } = app.runtime;
  const speed = el(
    'select',
    { class: 'fb-select', 'aria-label': 'Speed', title: 'Speed (M for slow motion)' },
    ...SPEEDS.map((value) => el('option', { value }, `${value}×`)),
  );
  speed.addEventListener('change', () => {
    session.speed = Number(speed.value);
    if (!speed.matches(':focus-visible')) shell.stage.focus();
  });
  const clock = el('span', 'fb-clock');
  const bar = el(
    'div',
    { class: 'fb-foot fb-timeline', role: 'group', 'aria-label': 'Recording' },
    commandButton(shell, commands.back),
    commandButton(shell, commands.step),
    track(app),
    clock,
    speed,
    commandButton(shell, commands.takeOver, 'text'),
    commandButton(shell, commands.exportTest, 'text'),
  );
  shell.frame.append(bar);
  let warned: unknown;
  shell.watch(() => {
    const timeline = session.run;
    bar.toggleAttribute('hidden', session.isEditing || !!session.remote);
    setText(clock, `${(timeline.cursor / TICKS_PER_SECOND).toFixed(2)} s`);
    setAttribute(clock, 'title', `Tick ${timeline.cursor}`);
    if (Number(speed.value) !== session.speed) speed.value = String(session.speed);
    if (timeline.differsAt === undefined || warned === timeline) return;
    warned = timeline;
    exporting(app, 'warnOfDifference')();
  });
}
