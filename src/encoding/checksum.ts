/** 32-bit FNV-1a, as 8 hex digits. */
export function checksumOf(data: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < data.length; at++) sum = Math.imul(sum ^ data.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, '0');
}
