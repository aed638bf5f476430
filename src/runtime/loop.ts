import type { Size } from '../math/rect.js';
import { TICK } from '../sim/tick.js';
import type { Surface } from './surface.js';

/** Seconds. After a longer gap, such as a hidden tab, the time is dropped rather than caught up. */
const STALL = 0.25;

type LoopSteps = { resize(size: Size, pixelRatio: number): void; frame(dt: number): void };

/** Calls `frame` for each of the screen's frames until the signal aborts, after `resize` if it is due. */
export function startLoop({ element, signal }: Surface, steps: LoopSteps): void {
  let last: number | undefined;
  let pixelRatio = 0;
  const resize = (): void => {
    pixelRatio = devicePixelRatio;
    steps.resize(
      { width: Math.max(element.clientWidth, 2), height: Math.max(element.clientHeight, 2) },
      pixelRatio,
    );
  };
  const onFrame = (time: number): void => {
    request = requestAnimationFrame(onFrame);
    const dt = Math.max(time - (last ?? time), 0) / 1000;
    last = time;
    if (pixelRatio !== devicePixelRatio) resize();
    steps.frame(dt > STALL ? TICK : dt);
  };
  let request = requestAnimationFrame(onFrame);
  // Resizing clears a canvas, so it is drawn again before the browser can show it empty.
  const observer = new ResizeObserver(() => {
    resize();
    steps.frame(0);
  });
  observer.observe(element);
  resize();
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(request);
    observer.disconnect();
  });
}
