// Draws a world in three calls, however many bodies it has: solids, edges, and what can be seen
// through. Paths, signs and the shapes of a tick take one or two more each.

import { projectionOf, spreadsOf } from "./camera.js";
import { Batch, Program } from "./gl.js";
import { COLOURS, MATERIALS } from "./palette.js";
import { PLACEMENT_FLOATS, placementsOf } from "./scenery.js";
import { MOST_TOUCHES, SHADERS } from "./shaders.js";
import { paintSigns } from "./signs.js";

/** @import { Camera } from "./camera.js" */
/** @import { Uniforms } from "./gl.js" */
/** @import { Scenery } from "./scenery.js" */
/** @import { Shapes } from "./shapes.js" */
/** @import { Frame } from "./sheet.js" */
/** @import { Sign } from "./signs.js" */
/** @import { Vector } from "./vectors.js" */

/**
 * @typedef {object} Picture
 * @property {Camera} camera
 * @property {Frame} frame It says where the movers are.
 * @property {Shapes} shapes
 * @property {number} [tick] The paths are fainter from there on.
 * @property {Vector[]} [hull] The player's corners, near which touched surfaces are lit.
 * @property {boolean} [isSubmerged]
 */

/** The shader finds a body's placement in a texture with so many to a row. */
const BODIES_PER_ROW = 256;
/** How much of a line shows through a wall. */
const HIDDEN_OPACITY = 0.25;
const EDGE_LIFT = 0.002;
const MOST_PIXEL_RATIO = 2;

export class Renderer {
  /** @type {{scenery: Scenery, signs: Sign[], paths: Float32Array} | undefined} */
  #content;
  #device;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} redraw Is called when the picture has been lost or resized.
   */
  constructor(canvas, redraw) {
    const gl = canvas.getContext("webgl2", { alpha: false, powerPreference: "high-performance" });
    if (!gl) throw new Error("This needs WebGL 2, which the browser lacks or has switched off.");
    this.canvas = canvas;
    this.gl = gl;
    this.#device = createDevice(gl);
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.#device = createDevice(gl);
      if (this.#content) this.load(this.#content.scenery, this.#content.signs, this.#content.paths);
      redraw();
    });
    new ResizeObserver(redraw).observe(canvas);
  }

  /**
   * @param {Scenery} scenery
   * @param {Sign[]} signs
   * @param {Float32Array} paths Strokes, as `Shapes` makes them.
   */
  load(scenery, signs, paths = new Float32Array()) {
    const { gl } = this;
    const { batches, textures } = this.#device;
    this.#content = { scenery, signs, paths };
    const { picture, sprites } = paintSigns(signs);
    batches.solids.load(scenery.solids);
    batches.edges.load(scenery.edges);
    batches.veils.load(scenery.veils);
    batches.paths.load(paths);
    batches.signs.load(sprites);
    gl.bindTexture(gl.TEXTURE_2D, textures.signs);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { gl, canvas } = this;
    if (!this.#content || canvas.clientWidth === 0 || gl.isContextLost()) return;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((it) =>
      Math.round(it * ratio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    const uniforms = uniformsOf(picture, this.#content.scenery, canvas);
    this.#place(placementsOf(this.#content.scenery, picture.frame));
    this.#drawWorld(uniforms, picture.camera.isFlat);
    this.#drawShapes(uniforms, picture);
  }

  /** @param {Float32Array} placements */
  #place(placements) {
    const { gl } = this;
    const bodies = placements.length / PLACEMENT_FLOATS;
    const [across, rows] = [Math.min(bodies, BODIES_PER_ROW), Math.ceil(bodies / BODIES_PER_ROW)];
    const texels = new Float32Array(across * rows * PLACEMENT_FLOATS);
    texels.set(placements);
    gl.bindTexture(gl.TEXTURE_2D, this.#device.textures.placements);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, 4 * across, rows, 0, gl.RGBA, gl.FLOAT, texels);
  }

  /**
   * @param {Uniforms} uniforms
   * @param {boolean} isCutOpen Then the inside of a solid is drawn too.
   */
  #drawWorld(uniforms, isCutOpen) {
    const { gl } = this;
    const { programs, batches } = this.#device;
    gl.depthMask(true);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.disable(gl.BLEND);
    if (!isCutOpen) gl.enable(gl.CULL_FACE);
    // Faces give way to the lines that lie on them.
    gl.polygonOffset(1, 2);
    programs.face.use(uniforms);
    batches.solids.draw();
    gl.disable(gl.CULL_FACE);
    gl.depthMask(false);
    gl.polygonOffset(0, 0);
    programs.sky.use(uniforms);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);

    gl.enable(gl.BLEND);
    programs.edge.use({ ...uniforms, nearer: isCutOpen ? 0 : EDGE_LIFT });
    batches.edges.draw();
    programs.face.use(uniforms);
    batches.veils.draw();
  }

  /**
   * @param {Uniforms} uniforms
   * @param {Picture} picture
   */
  #drawShapes(uniforms, { shapes, camera }) {
    const { gl } = this;
    const { programs, batches, textures } = this.#device;
    batches.fills.load(shapes.fills);
    batches.strokes.load(shapes.strokes);
    batches.glows.load(shapes.glows);
    gl.bindTexture(gl.TEXTURE_2D, textures.signs);
    programs.sprite.use(uniforms);
    if (!camera.isFlat) batches.signs.draw();
    batches.glows.draw();
    programs.fill.use(uniforms);
    batches.fills.draw();
    for (const [test, opacity] of [
      [gl.GREATER, HIDDEN_OPACITY],
      [gl.LEQUAL, 1],
    ]) {
      gl.depthFunc(test);
      programs.stroke.use({ ...uniforms, opacity });
      batches.paths.draw();
      batches.strokes.draw();
    }
  }
}

/**
 * All that is lost with the context.
 * @param {WebGL2RenderingContext} gl
 */
function createDevice(gl) {
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.POLYGON_OFFSET_FILL);
  gl.depthFunc(gl.LEQUAL);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  const textures = { signs: gl.createTexture(), placements: gl.createTexture() };
  gl.bindTexture(gl.TEXTURE_2D, textures.placements);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  const compiled = Object.entries(SHADERS).map(([name, sources]) => [
    name,
    new Program(gl, sources),
  ]);
  const [world, stroke, sprite] = [
    [3, 3, 2],
    [3, 3, 4, 2],
    [3, 2, 4, 4],
  ];
  return {
    textures,
    programs: /** @type {Record<keyof SHADERS, Program>} */ (Object.fromEntries(compiled)),
    batches: {
      solids: new Batch(gl, world, gl.TRIANGLES),
      edges: new Batch(gl, world, gl.LINES),
      veils: new Batch(gl, world, gl.TRIANGLES),
      fills: new Batch(gl, [3, 4], gl.TRIANGLES),
      paths: new Batch(gl, stroke, gl.TRIANGLE_STRIP),
      strokes: new Batch(gl, stroke, gl.TRIANGLE_STRIP),
      signs: new Batch(gl, sprite, gl.TRIANGLE_STRIP),
      glows: new Batch(gl, sprite, gl.TRIANGLE_STRIP),
    },
  };
}

/**
 * @param {Picture} picture
 * @param {Scenery} scenery
 * @param {HTMLCanvasElement} canvas
 * @returns {Uniforms}
 */
function uniformsOf({ camera, frame, hull, tick, isSubmerged }, { materials }, canvas) {
  const aspect = canvas.width / canvas.height;
  const [forward, left, up] = camera.axes;
  const normals = frame.events("contact").flatMap(([, , normal]) => normal);
  return {
    projection: projectionOf(camera, aspect),
    eye: camera.place,
    forward,
    left,
    up,
    spreads: spreadsOf(camera, aspect),
    pixels: [canvas.clientWidth, canvas.clientHeight],
    isFlat: camera.isFlat,
    isSubmerged: isSubmerged ?? false,
    cut: camera.cut,
    now: tick ?? 0,
    colours: materials.flatMap((name) => MATERIALS[name]),
    solidMaterial: materials.indexOf("solid"),
    skyMaterial: materials.indexOf("sky"),
    clipMaterial: materials.indexOf("clip"),
    marksHull: hull !== undefined,
    marksGround: frame.isOnGround,
    hullLow: hull?.[0] ?? [0, 0, 0],
    hullHigh: hull?.[1] ?? [0, 0, 0],
    touches: Array.from({ length: 3 * MOST_TOUCHES }, (_, at) => normals[at] ?? 0),
    contactColour: COLOURS.contact.slice(0, 3),
    groundColour: COLOURS.ground.slice(0, 3),
  };
}
