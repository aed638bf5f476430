// Uses each part of pixi that Flingbox's own pages leave out, and gives what each throws.
import { Container, Sprite, Texture, WebGLRenderer } from 'pixi.js';

export async function tryAll() {
  const renderer = new WebGLRenderer();
  await renderer.init();
  const uses = {
    sprite: () => renderer.render(new Sprite(Texture.WHITE)),
    mask: () => (new Container().mask = new Sprite(Texture.WHITE)),
    extract: () => renderer.extract.pixels(new Sprite(Texture.WHITE)),
    generate: () => renderer.generateTexture(new Sprite(Texture.WHITE)),
    video: () => Texture.from(document.createElement('video')),
  };
  const outcomeOf = (use) => {
    try {
      use();
      return 'works';
    } catch (error) {
      return error.message;
    }
  };
  return Object.fromEntries(Object.entries(uses).map(([name, use]) => [name, outcomeOf(use)]));
}
