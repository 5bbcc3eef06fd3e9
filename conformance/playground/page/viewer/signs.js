// Words that stand in the world.

/** @typedef {{text: string, place: number[], height: number}} Sign */

/** The picture's side, and the height of each row of it, in pixels. */
const [PICTURE_SIDE, ROW_HEIGHT] = [1024, 96];
const SIGN_FONT = "700 64px system-ui, sans-serif";
const SIGN_PADDING = 24;

/**
 * One picture of all the signs, and the floats of a sprite for each.
 * @param {Sign[]} signs
 */
export function paintSigns(signs) {
  const picture = document.createElement("canvas");
  picture.width = picture.height = signs.length > 0 ? PICTURE_SIDE : 1;
  const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  Object.assign(pen, { font: SIGN_FONT, textAlign: "center", textBaseline: "middle" });
  const sprites = [];
  let [x, y] = [0, 0];
  for (const { text, place, height } of signs) {
    const width = pen.measureText(text).width + 2 * SIGN_PADDING;
    if (x + width > PICTURE_SIDE) [x, y] = [0, y + ROW_HEIGHT];
    pen.fillStyle = "rgb(16 21 31 / 0.82)";
    pen.beginPath();
    pen.roundRect(x + 4, y + 4, width - 8, ROW_HEIGHT - 8, 16);
    pen.fill();
    pen.fillStyle = "white";
    pen.fillText(text, x + width / 2, y + ROW_HEIGHT / 2 + 3);
    const middle = [place[0], place[1], place[2] + height / 2];
    const part = [x, y, width, ROW_HEIGHT].map((pixels) => pixels / PICTURE_SIDE);
    sprites.push(...middle, (height * width) / ROW_HEIGHT / 2, height / 2, 1, 1, 1, 1, ...part);
    x += width;
  }
  return { picture, sprites: new Float32Array(sprites) };
}
