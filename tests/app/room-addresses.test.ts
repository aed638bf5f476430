import { expect, test } from 'vitest';
import { linksOf, parseHash, parseRelay, reachOf, socketOf } from '../../src/app/together/addresses.js';

const HOME = new URL('http://127.0.0.1:4747/?level');
const SITE = new URL('https://example.com/box/?scene=yard');

test('a link leads to where others reach the server, and holds the room alone', () => {
  const room = { room: 'abc' };
  expect(linksOf(room, HOME, [])).toEqual(['http://127.0.0.1:4747/#room=abc']);
  const [link] = linksOf(room, HOME, ['http://192.168.1.5:4747/']);
  expect(link).toBe('http://192.168.1.5:4747/#room=abc');
  expect(socketOf(parseHash(new URL(link).hash), new URL(link))).toBe('ws://192.168.1.5:4747/abc');
});

test('a link from a static site names its relay', () => {
  const [link] = linksOf({ room: 'abc', relay: parseRelay(' relay.example.com/ ', SITE) }, SITE, []);
  expect(socketOf(parseHash(new URL(link).hash), SITE)).toBe('wss://relay.example.com/abc');
});

test.each([
  ['javascript://x', /is like wss:/],
  ['two words', /is like wss:/],
  ['ws://192.168.1.5:4748', /HTTPS/],
])('%s is refused as a relay', (typed, reason) => expect(() => parseRelay(typed, SITE)).toThrow(reason));

test.each([
  ['http://localhost:5173/#room=a', /^Only this computer can open .*--host/],
  ['http://[::1]:5173/#room=a&relay=wss://example.com', /^Only this computer can open/],
  ['https://example.com/#room=a&relay=ws://127.0.0.1:4748', /^Only this computer can reach this relay/],
  ['http://172.20.1.5:4747/#room=a', /same network as 172.20.1.5/],
  ['http://example.com/#room=a&relay=ws://10.0.0.2', /same network as 10.0.0.2/],
  ['https://example.com/#room=a&relay=wss://example.org', /can reach example.com and example.org/],
])('who can reach %s is said plainly', (link, words) => expect(reachOf(link)).toMatch(words));
