import { Container, RenderTexture, Sprite, unsafeEvalSupported, WebGLRenderer } from 'pixi.js';
import type { SimEvent } from '../rules/events.js';
import type { Camera } from '../camera/camera.js';
import type { FlingboxError } from '../error.js';
import { grow, type Rect, type Size } from '../math/rect.js';
import { unitOf } from '../scene/settings.js';
import type { Scene } from '../scene/scene.js';
import type { Origin } from '../scene/origin.js';
import type { Moment, Snapshot } from '../rules/snapshot.js';
import { COLORS } from './art/palette.js';
import { Atlas } from './atlas.js';
import { Backdrop } from './backdrop.js';
import { CastView } from './cast-view.js';
import { Costumes } from './costumes.js';
import { FixedView } from './fixed-view.js';
import type { GhostView } from './ghost-view.js';
import { LazyEffects } from './lazy-effects.js';
import type { OwnSprites } from './own/own-sprites.js';
import type { Sprites } from './own/sprites.js';
import { blockSprite } from './sprites.js';
import { ChunkView } from './terrain/chunk-view.js';
import type { MapArt } from './terrain/map-art.js';
import { MapArtLoader } from './map-art-loader.js';
import type { PlanesView } from './terrain/planes-view.js';
import { Scenery } from './terrain/scenery.js';
import { lookOf } from './look.js';

/** A camera, and the part of the canvas that shows it. The first pane starts at the canvas's corner. */
export type Pane = { camera: Camera; area: Rect };

/** Atlas pages that may fill up with pictures no longer in use before it is painted afresh. */
const SPARE_PAGES = 6;

/** A software renderer samples every texture of a batch for every pixel, so small batches draw faster. */
const SOFTWARE_BATCH_TEXTURES = 4;

function drawsInSoftware({ gl }: WebGLRenderer): boolean {
  const name: unknown = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  return /swiftshader|llvmpipe|software/i.test(String(name));
}

/** Draws moments of a simulation with pixi. It only reads them. */
export class WorldRenderer {
  /** For a game's own objects. It is in world pixels, and in front of all else. */
  readonly stage = new Container({ isRenderGroup: true });
  /** Hears of a sprite of the game's own that threw. */
  onFailure?: (error: FlingboxError) => void;
  /** Whether a scene that is no game gets signposts with distances. Set it before the first frame. */
  mayHaveSigns = false;
  /** An earlier run, drawn behind the actors. */
  ghost?: GhostView;
  readonly #root = new Container();
  readonly #backdrop = new Backdrop();
  readonly #world = new Container({ isRenderGroup: true });
  readonly #chunks = new ChunkView();
  /** Cover the four sides of the map, where chunks and the sky would otherwise show. */
  readonly #curtains = [0, 1, 2, 3].map(() => blockSprite(COLORS.void));
  readonly #actors = new Container({ isRenderGroup: true });
  /** A picture of each pane after the first. */
  readonly #otherPanes = new Container<Sprite>();
  #atlas = new Atlas();
  readonly #costumes = new Costumes();
  #fixed = new FixedView();
  #cast = new CastView();
  #own?: OwnSprites;
  #ownLoading?: Promise<OwnSprites>;
  #wasStageUsed = false;
  #effects = new LazyEffects(this.#atlas, this.#costumes);
  /** It still has the bodies that the next events remove. */
  #lastShown?: Snapshot;
  #pageLimit = SPARE_PAGES;
  #scenery?: Scenery;
  #planes?: PlanesView;
  readonly #mapArt = new MapArtLoader();
  /** Describes the last picture, so that an unchanged one is not drawn again. */
  #drawn = '';

  private constructor(private readonly pixi: WebGLRenderer) {
    this.#actors.addChild(this.#fixed.root, this.#cast.root, this.#effects.root);
    this.#world.addChild(this.#chunks.root, this.#actors, this.stage);
    this.#root.addChild(this.#backdrop.root, this.#world, ...this.#curtains, this.#otherPanes);
    pixi.canvas.addEventListener('webglcontextrestored', () => (this.#drawn = ''));
  }

  /** On another's page, pixi is shared with its owner and is left as it is. `hasOwnObjects` is for a game with pixi objects. */
  static async create(
    canvas: HTMLCanvasElement,
    ownsPage: boolean,
    hasOwnObjects: boolean,
  ): Promise<WorldRenderer> {
    // This patches all of pixi. Where the security policy forbids `eval`, none of it can run without.
    if (ownsPage || !unsafeEvalSupported()) await import('./without-eval.js');
    // Unlike pixi's kinds of object, its filters do not bring what draws them.
    if (hasOwnObjects) await import('./own/filters.js');
    const pixi = new WebGLRenderer();
    // Textures are smoothed when they are painted, so only a game's own drawings gain from multisampling.
    const antialias = hasOwnObjects;
    await pixi.init({ canvas, background: COLORS.void, antialias, skipExtensionImports: true });
    // All renderers on a page share one batch shader, which the first to draw makes for its own limit.
    if (ownsPage && drawsInSoftware(pixi)) pixi.limits.maxBatchableTextures = SOFTWARE_BATCH_TEXTURES;
    return new WorldRenderer(pixi);
  }

  /** Whether the game draws a body with a sprite of its own. */
  readonly isOwn = (origin: Origin): boolean => !!this.#own?.spriteOf(origin);

  /** Undefined before the first frame. */
  get scenery(): Scenery | undefined {
    return this.#scenery;
  }

  /** Call before the first frame. Their textures are freed when the signal aborts. */
  async useSprites(sprites: Sprites, signal: AbortSignal): Promise<void> {
    await (await this.#loadOwn()).load(sprites, signal);
  }

  /** Resolves once a scene's sheets and the images of its map can be drawn. */
  async prepare(scene: Scene): Promise<void> {
    await Promise.all([
      this.#mapArt.load(scene.map),
      scene.sheets && this.#loadOwn().then(({ sheets }) => sheets.prepare(scene)),
    ]);
  }

  /** Has the game's own sprites made anew, so that they remember nothing. */
  clearSprites(): void {
    this.#own?.clear();
  }

  resize({ width, height }: Size, pixelRatio: number): void {
    this.pixi.resize(width, height, pixelRatio);
    this.#drawn = '';
  }

  showEvents(events: readonly SimEvent[], snapshot: Snapshot): void {
    for (const event of events) this.#effects.show(event, snapshot, this.#lastShown ?? snapshot);
  }

  clearEffects(): void {
    this.#effects.clear();
    this.#drawn = '';
  }

  /** `dt` is the seconds by which effects age. */
  draw(moment: Moment, panes: readonly Pane[], dt: number): void {
    const scene = this.#own?.restOf(moment.now.scene) ?? moment.now.scene;
    if (scene.sheets) void this.#loadOwn();
    const art = this.#mapArt.artOf(scene.map);
    if (this.#scenery?.scene !== scene || this.#scenery.art !== art) this.#setScenery(scene, art);
    const renewed = this.#atlas.pageCount > this.#pageLimit;
    if (renewed) this.#renewAtlas();
    this.#lastShown = moment.now;
    this.#costumes.update(scene);
    const wardrobe = { atlas: this.#atlas, costumes: this.#costumes, art, isOwn: this.isOwn };
    const isStageUsed = this.stage.children.length > 0;
    const changed = [
      this.#fixed.update(moment.now, wardrobe),
      this.#cast.update(moment, wardrobe),
      this.#own?.update(moment, this.#cast.groups),
      this.ghost?.update(moment, this.#cast.groups.shadows, wardrobe, this.#own),
      isStageUsed || this.#wasStageUsed,
      this.#effects.advance(dt),
      art?.setTick(moment.now.tick),
      this.#chunks.unfinished,
      this.#planes?.unfinished,
    ].includes(true);
    this.#wasStageUsed = isStageUsed;
    if (renewed) this.#pageLimit = this.#atlas.pageCount + SPARE_PAGES;
    const picture = JSON.stringify(panes.map(({ camera, area }) => [camera.transform, area]));
    if (!changed && picture === this.#drawn) return;
    this.#drawn = picture;
    this.#atlas.flush();

    this.#otherPanes.visible = false;
    this.#dropPanesFrom(panes.length - 1);
    panes.slice(1).forEach((pane, at) => this.#drawOtherPane(pane, at, scene));
    this.#otherPanes.visible = true;
    this.#aimAt(panes[0], scene);
    this.pixi.render(this.#root);
  }

  destroy(): void {
    this.clearSprites();
    void this.#own?.sheets.load({});
    this.stage.removeChildren();
    this.#chunks.destroy();
    this.#planes?.destroy();
    this.#dropPanesFrom(0);
    this.#root.destroy({ children: true });
    this.#backdrop.destroy();
    this.#atlas.destroy();
    this.pixi.destroy();
  }

  #loadOwn(): Promise<OwnSprites> {
    return (this.#ownLoading ??= import('./own/own-sprites.js').then(
      ({ OwnSprites }) => (this.#own = new OwnSprites((error) => this.onFailure?.(error))),
    ));
  }

  #setScenery(scene: Scene, art: MapArt | undefined): void {
    const earlier = this.#scenery;
    const scenery = (this.#scenery = new Scenery(scene, art, earlier, this.mayHaveSigns));
    const changes = earlier ? scenery.changesSince(earlier) : [];
    const style = { unit: unitOf(scene), isPixelArt: art?.images.isPixelArt, animate: art?.animate };
    this.#chunks.setPainting({ ...style, paint: (sheet) => scenery.paintMiddle(sheet) }, changes);
    if (changes.length) this.#drawn = '';
    if (!art || !scenery.planes) {
      this.#planes?.destroy();
      this.#planes = undefined;
      return;
    }
    const planes = (this.#planes ??= art.createPlanesView());
    planes.setPlanes(scenery.planes, style, changes);
    if (planes.behind.parent) return;
    this.#world.addChildAt(planes.behind, 0);
    this.#world.addChild(planes.front, this.stage);
  }

  #drawOtherPane(pane: Pane, at: number, scene: Scene): void {
    const { x, y, width, height } = pane.area;
    const sprite =
      this.#otherPanes.children.at(at) ??
      this.#otherPanes.addChild(new Sprite(RenderTexture.create({ dynamic: true })));
    const target = sprite.texture as RenderTexture;
    target.resize(width, height, this.pixi.resolution);
    this.#aimAt(pane, scene);
    this.pixi.render({ container: this.#root, target });
    sprite.position.set(x, y);
  }

  #dropPanesFrom(at: number): void {
    for (const sprite of this.#otherPanes.children.slice(at))
      sprite.destroy({ texture: true, textureSource: true });
  }

  #aimAt({ camera, area }: Pane, scene: Scene): void {
    const { x, y, scale } = camera.transform;
    this.#world.position.set(x, y);
    this.#world.scale.set(scale);
    const shown = { x: -x / scale, y: -y / scale, width: area.width / scale, height: area.height / scale };
    const { bounds } = scene;
    const view = grow(shown, 1 / scale);
    const density = scale * this.pixi.resolution;
    this.#chunks.show(view, bounds, density);
    this.#planes?.show(view, scene, density);

    const [left, top] = [x + bounds.x * scale, y + bounds.y * scale];
    const [right, bottom] = [left + bounds.width * scale, top + bounds.height * scale];
    const { width, height } = area;
    [
      [0, 0, left, height],
      [0, 0, width, top],
      [right, 0, width - right, height],
      [0, bottom, width, height - bottom],
    ].forEach(([atX, atY, across, down], side) => {
      const curtain = Object.assign(this.#curtains[side], {
        x: atX,
        y: atY,
        visible: across > 0 && down > 0,
      });
      // A negative size would mirror the sprite, and pixi keeps that through every later size.
      if (curtain.visible) curtain.setSize(across, down);
    });
    const hasSky = lookOf(scene).background === 'sky';
    this.#backdrop.root.visible = hasSky;
    // Each pane shows its part of one sky, so that nothing moves when the view splits.
    const { screen } = this.pixi;
    this.#backdrop.root.position.set(-area.x, -area.y);
    if (hasSky) this.#backdrop.update(screen, { x: -left - area.x, y: bottom + area.y - screen.height });
  }

  #renewAtlas(): void {
    this.clearSprites();
    for (const child of this.#actors.removeChildren()) child.destroy({ children: true });
    this.#atlas.destroy();
    this.#atlas = new Atlas();
    this.#fixed = new FixedView();
    this.#cast = new CastView();
    this.#effects = new LazyEffects(this.#atlas, this.#costumes);
    this.#actors.addChild(this.#fixed.root, this.#cast.root, this.#effects.root);
  }
}
