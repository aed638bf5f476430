import { expect, test } from 'vitest';
import { defineRule, findRoute } from '../../src/index.js';
import { drawn, drawnFromSide, notWon, won } from '../support/routes.js';

const isOn = (world, name) => world.touching(world.find('player')[0].id).some((one) => one.name === name);
const openGate = (world) => world.find('gate').forEach(({ id }) => world.remove(id));

test("a rule's state tells two visits to a place apart, and the recording lists the rule", () => {
  const errand = defineRule({
    name: 'errand',
    version: 3,
    start: () => ({ done: false }),
    after(world, state) {
      state.done ||= isOn(world, 'switch');
      if (state.done && world.find('player')[0].x > 400) world.end('won');
    },
  });
  const { result } = won(drawn(['S...P..']), { rules: [errand] });
  expect(result.recording.ownRules).toEqual([{ name: 'errand', version: 3 }]);
});

test('timers, counters and logs do not make every state new', () => {
  const busy = defineRule({
    name: 'busy',
    start: () => ({ ticks: 0, seconds: 0, steps: 0, log: [] }),
    before(world, state, { move }) {
      state.ticks++;
      state.seconds = Math.floor(world.tick / 10);
      if (move?.x) state.steps++;
      if (world.tick % 5 === 0) state.log.push(world.tick);
      world.addScore(1);
    },
  });
  const scene = drawn(['P..#X', '...#.']);
  notWon(scene, { rules: [busy], budget: 60_000 });
});

test('it runs for a gate that a switch opens for a while', () => {
  const timed = defineRule({
    name: 'timed',
    start: () => ({ left: 0 }),
    after(world, state) {
      state.left = isOn(world, 'switch') ? 120 : Math.max(state.left - 1, 0);
      world.place(world.find('gate')[0].id, { x: 416, y: state.left ? -100 : 32 });
    },
  });
  won(drawn(['S...P.GX']), { rules: [timed] });
});

test('it collects every coin for a rule that keeps no state', () => {
  const greedy = { name: 'greedy', after: (world) => void (world.find('coin').length || world.end('won')) };
  const scene = drawnFromSide(['o.......o.', '==.....===', '....o.....', 'o...P....o', '##########']);
  expect(won(scene, { rules: [greedy] }).simulation.score).toBe(5);
});

test('it waits for a gate that opens by the clock', () => {
  const late = { name: 'late', after: (world) => void (world.tick === 600 && openGate(world)) };
  expect(won(drawn(['P.GX']), { rules: [late] }).simulation.tick).toBeGreaterThan(600);
});

test.each([10, 120])('it waits %d s for a gate that counts down, while a light blinks', (seconds) => {
  const gate = defineRule({
    name: 'gate',
    start: () => ({ left: 60 * seconds, isLit: false }),
    before(world, state) {
      state.isLit = world.tick % 60 < 30;
      if (state.left > 0 && --state.left === 0) openGate(world);
    },
  });
  won(drawnFromSide(['P.GX', '####']), { rules: [gate], budget: 100_000 });
});

test('it waits for a gate that opens 20 s after a switch', () => {
  const slow = defineRule({
    name: 'slow',
    start: () => ({ since: 0 }),
    after(world, state) {
      if (state.since || isOn(world, 'switch')) state.since++;
      if (state.since === 1200) openGate(world);
    },
  });
  won(drawn(['S..P.GX']), { rules: [slow], budget: 50_000 });
});

test('it times a danger that comes and goes', () => {
  const laser = {
    name: 'laser',
    after(world) {
      if (world.tick % 120 < 80 && Math.abs(world.find('player')[0].x - 200) < 30) world.end('lost');
    },
  };
  won(drawn(['P.....X']), { rules: [laser] });
});

test('it taps the actions that it is told of', () => {
  const lever = {
    name: 'lever',
    before: (world, _, { actions }) => void (actions?.use && isOn(world, 'switch') && openGate(world)),
  };
  won(drawn(['S.P.GX']), { rules: [lever], actions: ['use'] });
});

test('it catches falling stars', () => {
  const stars = defineRule({
    name: 'stars',
    start: () => ({ missed: 0 }),
    before(world) {
      if (world.tick % 180) return;
      const x = 100 + 600 * world.random();
      world.add({ shape: { type: 'circle', radius: 14 }, x, y: 20, gravityScale: 0.07, tags: ['star'] });
    },
    after(world, state, events) {
      for (const { ids = [] } of events.filter(({ type }) => type === 'collided')) {
        const star = world.find('star').find(({ id }) => ids.includes(id));
        if (!star) continue;
        world.remove(star.id);
        if (ids.includes(1)) world.addScore(1);
        else state.missed++;
      }
      if (world.score >= 5) world.end('won');
      if (state.missed >= 3) world.end('lost');
    },
  });
  won(drawnFromSide([...Array(8).fill('............'), '.....P......', '############']), { rules: [stars] });
});

test('a rule that keeps something outside its state gets an error, and no false recording', () => {
  let calls = 0;
  const leaky = { name: 'leaky', after: (world) => void (++calls === 50 && world.end('won')) };
  expect(() => findRoute(drawn(['P......']), { rules: [leaky] })).toThrow(/outside its state/);
});
