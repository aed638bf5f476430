import { addStyles, button, el, setText } from '../../dom/elements.js';
import { Roster } from '../../runtime/online/roster.js';
import type { App } from '../app.js';
import { showInvitation } from './invitation.js';
import type { JoinedRoom } from './joined-room.js';
import styles from './together.css?inline';

const EDITING = 'The others play on. They get your changes when you press Play.';

/** The foot of the app while it is in a room, in place of the timeline, and a line about the connection. */
export function addRoomBar(app: App, room: JoinedRoom): void {
  const { shell, runtime, notices } = app;
  const { signal } = room.play;
  const roster = new Roster(signal);
  const act = (run: () => void) => (): void => {
    shell.stage.focus();
    run();
  };
  const bar = el(
    'div',
    { class: 'fb-foot fb-room', role: 'group', 'aria-label': 'Room' },
    roster.root,
    button(
      'Link',
      act(() => notices.follow(showInvitation(app, room))),
      { title: 'The room’s link, and your name' },
    ),
    button(
      'Leave',
      act(() => room.leave()),
      { title: 'Leave the room. The others play on' },
    ),
  );
  const news = el('div', { class: 'fb-card fb-news', role: 'status' });
  addStyles(styles, signal);
  shell.frame.append(bar);
  shell.messages.prepend(news);
  signal.addEventListener('abort', () => [bar, news].forEach((part) => part.remove()));
  shell.watch(() => {
    if (signal.aborted) return;
    const { isEditing } = runtime.session;
    bar.toggleAttribute('hidden', isEditing);
    roster.show(room.match);
    setText(news, room.play.news || (isEditing ? EDITING : ''));
  });
}
