import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import { earliestTick, playOrPause, reset, stepOnce, takeOver } from '../timeline/playback.js';

const SLOW_MOTION = 0.25;

export type TimeCommands = Record<'pause' | 'step' | 'slow' | 'reset' | 'back' | 'takeOver', Command>;

export function timeCommands(app: App): TimeCommands {
  const { runtime, shell } = app;
  const { session } = runtime;
  return {
    pause: {
      label: 'Play or pause',
      icon: 'pause',
      key: 'P',
      run: () => playOrPause(app),
      face: () =>
        session.isPaused || session.isEditing
          ? { label: 'Play', icon: 'play' }
          : { label: 'Pause', icon: 'pause' },
    },
    step: {
      label: 'Step one tick',
      word: 'Step',
      icon: 'step',
      key: '.',
      repeats: true,
      run: () => stepOnce(app),
    },
    slow: {
      label: 'Slow motion',
      icon: 'slow',
      key: 'M',
      run: () => (session.speed = session.speed < 1 ? 1 : SLOW_MOTION),
      isOn: () => session.speed < 1,
    },
    reset: { label: 'Reset', tip: 'Start the scene again', icon: 'reset', key: 'R', run: () => reset(app) },
    back: {
      label: 'Step back',
      word: 'Back',
      icon: 'stepBack',
      key: ',',
      repeats: true,
      run: () => runtime.scrubTo(session.run.cursor - 1),
      isEnabled: () => !session.isEditing && session.run.cursor > earliestTick(app),
    },
    takeOver: {
      label: 'Resume from here',
      tip: 'After a rewind, play on from this moment',
      word: 'Resume',
      icon: 'branch',
      key: 'Enter',
      run(): void {
        takeOver(app);
        shell.stage.focus();
      },
      isEnabled: () => session.isReplaying,
    },
  };
}
