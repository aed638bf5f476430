// All of playing together that the first download holds.
import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import type { Need } from './joined-room.js';

export function togetherCommand(app: App): Command {
  return {
    label: 'Play together',
    word: 'Invite',
    tip: 'Send a link, and others join this scene',
    icon: 'together',
    run: () => app.notices.follow(import('./ways-in.js').then((code) => code.playTogether(app))),
    isOn: () => !!app.room,
  };
}

/** Turns commands off in a room that does not give what they need. They then say why. */
export function restrict(app: App, need: Need, ...commands: (Command | undefined)[]): void {
  for (const command of commands) {
    if (!command) continue;
    const run = command.run.bind(command);
    command.whyOff = (): string | undefined => app.room?.whyNot(need);
    command.run = (): void => void (app.room?.refuses(need) || run());
  }
}
