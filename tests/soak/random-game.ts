import { defineRule } from '../../src/index.js';
import { ACTS } from '../../src/scene/body.js';
import { JOINT_TYPES } from '../../src/scene/joint.js';
import { sceneWith, slab } from '../support/play.js';

const [WIDTH, HEIGHT] = [900, 600];
const TYPES = ['dynamic', 'dynamic', 'kinematic', 'static', 'platform'];

const placeBy = (dice) => ({ x: dice.between(30, WIDTH - 30), y: dice.between(30, HEIGHT - 60) });

function propBy(dice) {
  const size = () => dice.between(8, 90);
  const type = dice.pick(TYPES);
  const path = {
    points: [placeBy(dice), placeBy(dice)],
    speed: dice.pick([40, 400]),
    loop: dice.chance(0.5),
  };
  return {
    type,
    ...placeBy(dice),
    shape: dice.chance(0.3)
      ? { type: 'circle', radius: size() / 2 }
      : { type: 'box', width: size(), height: size() },
    tags: [dice.pick(['red', 'blue'])],
    sensor: type !== 'platform' && dice.chance(0.3),
    ...(dice.chance(0.6) && { acts: dice.pick(ACTS) }),
    ...(dice.chance(0.1) && { ignores: [dice.pick(['red', 'player'])] }),
    ...(type === 'dynamic' && { upright: dice.chance(0.2), gravityScale: dice.pick([1, 1, 0, -0.5]) }),
    ...(type === 'kinematic' && dice.chance(0.8) && { path }),
  };
}

/** About half of the moves. */
function movesBy(pick) {
  const moves = {
    height: pick([50, 90]),
    acceleration: pick([300, 3000]),
    airJumps: pick([1, 3]),
    wallSlide: 80,
    wallJump: true,
    dash: { distance: pick([60, 600]) },
    maxFall: pick([100, 900]),
    cornerCorrection: 8,
    stomp: true,
    invulnerable: 0.5,
    knockback: pick([200, 2000]),
  };
  return Object.fromEntries(Object.entries(moves).filter(() => pick([true, false])));
}

function characterBy(dice, kind) {
  const ways = { behaviour: dice.pick(['chase', 'patrol', 'still']), shootEvery: dice.pick([0.3, 60]) };
  return { kind, ...placeBy(dice), settings: { ...movesBy(dice.pick), ...(kind === 'enemy' && ways) } };
}

/** A small level with some of everything that a game can use: moves, acts, paths, joints that break, open edges and substeps. */
export function randomGame(dice) {
  const characters = ['player', 'enemy', 'enemy'].map((kind) => characterBy(dice, kind));
  const bodies = [
    ...characters,
    slab(WIDTH / 2, HEIGHT - 10, WIDTH, 20),
    ...Array.from({ length: 20 }, () => propBy(dice)),
  ];
  const loose = bodies.flatMap(({ type }, at) => (type === 'dynamic' ? [at + 1] : []));
  const joints = loose.slice(1, 4).map((b, at) => ({
    id: 100 + at,
    type: dice.pick(JOINT_TYPES),
    a: loose[at],
    b,
    anchorA: { x: bodies[b - 1].x - bodies[loose[at] - 1].x, y: bodies[b - 1].y - bodies[loose[at] - 1].y },
    anchorB: { x: 0, y: 0 },
    breakForce: dice.pick([1e3, 1e5, 1e9]),
  }));
  return sceneWith(bodies, {
    bounds: { x: 0, y: 0, width: WIDTH, height: HEIGHT },
    edges: { [dice.pick(['top', 'left', 'right'])]: 'open' },
    tiles: { size: 60, rows: Array.from({ length: HEIGHT / 60 }, () => '.'.repeat(WIDTH / 60)) },
    gravity: dice.pick([0, 600, 1800]),
    substeps: dice.pick([1, 1, 2, 4]),
    joints,
  });
}

/** A user's rule that does all that a rule may, to any body at any time. */
export const mischief = defineRule({
  name: 'mischief',
  start: () => ({ seen: 0 }),
  before(world) {
    if (world.random() > 0.3) return;
    const pick = (list) => list[Math.floor(world.random() * list.length)];
    const place = { x: world.random() * WIDTH, y: world.random() * HEIGHT };
    const body = pick(world.find(pick(['red', 'blue', 'player', 'enemy'])));
    const id = body?.id ?? 0;
    const kick = { x: place.x - WIDTH / 2, y: place.y - HEIGHT };
    const prop = pick(world.find('prop').filter(({ type }) => type === 'dynamic'))?.id ?? 0;
    const character = pick(world.find(pick(['player', 'enemy'])))?.id ?? 0;
    const joint = world.joint('link');
    pick([
      () =>
        world.add({
          type: pick(TYPES),
          shape: { type: 'circle', radius: 12 },
          ...place,
          tags: ['red'],
          acts: pick(ACTS),
        }),
      () => body?.kind !== 'player' && world.remove(id),
      () => world.place(id, place),
      () => world.setVelocity(id, kick),
      () => world.push(id, kick),
      () => world.hurt(id, 30),
      () => world.heal(id, 100),
      () => world.addScore(world.touching(id).length),
      () => world.addScore(world.query({ ...place, shape: { type: 'circle', radius: 90 } }).length),
      () => world.explode(place, { radius: 200, speed: 900, damage: 20 }),
      () => world.setSpin(prop, kick.x / 20),
      () => world.setAngle(prop, kick.x),
      () => world.setGravityScale(prop, pick([0, 1, -1])),
      () => world.setSensor(prop, pick([true, false])),
      () => world.configure(character, movesBy(pick)),
      () => world.drive(character, { move: world.pathTo(character, place), jump: true, dash: true }),
      () =>
        prop && character && world.addJoint({ name: 'link', type: pick(JOINT_TYPES), a: prop, b: character }),
      () => joint && world.remove(joint.id),
      () => world.setTile(place, pick(['wall', null])),
      () => world.emit('ray', world.raycast(body ?? kick, place)?.id ?? null),
    ])();
  },
  after(_, state, events) {
    state.seen += events.length;
  },
});
