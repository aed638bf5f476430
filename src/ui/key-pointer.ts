// A pointer that the keys work. It sends pointer events, so whatever a mouse can do on the stage, it can do too.
import { clamp } from '../math/point.js';
import { ARROWS, type Command } from './command.js';
import { el } from '../dom/elements.js';
import type { Shell } from './shell.js';

/** Pixels for one tap of an arrow. */
const STEP = 4;
/** Once an arrow has been held for `delay` seconds, the pointer gains `gain` px/s each second, up to `most`. */
const GLIDE = { delay: 0.15, gain: 1600, most: 1100 };
/** Apart from the ids of real pointers. */
const POINTER_ID = -2;

/** Returns its switch. */
export function addKeyPointer(shell: Shell): Command {
  const { stage, signal } = shell;
  const mark = stage.appendChild(el('div', { class: 'fb-key-pointer', hidden: true }));
  /** When each held arrow went down, in milliseconds. */
  const held = new Map<string, number>();
  let [x, y] = [0, 0];
  let shiftKey = false;
  let isDown = false;
  let lastFrame = 0;

  const send = (type: string): void => {
    const { left, top, width } = stage.getBoundingClientRect();
    const ratio = width / stage.clientWidth;
    const place = { clientX: left + x * ratio, clientY: top + y * ratio };
    const buttons = { button: type === 'pointermove' ? -1 : 0, buttons: Number(isDown) };
    const onTop = [...stage.querySelectorAll('canvas')].at(-1);
    onTop?.dispatchEvent(
      new PointerEvent(type, { ...place, ...buttons, shiftKey, pointerId: POINTER_ID, bubbles: true }),
    );
  };
  const moveBy = (dx: number, dy: number): void => {
    [x, y] = [clamp(x + dx, 0, stage.clientWidth - 1), clamp(y + dy, 0, stage.clientHeight - 1)];
    mark.style.translate = `${x}px ${y}px`;
    send('pointermove');
  };
  const setDown = (down: boolean, type: string): void => {
    if (down === isDown) return;
    mark.classList.toggle('fb-down', (isDown = down));
    send(type);
  };
  const letGo = (): void => {
    held.clear();
    setDown(false, 'pointercancel');
  };

  const onKey = (event: KeyboardEvent): void => {
    const { key, target, type, repeat, timeStamp } = event;
    const arrow = ARROWS[key];
    shiftKey = event.shiftKey;
    if (mark.hidden || !(target === stage || target instanceof HTMLCanvasElement)) return;
    if (!arrow && key !== 'Enter') return;
    if (type === 'keyup') return void (arrow ? held.delete(key) : setDown(false, 'pointerup'));
    event.preventDefault();
    event.stopPropagation();
    if (repeat) return;
    if (!arrow) return setDown(true, 'pointerdown');
    held.set(key, timeStamp);
    moveBy(arrow.x * STEP, arrow.y * STEP);
  };
  for (const type of ['keydown', 'keyup'] as const) stage.addEventListener(type, onKey, { capture: true });
  stage.addEventListener('focusout', ({ relatedTarget }) => {
    if (!(relatedTarget instanceof HTMLCanvasElement)) letGo();
  });
  window.addEventListener('blur', letGo, { signal });
  shell.watch(() => {
    const now = performance.now();
    const dt = Math.min((now - lastFrame) / 1000, 0.1);
    lastFrame = now;
    let [dx, dy] = [0, 0];
    for (const [key, since] of held) {
      const { x: across, y: down } = ARROWS[key] ?? { x: 0, y: 0 };
      const travel = dt * clamp(((now - since) / 1000 - GLIDE.delay) * GLIDE.gain, 0, GLIDE.most);
      [dx, dy] = [dx + across * travel, dy + down * travel];
    }
    if (dx || dy) moveBy(dx, dy);
  });

  return {
    label: 'Point with the arrows; Enter presses',
    icon: 'centered',
    key: 'Q',
    isOn: () => !mark.hidden,
    run(): void {
      letGo();
      mark.hidden = !mark.hidden;
      stage.focus();
      if (!mark.hidden) moveBy(stage.clientWidth / 2 - x, stage.clientHeight / 2 - y);
    },
  };
}
