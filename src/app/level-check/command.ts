import { actsIn } from '../../runtime/handling.js';
import type { Command } from '../../ui/command.js';
import type { App } from '../app.js';
import type { LevelCheck } from './level-check.js';

/** Without a player, a scene is played with the slingshot and its motors, for a goal or for targets. */
const PLAYED_BY = ['player', 'goal', 'target'] as const;

/** The check's code loads on first use. */
export function checkCommand(app: App): Command {
  const { doc, notices, shell } = app;
  let check: LevelCheck | undefined;
  async function toggle(): Promise<void> {
    const { LevelCheck } = await import('./level-check.js');
    if (!shell.signal.aborted) (check ??= new LevelCheck(app)).toggle();
  }
  return {
    label: 'Check this level',
    word: 'Check',
    icon: 'flag',
    key: 'H',
    run: () => notices.follow(toggle()),
    isOn: () => !!check?.isShown,
    isEnabled: () => !!check?.isShown || PLAYED_BY.some((act) => actsIn(doc.scene).has(act)),
  };
}
