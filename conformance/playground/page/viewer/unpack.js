// Reverses `pack.rs`, which describes the format.

/**
 * @param {string} packed
 * @returns {Promise<{header: unknown, arrays: Int32Array[]}>}
 */
export async function unpack(packed) {
  const letters = atob(packed);
  const deflated = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) deflated[at] = letters.charCodeAt(at);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());

  const lengthAt = (/** @type {number} */ at) => new DataView(bytes.buffer).getUint32(at, true);
  let next = 4 + lengthAt(0);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(4, next)));
  const arrays = [];
  while (next < bytes.length) {
    const count = lengthAt(next);
    arrays.push(summed(bytes.subarray(next + 4), count));
    next += 4 + 4 * count;
  }
  return { header, arrays };
}

/**
 * @param {Uint8Array} bytes The lowest byte of every step, then the next, and so on.
 * @param {number} count
 */
function summed(bytes, count) {
  const numbers = new Int32Array(count);
  let sum = 0;
  for (let at = 0; at < count; at++) {
    const low = bytes[at] | (bytes[at + count] << 8);
    const folded = low | (bytes[at + 2 * count] << 16) | (bytes[at + 3 * count] << 24);
    sum = (sum + ((folded >>> 1) ^ -(folded & 1))) | 0;
    numbers[at] = sum;
  }
  return numbers;
}
