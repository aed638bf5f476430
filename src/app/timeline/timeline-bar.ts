import { TICKS_PER_SECOND } from '../../sim/tick.js';
import { messageOf } from '../../error.js';
import { COLORS } from '../../render/art/palette.js';
import { type Command, commandButton } from '../../ui/command.js';
import { el, setAttribute, setText } from '../../ui/dom.js';
import type { App } from '../start.js';
import type * as Exports from './exports.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** Each kind of mark has a colour and a row of its own. */
const MARKS = { hit: [COLORS.coral, 0], jumped: [COLORS.player, 1], flung: [COLORS.amber, 2] } as const;
/** The track spans at least this many ticks, so that a young run does not race across it. */
const LEAST_SPAN = 10 * TICKS_PER_SECOND;

function exporting(app: App, action: keyof typeof Exports): () => void {
  return () =>
    void import('./exports.js')
      .then((all) => all[action](app))
      .catch((error: unknown) => app.notices.show('error', messageOf(error)));
}

export function recordingCommands(app: App): Record<'save' | 'test', Command> & { share?: Command } {
  const isEnabled = (): boolean => !app.game.session.editing;
  return {
    save: { label: 'Save the recording', icon: 'save', run: exporting(app, 'saveRecording'), isEnabled },
    ...(app.wholePage && {
      share: { label: 'Share the recording', icon: 'link', run: exporting(app, 'shareRecording'), isEnabled },
    }),
    test: { label: 'Export as test', icon: 'test', key: 'T', run: exporting(app, 'exportTest'), isEnabled },
  };
}

function track({ shell, game }: App): HTMLElement {
  const { session } = game;
  const slider = el('input', {
    type: 'range',
    'aria-label': 'Timeline',
    title: 'Drag to rewind. Marks: red hits, blue jumps, amber flings',
  });
  const canvas = el('canvas', { height: 30 });
  slider.addEventListener('pointerdown', () => (session.paused = true));
  slider.addEventListener('pointerup', () => shell.stage.focus());
  slider.addEventListener('input', () => game.scrubTo(slider.valueAsNumber));
  let drawn = '';
  shell.watch(() => {
    const { history, length, cursor, marks } = session.timeline;
    // Only an opened recording reaches back past what is in memory, since getting there means playing from its start.
    const first = session.watching ? 0 : history.first;
    const span = Math.max(length - first, session.watching ? 1 : LEAST_SPAN);
    const picture = [first, span, length, session.seeking ?? cursor, history.last, canvas.clientWidth].join();
    const brush = picture !== drawn && canvas.getContext('2d');
    if (!brush) return;
    drawn = picture;
    Object.assign(slider, { min: first, max: first + span, value: session.seeking ?? cursor });
    canvas.width = canvas.clientWidth;
    const at = (tick: number): number => Math.round(((tick - first) / span) * canvas.width);
    const bar = (color: string, x: number, y: number, width: number, height: number): void => {
      brush.fillStyle = color;
      brush.fillRect(x, y, width, height);
    };
    bar('#2f3359', 0, 4, at(length), 22);
    bar('#464b80', 0, 4, at(cursor), 22);
    for (const { tick, type } of marks) bar(MARKS[type][0], at(tick) - 1, 6 + 6 * MARKS[type][1], 2, 6);
  });
  return el('div', 'fb-track', canvas, slider);
}

export function addTimelineBar(app: App, step: Command, exportTest: Command): void {
  const { shell, game } = app;
  const { session } = game;
  const isRunning = (): boolean => !session.editing;
  const back: Command = {
    label: 'Step back',
    icon: 'stepBack',
    key: ',',
    repeats: true,
    run: () => game.scrubTo(session.timeline.cursor - 1),
    isEnabled: () =>
      isRunning() && session.timeline.cursor > (session.watching ? 0 : session.timeline.history.first),
  };
  const resume: Command = {
    label: 'Resume from here',
    icon: 'play',
    key: 'Enter',
    run(): void {
      game.takeOver();
      shell.stage.focus();
    },
    isEnabled: () => isRunning() && (session.watching || !session.timeline.isLive),
  };
  game.commands.Time.push(back, resume);

  const speed = el(
    'select',
    { class: 'fb-select', 'aria-label': 'Speed', title: 'Speed (M for slow motion)' },
    ...SPEEDS.map((value) => el('option', { value }, `${value}×`)),
  );
  speed.addEventListener('change', () => {
    session.speed = Number(speed.value);
    if (!speed.matches(':focus-visible')) shell.stage.focus();
  });
  const [clock, resumeButton] = [el('span', 'fb-clock'), commandButton(shell, resume, 'text')];
  const bar = el(
    'div',
    { class: 'fb-foot fb-timeline', role: 'group', 'aria-label': 'Recording' },
    commandButton(shell, back),
    commandButton(shell, step),
    track(app),
    clock,
    speed,
    resumeButton,
    commandButton(shell, exportTest, 'text'),
  );
  shell.frame.append(bar);
  let warned: unknown;
  shell.watch(() => {
    const { timeline } = session;
    bar.toggleAttribute('hidden', session.editing);
    setText(clock, `${(timeline.cursor / TICKS_PER_SECOND).toFixed(2)} s`);
    setAttribute(clock, 'title', `Tick ${timeline.cursor}`);
    if (Number(speed.value) !== session.speed) speed.value = String(session.speed);
    if (timeline.differsAt === undefined || warned === timeline) return;
    warned = timeline;
    exporting(app, 'warnOfDifference')();
  });
}
