import { hostOf, listen, LOOPBACK, type Place, sharedHostsOf } from './listen.js';
import { createRelay } from './relay-sockets.js';

const USUAL_PORT = 4748;

export async function serveRelay({ proxy, ...place }: Place & { proxy?: string }): Promise<void> {
  const bound = await listen(
    {
      upgrade: createRelay(proxy),
      request: (_, response) => void response.end('This is a Flingbox relay.\n'),
    },
    place,
    { usualPort: USUAL_PORT, forOwner: false },
  );
  const shared = sharedHostsOf(bound);
  const isEverywhere = ['0.0.0.0', '::'].includes(bound.address);
  const own = hostOf(isEverywhere ? LOOPBACK : bound.address, bound.port);
  const reach = shared.length
    ? `Others reach it at ${shared.map((host) => `ws://${host}/`).join(' or ')}`
    : 'Only this computer reaches it. With --host 0.0.0.0, others on the network do too.';
  console.log(`The relay is at ws://${own}/\n${reach}\nPress Ctrl+C to stop.`);
}
