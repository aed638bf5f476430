import { describe, expect, test, vi } from 'vitest';
import { defineRule, inputsOf, replay } from '../../src/index.js';
import { expectAgreement, Network, player, seeded, YARD } from '../support/network.js';
import { crate, ofType, RIGHT, sceneWith } from '../support/play.js';

const slotsIn = ({ match }) => match.simulation.find('player').map(({ slot }) => slot);
const slotsOf = ({ match }) => match.peers.map(({ slot }) => slot);
const STILL = sceneWith([{ kind: 'player', x: 500, y: 500 }]);

async function room(count, { scene = YARD, isBusy = true, ...options } = {}) {
  const network = new Network();
  const peers = [];
  for (let at = 0; at < count; at++) {
    const input = isBusy ? player(at, true) : undefined;
    peers.push(
      await network.join({ scene: at ? undefined : scene, roundTrip: 20 + 30 * at, input, ...options }),
    );
  }
  network.pass(500);
  return { network, peers };
}
const stillRoom = (count, options = {}) => room(count, { scene: STILL, isBusy: false, ...options });

/** A scene with a picture that does not compress. */
function withArt(bytes) {
  const random = seeded(1);
  const noise = Buffer.from(Uint8Array.from({ length: bytes }, () => random() * 256)).toString('base64');
  return sceneWith([crate(100, 100, { image: 'noise' })], {
    images: { noise: `data:image/png;base64,${noise}` },
  });
}

describe('leaving and coming back', () => {
  test('one who leaves is gone from the world, and a newcomer gets the slot', async () => {
    const { network, peers } = await stillRoom(3);
    peers[1].match.leave();
    network.pass(300);
    expect([slotsIn(peers[0]), slotsOf(peers[0])]).toEqual([
      [0, 2],
      [0, 2],
    ]);
    expect(peers[1].match).toMatchObject({ status: 'closed', error: undefined });
    expect(peers[1].match.update(1 / 60)).toEqual([]);
    expect((await network.join()).match.slot).toBe(1);
  });

  test('a reloaded page gets its slot, its player and its rights again', async () => {
    const { network, peers } = await room(3);
    const [opener, guest] = peers;
    const { id } = guest.match.simulation.find('player')[0];
    opener.line.cut(Infinity);
    network.pass(1000);
    expect(guest.match.peers[0]).toMatchObject({ slot: 0, roundTrip: undefined });
    expect((await network.join()).match.slot).toBe(3);
    const back = await network.join({ scene: STILL, token: opener.match.token });
    network.pass(300);
    expect(back.match).toMatchObject({ slot: 0, isOpener: true, scene: guest.match.scene });
    expect(back.match.simulation.find('player')[0].id).toBe(id);
    expectAgreement([back, guest, opener]);
  });

  test('a player who stays away is taken out, and is put back in the same slot', async () => {
    const { network, peers } = await stillRoom(2);
    const statuses = [];
    peers[1].match.on('status', (status) => statuses.push(status));
    peers[1].line.cut(23_000);
    network.pass(22_000);
    expect([slotsIn(peers[0]), slotsOf(peers[0])]).toEqual([[0], [0]]);
    expect((await network.join()).match.slot).toBe(2);
    network.pass(3000);
    expect(statuses).toEqual(['reconnecting', 'syncing', 'playing']);
    expect(slotsIn(peers[1]).sort()).toEqual([0, 1, 2]);
    expectAgreement(peers);
  });

  test('a connection that goes silent is made anew', async () => {
    const { network, peers } = await stillRoom(2);
    peers[1].line.stall(7000);
    network.pass(6000);
    expect(peers[1].match.status).toBe('reconnecting');
    network.pass(3000);
    expect(peers[1].match).toMatchObject({ status: 'playing', slot: 1 });
    expectAgreement(peers);
  });

  test('a second page with the same token takes the slot, and the first is told', async () => {
    const { network, peers } = await stillRoom(2);
    const twin = await network.join({ token: peers[1].match.token });
    network.pass(500);
    expect(twin.match.slot).toBe(1);
    expect(() => peers[1].match.update(0)).toThrow('this player has joined again from another place');
    expect(twin.match.peers[1].roundTrip).toBeDefined();
  });

  test('a hidden tab holds nothing, keeps up, and hands the match over', async () => {
    const { network, peers } = await stillRoom(1, { input: () => ({ move: RIGHT }) });
    const [hidden] = peers;
    hidden.isHidden = true;
    network.pass(20_000);
    const guest = await network.join();
    network.pass(100);
    expect(guest.match.confirmed.tick).toBeGreaterThan(1200);
    expect(guest.match.simulation.find('player')[0].vx).toBe(0);
    hidden.isHidden = false;
    network.pass(500);
    expect(guest.match.simulation.find('player')[0].vx).toBeGreaterThan(0);
    expectAgreement([hidden, guest]);
  });

  test('one who is alone goes on after a cut', async () => {
    const { network, peers } = await room(1);
    const { simulation } = peers[0].match;
    peers[0].line.cut(2000);
    network.pass(4000);
    expect(peers[0].match.status).toBe('playing');
    expect(peers[0].match.simulation).toBe(simulation);
    expectAgreement(peers);
  });

  test('an ending that came during a cut is given afterwards', async () => {
    const rules = [
      defineRule({ name: 'time', before: (world) => void (world.tick === 100 && world.end('won')) }),
    ];
    const { network, peers } = await stillRoom(2, { rules });
    peers[1].line.cut(2000);
    network.pass(4000);
    for (const { events } of peers) expect(ofType(events, 'ended')).toMatchObject([{ outcome: 'won' }]);
  });

  test('a room is forgotten once everyone has left, or has stayed away', async () => {
    const { network, peers } = await stillRoom(2);
    peers[0].match.leave();
    peers[1].line.cut(Infinity);
    network.pass(5000);
    expect(network.relay.has('/room')).toBe(true);
    network.pass(20_000);
    peers[1].match.leave();
    network.pass(1000);
    expect([network.relay.has('/room'), network.clock.timers]).toEqual([false, []]);
  });

  test('joining can be given up', async () => {
    const network = new Network();
    const stop = new AbortController();
    network.clock.after(50, () => stop.abort());
    await expect(network.join({ scene: STILL, roundTrip: 200, signal: stop.signal })).rejects.toThrow(
      'aborted',
    );
  });
});

describe('when the relay restarts', () => {
  test('the match goes on from the peer that had got furthest, with the same slots and opener', async () => {
    const { network, peers } = await room(3);
    peers[0].line.cut(1500);
    network.pass(1000);
    const { tick } = peers[1].match.confirmed;
    network.stopRelay();
    for (const { line } of peers.slice(1)) line.cut(1800);
    network.pass(400);
    network.startRelay();
    network.pass(4000);
    expect(peers.map(({ match }) => [match.slot, match.isOpener, match.status])).toEqual([
      [0, true, 'playing'],
      [1, false, 'playing'],
      [2, false, 'playing'],
    ]);
    expect(peers[0].match.confirmed.tick).toBeGreaterThan(tick + 60);
    expect(slotsIn(peers[0])).toEqual([0, 1, 2]);
    expectAgreement(peers);
  });

  test('an opener who has reloaded meanwhile does not start the match afresh', async () => {
    const { network, peers } = await room(2);
    const [opener, guest] = peers;
    network.stopRelay();
    opener.match.leave();
    guest.line.cut(900);
    network.startRelay();
    const back = await network.join({ scene: STILL, token: opener.match.token });
    network.pass(300);
    expect(back.match).toMatchObject({ slot: 0, isOpener: true, scene: guest.match.scene });
    expectAgreement([back, guest, opener]);
  });

  test('it does not wait for ever for someone who has gone', async () => {
    const { network, peers } = await stillRoom(2);
    network.stopRelay();
    peers[0].match.leave();
    network.startRelay();
    network.pass(4000);
    expect(peers[1].match).toMatchObject({ status: 'playing', slot: 1, isOpener: false });
    network.pass(20_000);
    expect(slotsIn(peers[1])).toEqual([1]);
  });
});

describe('the opener', () => {
  test('restarts and changes the scene for all, also for one who is away', async () => {
    const { network, peers } = await room(3);
    const scenes = peers.map(({ match }) => {
      const seen = [];
      match.on('scene', (scene) => seen.push(scene.bodies.length));
      return seen;
    });
    peers[2].line.cut(800);
    peers[0].match.load();
    network.pass(400);
    expect(peers[1].match.confirmed.tick).toBeLessThan(25);
    peers[0].match.load(STILL);
    network.pass(2000);
    expect(scenes).toEqual([[5, 1], [5, 1], [1]]);
    expect(slotsIn(peers[2])).toEqual([0, 1, 2]);
    expectAgreement(peers);
  });

  test('loses neither a scene nor an edit that it gives while cut off', async () => {
    const { network, peers } = await stillRoom(2);
    const [{ match, line }, guest] = peers;
    line.cut(300);
    network.pass(100);
    match.load(YARD);
    network.pass(1500);
    line.cut(300);
    network.pass(100);
    match.update(0, { remove: [2] });
    network.pass(1500);
    expect(guest.match.simulation.find('prop').map(({ id }) => id)).toEqual([3, 4, 5]);
  });

  test('loads twice in a row, and nobody takes a save of the first for the second', async () => {
    const { network, peers } = await stillRoom(2, { roundTrip: 100 });
    const [opener, guest] = peers;
    opener.match.load(YARD);
    network.pass(110);
    opener.line.tamper = (message) => {
      // The first run's save reaches the relay only after the guest has asked for the second's.
      if (message.type === 'part') {
        opener.line.tamper = undefined;
        opener.match.load(STILL);
        opener.line.stall(300);
      }
      return message;
    };
    network.pass(2000);
    expect(guest.match.scene).toEqual(STILL);
    expectAgreement(peers);
  });

  test('may leave before anyone has its new scene, and the others go on in the old one', async () => {
    const { network, peers } = await room(3);
    peers[0].match.load(STILL);
    peers[0].match.leave();
    network.pass(1500);
    const others = peers.slice(1);
    expect(others.map(({ match }) => match.status)).toEqual(['playing', 'playing']);
    expect(slotsIn(peers[2])).toEqual([1, 2]);
    expectAgreement(others);
  });

  test('edits the running world for all', async () => {
    const { network, peers } = await stillRoom(2);
    peers[0].match.update(0, { add: [crate(900, 900)], settings: { gravity: 500 } });
    network.pass(500);
    const late = await network.join();
    network.pass(100);
    for (const { match } of [peers[1], late])
      expect(match.simulation.find('prop')[0].vy).toBeGreaterThan(100);
    expectAgreement([late, ...peers]);
  });

  test('sends large art in parts, once, while the others play on', async () => {
    const scene = withArt(1_500_000);
    const { network, peers } = await stillRoom(2, { scene });
    const [opener, guest] = peers;
    expect(guest.match.scene.images).toEqual(scene.images);
    const { received } = guest.line;
    opener.match.load();
    network.pass(500);
    guest.line.cut();
    network.pass(1000);
    expect(guest.match.status).toBe('playing');
    expect(guest.line.received - received).toBeLessThan(20_000);
  });

  test('may go in the middle of a handover', async () => {
    const { network, peers } = await stillRoom(2, { scene: withArt(1_500_000) });
    network.clock.after(450, () => peers[0].match.leave());
    const late = await network.join({ roundTrip: 100 });
    expect(late.line.received).toBeGreaterThan(1_700_000);
    expect(late.match.scene).toEqual(peers[1].match.scene);
  });
});

describe('a peer that drifts', () => {
  /** It reads something outside its state, which differs for one peer in one tick. */
  const leaky = (isOff) =>
    defineRule({
      name: 'wind',
      start: () => ({ gusts: 0 }),
      before: (world, state) => void (state.gusts += Number(isOff && world.tick === 99)),
    });

  test.each([
    ['a guest of two', 2, 1],
    ['the opener of three', 3, 0],
  ])('is mended as %s, and the console names the tick and the rule', async (_, count, off) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const network = new Network();
    const peers = [];
    for (let at = 0; at < count; at++)
      peers.push(
        await network.join({
          scene: YARD,
          roundTrip: 80,
          rules: [leaky(at === off)],
          input: player(at, true),
        }),
      );
    network.pass(3000);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/tick 100\b.*the rule "wind"/)]]);
    warn.mockRestore();
    const drifter = peers[off];
    expect(drifter.drifts.splice(0)).toMatchObject([{ tick: 100 }]);
    for (const tick of drifter.hashes.keys()) if (tick >= 100 && tick < 150) drifter.hashes.delete(tick);
    expectAgreement(peers, [leaky(false)]);
    expect(replay(drifter.match.recording(), { rules: [leaky(false)] }).difference).toBeUndefined();
  });
});

describe('a rule that throws', () => {
  const picky = defineRule({
    name: 'picky',
    start: () => ({ held: 0 }),
    before(_, state, { players }) {
      state.held = players[1]?.actions?.hold ? state.held + 1 : 0;
      if (state.held === 5) throw new Error('held too long');
    },
  });

  test('does no harm on a wrong guess, and ends the match once it is confirmed', async () => {
    const { network, peers } = await stillRoom(2, { rules: [picky], roundTrip: 200 });
    const holdFor = (frames) => (peers[1].input = () => ({ actions: { hold: frames-- > 0 } }));
    holdFor(3);
    network.pass(1000);
    expectAgreement(peers, [picky]);
    holdFor(30);
    expect(() => network.pass(1000)).toThrow(/picky.*held too long/);
    const { match } = peers.find((peer) => peer.match.status === 'closed');
    expect(inputsOf(match.recording())).toHaveLength(match.confirmed.tick);
  });
});
