import type { Sprites } from 'flingbox/game';
import { Container, Graphics, GraphicsPath } from 'pixi.js';

const INK = { color: '#1b1d36', width: 3, join: 'round' } as const;
const FORK = 'M-8 64V-44L-36 -70V-104H-24V-76L0 -58L24 -76V-104H36V-70L8 -44V64Z';
const stone = new URL('./stone.svg', import.meta.url).href;

export const sprites: Sprites = {
  // An image is stretched over the body.
  stone,
  spare: stone,

  // A pixi object is drawn about the body's position.
  sling: () => new Graphics().path(new GraphicsPath(FORK)).fill('#9c6437').stroke(INK),
  flag: () =>
    new Graphics()
      .rect(-3, -100, 6, 200)
      .fill(INK.color)
      .poly([3, -98, 53, -80, 3, -62])
      .fill('#ff6b5e')
      .stroke(INK),

  // With `update`, it gets its entity in every frame. A slime breathes, and stares when it is thrown about.
  target({ id }) {
    const body = new Graphics().roundRect(-26, -44, 52, 44, 16).fill('#b57bff').stroke(INK);
    const eyes = new Graphics({ y: -26 });
    for (const x of [-13, 7])
      eyes
        .circle(x, 0, 7)
        .fill('#fff')
        .circle(x - 2, 0, 3)
        .fill(INK.color);
    const object = new Container({ y: 22, children: [body, eyes] });
    return {
      object,
      update({ vx, vy }, seconds) {
        object.scale.y = 1 + 0.06 * Math.sin(4 * seconds + id);
        eyes.scale.set(Math.hypot(vx, vy) > 30 ? 1.4 : 1);
      },
    };
  },
};
