import {
  addScene,
  createContactEvents,
  createInterpolator,
  createPlatformer,
  createStepper,
  type PlatformerControls,
  restoreWorld,
  type SavedWorld,
  saveWorld,
  type Scene,
} from 'flingbox/physics';
import { type Body, Circle, World } from 'planck';

const RATE = 120;
const REWIND_SECONDS = 10;

export type Keys = PlatformerControls & { rewind?: boolean };

/** The world is yours, made with your own planck. Flingbox only adds to it. */
export function createGame(scene: Scene) {
  const world = new World();
  const level = addScene(world, scene);
  const { units } = level;
  world.setGravity(units.toMeters(level.gravity));

  const hero = world.createDynamicBody({ position: units.toMeters(level.start), fixedRotation: true });
  hero.createFixture(new Circle(units.toMeters(scene.player.radius)), { density: 2 });
  const runner = createPlatformer(world, units, hero, scene.player);
  const contacts = createContactEvents(world, units);
  const interpolator = createInterpolator(world, units);
  const history: SavedWorld[] = [];
  let keys: Keys = {};
  let share = 0;

  function play(dt: number) {
    // One save holds the world, the lift's place on its path and the hero's jump.
    history.push(saveWorld(world));
    if (history.length > REWIND_SECONDS * RATE) history.shift();
    level.update(dt);
    runner.update(keys, dt);
    world.step(dt);
    for (const event of contacts.take()) {
      if (event.type !== 'entered' || event.body !== hero) continue;
      if (level.about(event.sensor)?.tags.includes('coin')) world.destroyBody(event.sensor);
    }
    if (units.toPixels(hero.getPosition().y) > level.bounds.y + level.bounds.height + 200) {
      hero.setPosition(units.toMeters(level.start));
      hero.setLinearVelocity({ x: 0, y: 0 });
    }
  }

  function rewind() {
    const saved = history.pop();
    if (saved) restoreWorld(world, saved);
  }

  const stepper = createStepper((dt) => (keys.rewind ? rewind() : play(dt)), RATE);

  /** Call once a frame, with the seconds since the last one. */
  function advance(dt: number, held: Keys) {
    keys = held;
    share = stepper.advance(dt);
    // While time runs backwards, so does the way through each step.
    if (keys.rewind) share = history.length ? 1 - share : 0;
  }

  return { world, level, hero, advance, poseOf: (body: Body) => interpolator.poseOf(body, share) };
}
