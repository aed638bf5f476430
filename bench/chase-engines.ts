// Enemies of radius 22 head for a player that walks in a wide circle, on open ground.
import Matter from 'matter-js';
import { Circle, World } from 'planck';
import { loadSubject } from './load-subject.js';
import type { Timeline } from './subject.js';

type Engine = { step(): unknown };

const [SIZE, SPEED, RANGE] = [12_000, 90, 60];
const START = { x: SIZE / 2, y: SIZE / 2 };

/** On a sunflower spiral, about 75 px apart. */
function placesOf(count: number): { x: number; y: number }[] {
  return Array.from({ length: count }, (_, at) => {
    const [radius, angle] = [42 * Math.sqrt(at + 30), at * 2.399963];
    return { x: START.x + radius * Math.cos(angle), y: START.y + radius * Math.sin(angle) };
  });
}

const moveAt = (tick: number) => ({ x: Math.cos(tick / 60), y: Math.sin(tick / 60) });

function chase(dx: number, dy: number, scale: number): { x: number; y: number } {
  const share =
    Math.abs(dx) < RANGE && Math.abs(dy) < RANGE ? 0 : (SPEED * scale) / Math.sqrt(dx * dx + dy * dy);
  return { x: dx * share, y: dy * share };
}

export async function flingbox(count: number): Promise<Engine & { timeline: Timeline }> {
  const { createScene, emptyTape, Timeline } = await loadSubject();
  const enemies = placesOf(count).map((place, at) => ({ id: at + 2, kind: 'enemy' as const, ...place }));
  const bounds = { x: 0, y: 0, width: SIZE, height: SIZE };
  const timeline = new Timeline(
    emptyTape(
      createScene({ bounds, peaceful: true, bodies: [{ id: 1, kind: 'player', ...START }, ...enemies] }),
    ),
  );
  return { timeline, step: () => timeline.forward(() => ({ move: moveAt(timeline.cursor) })) };
}

/** Each step rewinds a tick and resumes from there, which restores the last save and plays on from it. */
export async function resuming(count: number): Promise<Engine> {
  const { timeline, step } = await flingbox(count);
  while (timeline.cursor < 600) step();
  return {
    step() {
      timeline.seek(timeline.cursor - 1);
      timeline.takeOver();
      step();
    },
  };
}

export function plainPlanck(count: number): Engine {
  const world = new World();
  const [player, ...enemies] = [START, ...placesOf(count)].map(({ x, y }) => {
    const body = world.createDynamicBody({ position: { x: x / 30, y: y / 30 }, fixedRotation: true });
    body.createFixture(new Circle(22 / 30), { density: 1, friction: 0 });
    return body;
  });
  let tick = 0;
  const step = () => {
    const [move, goal] = [moveAt(tick++), player.getPosition()];
    player.setLinearVelocity({ x: move.x * 8, y: move.y * 8 });
    for (const enemy of enemies)
      enemy.setLinearVelocity(
        chase((goal.x - enemy.getPosition().x) * 30, (goal.y - enemy.getPosition().y) * 30, 1 / 30),
      );
    world.step(1 / 60);
  };
  return { step };
}

export function matter(count: number): Engine {
  const engine = Matter.Engine.create({ gravity: { y: 0 } });
  const [player, ...enemies] = [START, ...placesOf(count)].map(({ x, y }) =>
    Matter.Bodies.circle(x, y, 22, { friction: 0, frictionAir: 0, inertia: Infinity }),
  );
  Matter.Composite.add(engine.world, [player, ...enemies]);
  let tick = 0;
  const step = () => {
    const move = moveAt(tick++);
    Matter.Body.setVelocity(player, { x: move.x * 4, y: move.y * 4 });
    for (const enemy of enemies)
      Matter.Body.setVelocity(
        enemy,
        chase(player.position.x - enemy.position.x, player.position.y - enemy.position.y, 1 / 60),
      );
    Matter.Engine.update(engine, 1000 / 60);
  };
  return { step };
}
