import { addStyles, el, setAttribute, setText } from '../../dom/elements.js';
import type { Match, Peer } from '../../online/index.js';
import { playerColor } from '../../render/art/palette.js';
import styles from './roster.css?inline';

export function nameOf({ name, slot }: Peer): string {
  return name.trim() || `Player ${slot + 1}`;
}

/** Who is in a room, with their colours and their delays. */
export class Roster {
  readonly root = el('ul', { class: 'fb-roster', 'aria-label': 'People in the room' });

  constructor(signal: AbortSignal) {
    addStyles(styles, signal);
  }

  /** It writes only what has changed, so it can be called every frame. */
  show({ peers, slot, status }: Match): void {
    const rows = this.root.children;
    while (rows.length > peers.length) rows[0].remove();
    while (rows.length < peers.length) this.root.append(el('li', {}, el('i'), el('bdi'), el('small')));
    peers.forEach((peer, at) => {
      const [dot, name, delay] = rows[at].querySelectorAll<HTMLElement>('*');
      const trip = status === 'playing' ? peer.roundTrip : undefined;
      const role = peer.isOpener ? 'Opened the room' : 'A guest';
      dot.style.background = playerColor(peer.slot);
      setText(name, nameOf(peer) + (peer.slot === slot ? ' (you)' : ''));
      setText(delay, trip === undefined ? 'away' : `${Math.round(trip * 1000)} ms`);
      setAttribute(rows[at], 'title', `${role}. The delay is the time to the relay and back`);
    });
  }
}
