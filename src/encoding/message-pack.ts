import { Decoder, type DecoderOptions } from '@msgpack/msgpack';

/** Of lists and objects within each other. */
export const MAX_DEPTH = 120;

/** The decoder's open lists and objects, which its types keep private. */
type Stack = { length: number } & Record<'pushArrayState' | 'pushMapState', (size: number) => void>;

/**
 * Reads MessagePack from anyone. The library sets memory aside for each list as it opens, at any depth, so a few
 * kilobytes of nested headers could take gigabytes. Every item takes a byte, which bounds what honest headers claim.
 */
export function decodeWarily(bytes: Uint8Array, options?: DecoderOptions): unknown {
  const decoder = new Decoder(options);
  const { stack } = decoder as unknown as { stack: Stack };
  let claimed = 0;
  for (const name of ['pushArrayState', 'pushMapState'] as const) {
    const push = stack[name].bind(stack);
    stack[name] = (size) => {
      if ((claimed += size) > bytes.length || stack.length > MAX_DEPTH)
        throw new RangeError('its lists are too long, or nested too deep');
      push(size);
    };
  }
  return decoder.decode(bytes);
}
