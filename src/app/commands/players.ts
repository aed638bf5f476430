import type { Seats } from '../../runtime/controls/seats.js';
import { actsIn } from '../../runtime/handling.js';
import { MAX_PLAYERS, playersOf } from '../../scene/parts.js';
import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';

/** More people on this screen. They stay through a restart, and come along to another scene. */
export function playerCommands({ runtime, doc, notices }: App): Record<'add' | 'remove', Command> {
  const { controls, session } = runtime;
  const share = (then?: (seats: Seats) => void): void =>
    void controls.share().then(then, (error: unknown) => notices.fail(error));
  const canChange = (): boolean =>
    actsIn(doc.scene).has('player') && !session.isEditing && !session.isReplaying;
  // A paused world takes a tick, to show the change.
  const show = (): void => runtime.send({});
  doc.restarted.listen(() => {
    if (!controls.seats && !session.remote && playersOf(doc.scene).length > 1) share();
  });
  return {
    add: {
      label: 'Add a player',
      word: 'Player',
      tip: 'Two can share the keyboard, and each gamepad joins by a press',
      icon: 'addPlayer',
      key: 'O',
      run: () =>
        share((seats) => {
          seats.add();
          show();
        }),
      isEnabled: () => canChange() && session.slots.length < MAX_PLAYERS,
    },
    remove: {
      label: 'Remove a player',
      word: 'Leave',
      icon: 'removePlayer',
      run: () =>
        share((seats) => {
          seats.remove();
          show();
        }),
      isEnabled: () => canChange() && session.slots.length > 1,
    },
  };
}
