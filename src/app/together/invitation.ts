// The sheets of playing together: a room's link, and the question for a relay.
import { attempt } from '../../dom/attempt.js';
import { addStyles, button, el } from '../../dom/elements.js';
import { messageOf } from '../../error.js';
import { createBrush } from '../../render/art/brush.js';
import { INK } from '../../render/art/palette.js';
import { showDialog } from '../../ui/dialog.js';
import type { App } from '../app.js';
import { fetchShared, linksOf, parseRelay, reachOf } from './addresses.js';
import type { JoinedRoom } from './joined-room.js';
import styles from './together.css?inline';

/** In localStorage. */
const [NAME, RELAY] = ['flingbox-name', 'flingbox-relay'];

export function ownName(): string {
  return attempt(() => localStorage.getItem(NAME)) ?? '';
}

function showSheet({ shell }: App, ...content: Node[]): HTMLDialogElement {
  const open = new AbortController();
  addStyles(styles, open.signal);
  const dialog = showDialog(shell, 'Play together', ...content);
  dialog.classList.add('fb-together');
  dialog.addEventListener('close', () => (open.abort(), shell.stage.focus()));
  return dialog;
}

/** Sets the commands that a text quotes as code, which no line break splits. */
function withCommands(text: string): (Node | string)[] {
  return text.split(/[“”]/).map((part, at) => (at % 2 ? el('code', {}, part) : part));
}

/** One pixel for each module. The style sheet enlarges it. */
function qrCanvas(modules: boolean[][]): HTMLElement {
  const brush = createBrush(modules.length, modules.length);
  brush.fillStyle = INK;
  modules.forEach((row, y) => row.forEach((isDark, x) => isDark && brush.fillRect(x, y, 1, 1)));
  return Object.assign(brush.canvas, { role: 'img', ariaLabel: 'The link as a QR code' });
}

function nameField({ match }: JoinedRoom): HTMLElement {
  const placeholder = `Player ${match.slot + 1}`;
  const title = 'What the others see';
  const field = el('input', { type: 'text', maxlength: 40, value: ownName(), placeholder, title });
  field.addEventListener('change', () => {
    attempt(() => localStorage.setItem(NAME, field.value));
    match.rename(field.value);
  });
  return el('label', {}, 'Your name', field);
}

export async function showInvitation(app: App, room: JoinedRoom): Promise<void> {
  const [{ encode }, shared] = await Promise.all([import('uqr'), room.address.relay ? [] : fetchShared()]);
  if (app.room !== room) return;
  const links = linksOf(room.address, new URL(location.href), shared ?? []);
  const field = el('input', { type: 'text', readonly: true, title: 'The link. It is the room’s only key' });
  const [code, reach, status] = [el('div', 'fb-qr'), el('p', 'fb-reach'), el('span', { role: 'status' })];
  const show = (link: string): void => {
    field.value = link;
    reach.replaceChildren(...withCommands(reachOf(link)));
    code.replaceChildren(qrCanvas(encode(link, { border: 4 }).data));
  };
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = 'Copied.';
    } catch {
      status.textContent = 'Copy the selected text.';
    }
  };
  const networks = el(
    'select',
    { class: 'fb-select', title: 'This computer is on several networks. Choose your guests’' },
    ...links.map((link) => el('option', { value: link }, new URL(link).host)),
  );
  networks.addEventListener('change', () => show(networks.value));
  show(links[0]);
  const side = el(
    'div',
    {},
    links.length > 1 && el('label', {}, 'Address', networks),
    el('label', {}, 'Link', field),
    el(
      'div',
      {},
      button('Copy the link', () => void copy(), { class: 'fb-plain fb-primary', autofocus: true }),
      status,
    ),
    reach,
    nameField(room),
  );
  const dialog = showSheet(app, el('div', 'fb-invitation', code, side));
  room.play.signal.addEventListener('abort', () => dialog.close());
}

/** For a site that carries no relay. The sheet stays, with the reason, until `open` succeeds. */
export function askForRelay(app: App, open: (relay: string) => Promise<void>): void {
  const value = attempt(() => localStorage.getItem(RELAY)) ?? '';
  const title = 'The address that flingbox relay prints';
  const placeholder = 'wss://relay.example.com';
  const field = el('input', { type: 'text', value, placeholder, title, required: true, autofocus: true });
  const submit = el('button', { class: 'fb-plain fb-primary', title: 'Open a room' }, 'Open a room');
  const fault = el('p', { role: 'alert' });
  const advice =
    'A relay passes everyone’s moves on, and this site has none. Run “npx flingbox relay --host 0.0.0.0” on a computer that all can reach, and give its address.';
  const form = el(
    'form',
    {},
    el('p', {}, ...withCommands(advice)),
    el('label', {}, 'Relay', field),
    el('div', {}, submit),
    fault,
  );
  const dialog = showSheet(app, form);
  const send = async (): Promise<void> => {
    await open(parseRelay(field.value, new URL(location.href)));
    attempt(() => localStorage.setItem(RELAY, field.value));
    dialog.close();
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit.disabled = true;
    send()
      .catch((error: unknown) => (fault.textContent = `No room was opened: ${messageOf(error)}.`))
      .finally(() => (submit.disabled = false));
  });
}
