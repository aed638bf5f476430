let lastFramed: { bytes: Uint8Array; frame: Buffer } | undefined;

/** A binary WebSocket frame (RFC 6455, 5.2). A room sends the same bytes to all, so the last frame is kept. */
export function frameOf(bytes: Uint8Array): Buffer {
  if (lastFramed?.bytes === bytes) return lastFramed.frame;
  const { length } = bytes;
  const header = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = 0x82;
  if (header === 2) frame[1] = length;
  else if (header === 4) frame.writeUInt16BE(length, frame.writeUInt8(126, 1));
  else frame.writeBigUInt64BE(BigInt(length), frame.writeUInt8(127, 1));
  frame.set(bytes, header);
  lastFramed = { bytes, frame };
  return frame;
}
