import { describe, expect, test } from 'vitest';
import { defineRule, inputsOf, replay } from '../../src/index.js';
import { expectAgreement, FRAME, Network, player, seeded, YARD } from '../support/network.js';
import { builtIn, crate, ofType, RIGHT, sceneWith } from '../support/play.js';

const playerIn = ({ simulation }, slot) => simulation.find('player').find((one) => one.slot === slot);

describe('every confirmed hash is that of a straight replay', () => {
  test.each([2, 3, 5, 8])('with %i peers, and delay, jitter, stalls, cuts and hidden tabs', async (count) => {
    const network = new Network(count);
    const random = seeded(100 + count);
    const peers = [];
    for (let at = 0; at < count; at++) {
      const roundTrip = [300, 0][at] ?? random() * 300;
      const frame = [FRAME, 1000 / 144, 1000 / 30][at % 3];
      peers.push(await network.join({ scene: YARD, roundTrip, jitter: random() * 40, frame }));
    }
    peers.forEach((peer, at) => (peer.input = player(at, count > 3)));
    for (let round = 0; round < 4; round++) {
      const peer = peers[Math.floor(random() * count)];
      if (round % 3 === 0) peer.line.stall(random() * 1500);
      else if (round % 3 === 1) peer.line.cut(random() * 1000);
      else peer.isHidden = true;
      network.pass(600);
      peer.isHidden = false;
    }
    network.pass(1000);
    for (const peer of peers) peer.input = undefined;
    network.pass(1500);
    expect(peers.map(({ match }) => [match.slot, match.status])).toEqual(
      peers.map((_, at) => [at, 'playing']),
    );
    const { simulation, events } = expectAgreement(peers);
    expect(simulation.find('player')).toHaveLength(count);
    expect(ofType(events, 'shot').length).toBeGreaterThan(0);
  });

  test.each(['arena.json', 'platformer.tmx'])('in %s, which one joins late', async (file) => {
    const network = new Network();
    const first = await network.join({ scene: await builtIn(file), roundTrip: 40, input: player(1, true) });
    network.pass(1500);
    const second = await network.join({ roundTrip: 80, input: player(2, true) });
    network.pass(1500);
    expect(second.match.scene).toEqual(first.match.scene);
    expectAgreement([first, second]);
  });
});

describe('what has failed elsewhere', () => {
  test('three peers under delay do not drift', async () => {
    const network = new Network();
    const peers = [];
    for (const roundTrip of [120, 200, 280])
      peers.push(await network.join({ scene: YARD, roundTrip, jitter: 30, input: player(roundTrip) }));
    network.pass(2500);
    expectAgreement(peers);
  });

  test('one stall holds up nobody else, and its player lets go after a second', async () => {
    const network = new Network();
    const scene = sceneWith([{ kind: 'player', x: 100, y: 100 }]);
    const stalled = await network.join({ scene, roundTrip: 50, input: () => ({ move: { x: 0, y: 1 } }) });
    const other = await network.join({ roundTrip: 50 });
    network.pass(1000);
    const from = other.match.confirmed.tick;
    stalled.line.stall(3000);
    const ticks = [];
    other.onFrame = () => ticks.push(other.match.simulation.tick);
    network.pass(2900);
    expect(ticks.at(-1) - ticks[0]).toBeCloseTo(ticks.length - 1, -0.5);
    const moving = inputsOf(other.match.recording())
      .slice(from)
      .filter(({ players }) => players[0]?.move);
    expect(moving.length).toBeGreaterThan(40);
    expect(moving.length).toBeLessThan(70);
    network.pass(1500);
    expect(playerIn(other.match, 0).vy).toBeGreaterThan(0);
    expectAgreement([stalled, other]);
  });

  test('a third player joins late, from a peer that did not open the room, and has the whole recording', async () => {
    const network = new Network();
    const first = await network.join({ scene: YARD, input: player(1, true) });
    const second = await network.join({ input: player(2, true) });
    network.pass(2000);
    first.match.leave();
    network.pass(1000);
    const third = await network.join({ roundTrip: 100, input: player(3, true) });
    network.pass(1000);
    expect(third.match.isOpener).toBe(false);
    expect(replay(third.match.recording()).simulation.hash()).toBe(third.match.confirmed.hash);
    expectAgreement([third, second, first]);
  });
});

describe('with a round trip of 100 ms', () => {
  async function pair(scene, options = {}) {
    const network = new Network();
    const first = await network.join({ scene, roundTrip: 100, jitter: 4, ...options });
    const second = await network.join({ roundTrip: 100, jitter: 4, ...options });
    network.pass(2000);
    return { network, first, second };
  }
  const OPEN = sceneWith([{ kind: 'player', x: 500, y: 500 }, crate(1000, 1000)]);

  test('one’s own input shows within 2 ticks, and is never corrected', async () => {
    const { network, second } = await pair(OPEN);
    const { match } = second;
    const from = match.simulation.tick;
    const moved = [];
    second.input = () => ({ move: RIGHT });
    second.onFrame = () => {
      if (playerIn(match, 1).vx > 0) moved.push(match.simulation.tick);
      expect(match.corrections).toEqual([]);
    };
    network.pass(1000);
    expect(moved[0] - from).toBeLessThanOrEqual(2);
  });

  test('a correction is how far the other player’s place has jumped', async () => {
    const { network, first, second } = await pair(OPEN);
    const start = playerIn(first.match, 1);
    second.input = () => ({ move: RIGHT });
    let seen;
    first.onFrame = () =>
      (seen ??= first.match.corrections[0] && { ...first.match.corrections[0], ...first.match.moment });
    network.pass(500);
    const { simulation } = replay(first.match.recording(), {
      onTick: (sim) => sim.tick === seen.before.tick && (seen.truth = playerIn({ simulation: sim }, 1).x),
    });
    expect(simulation.tick).toBeGreaterThan(seen.now.tick);
    expect(seen).toMatchObject({ id: start.id, y: 0 });
    expect(seen.x).toBeGreaterThan(1);
    expect(seen.x).toBeCloseTo(seen.truth - start.x, 2);
  });

  test('the picture’s time goes evenly on a screen of 144 Hz', async () => {
    const { network, second } = await pair(OPEN, { frame: 1000 / 144 });
    const times = [];
    second.onFrame = () => times.push(second.match.moment.before.tick + second.match.alpha);
    network.pass(2000);
    for (let at = 1; at < times.length; at++)
      expect((times[at] - times[at - 1]) / (60 / 144)).toBeCloseTo(1, 0.6);
  });

  test('each of one’s own shots is given once, however often its tick is run', async () => {
    const { network, first, second } = await pair(OPEN);
    first.input = () => ({ fire: true, aim: { x: 0, y: 0 } });
    second.input = ({ simulation }) => ({ aim: { x: simulation.tick, y: 4000 } });
    network.pass(2000);
    first.input = undefined;
    network.pass(500);
    const shots = ofType(replay(first.match.recording()).events, 'shot').length;
    expect(shots).toBeGreaterThan(5);
    expect(ofType(first.events, 'shot')).toHaveLength(shots);
  });

  test('an ending that was only predicted never shows, and a true one shows once', async () => {
    const holdToWin = defineRule({
      name: 'hold to win',
      start: () => ({ held: 0 }),
      before(world, state, { players }) {
        state.held = players[1]?.actions?.hold ? state.held + 1 : 0;
        if (state.held === 30) world.end('won');
      },
    });
    const { network, first, second } = await pair(OPEN, { rules: [holdToWin] });
    let wasPredicted = false;
    first.onFrame = () => (wasPredicted ||= !!first.match.simulation.outcome);
    for (const [frames, outcome] of [
      [27, undefined],
      [40, 'won'],
    ]) {
      second.input = () => ({ actions: { hold: true } });
      network.pass(frames * FRAME);
      second.input = undefined;
      network.pass(500);
      expect(wasPredicted).toBe(true);
      expect(first.match.outcome).toBe(outcome);
      expect(ofType(first.events, 'ended')).toHaveLength(outcome ? 1 : 0);
    }
  });

  test('dragging, aiming and pointing takes under 3 KB a second, and standing still next to nothing', async () => {
    const { network, first, second } = await pair(OPEN);
    const rateOver = (seconds) => {
      const before = second.line.sent;
      network.pass(seconds * 1000);
      return (second.line.sent - before) / seconds;
    };
    expect(rateOver(1)).toBeLessThan(150);
    second.input = (match) => {
      const turn = match.simulation.tick / 20;
      const at = (match.pointer = { x: 1000 + 15 * Math.sin(turn), y: 1000 + 15 * Math.cos(turn) });
      return { move: RIGHT, aim: at, grabs: [{ id: 1, ...at }] };
    };
    // A WebSocket adds 6 bytes to each of some 35 messages a second.
    expect(rateOver(2) + 6 * 35).toBeLessThan(3000);
    expect(ofType(first.events, 'grabbed')).toMatchObject([{ slot: 1 }]);
  });

  test('everyone sees the names, the delays and the pointers', async () => {
    const { network, first, second } = await pair(OPEN, { name: '<b>Ann</b>' });
    second.match.pointer = { x: 12.5, y: -40 };
    network.pass(300);
    expect(first.match.peers).toEqual([
      {
        slot: 0,
        name: '<b>Ann</b>',
        isOpener: true,
        roundTrip: expect.closeTo(0.104, 2),
        pointer: undefined,
      },
      {
        slot: 1,
        name: '<b>Ann</b>',
        isOpener: false,
        roundTrip: expect.closeTo(0.104, 2),
        pointer: { x: 12.5, y: -40 },
      },
    ]);
    second.match.pointer = undefined;
    network.pass(300);
    expect(first.match.peers[1].pointer).toBeUndefined();
  });

  test.each([
    ['between two ticks', 1000 / 240, 0],
    ['in a stall', FRAME, 400],
  ])('taps and launches %s are not lost', async (_, frame, stall) => {
    const { network, first, second } = await pair(OPEN, { frame });
    const script = [
      { actions: { tap: true } },
      {},
      {},
      {},
      { launch: [{ entity: 2, vx: 90, vy: 0 }] },
      {},
      {},
      {},
    ];
    const inputs = [...script, ...script];
    second.line.stall(stall);
    second.input = () => inputs.shift();
    network.pass(1500);
    const own = inputsOf(first.match.recording()).map(({ players }) => players[1] ?? {});
    expect(own.filter(({ actions }, at) => actions && !own[at - 1].actions)).toHaveLength(2);
    expect(own.filter(({ launch }) => launch)).toHaveLength(2);
  });

  test('an input that is a function is asked once a tick', async () => {
    const { network, second } = await pair(OPEN, { frame: 1000 / 240 });
    let asked = 0;
    second.input = () => () => (asked++, {});
    network.pass(1000);
    expect(asked).toBeCloseTo(60, -0.7);
  });
});
