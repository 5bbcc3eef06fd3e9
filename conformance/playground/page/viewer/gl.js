// Programs and buffers of WebGL 2.

/** @typedef {Record<string, number | boolean | number[]>} Uniforms */

export class Program {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {string[]} sources Of the vertex and the fragment shader.
   */
  constructor(gl, sources) {
    this.gl = gl;
    this.program = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((kind, at) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, sources[at]);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
      return shader;
    });
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) {
      const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
      throw new Error([gl.getProgramInfoLog(this.program), ...logs].join("\n"));
    }
    const length = gl.getProgramParameter(this.program, gl.ACTIVE_UNIFORMS);
    this.uniforms = Array.from({ length }, (_, at) => {
      const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(this.program, at));
      const location = gl.getUniformLocation(this.program, name);
      return { name: name.replace("[0]", ""), type, location };
    });
  }

  /** @param {Uniforms} values It takes those that it has. */
  use(values) {
    const { gl } = this;
    gl.useProgram(this.program);
    for (const { name, type, location } of this.uniforms) {
      const value = values[name] ?? 0;
      if (!Array.isArray(value)) {
        if (type === gl.FLOAT) gl.uniform1f(location, Number(value));
        else gl.uniform1i(location, Number(value));
      } else if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, value);
      else if (type === gl.FLOAT_VEC4) gl.uniform4fv(location, value);
      else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, value);
      else gl.uniform2fv(location, value);
    }
  }
}

/** Vertices, or instances of a quadrilateral, that are drawn in one call. */
export class Batch {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {number[]} layout The floats in each attribute.
   * @param {number} primitive `TRIANGLES` or `LINES`, or `TRIANGLE_STRIP` for instances.
   */
  constructor(gl, layout, primitive) {
    this.gl = gl;
    this.primitive = primitive;
    this.floats = layout.reduce((sum, floats) => sum + floats);
    this.count = 0;
    this.array = gl.createVertexArray();
    this.buffer = gl.createBuffer();
    gl.bindVertexArray(this.array);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    let before = 0;
    layout.forEach((floats, at) => {
      gl.enableVertexAttribArray(at);
      gl.vertexAttribPointer(at, floats, gl.FLOAT, false, 4 * this.floats, 4 * before);
      gl.vertexAttribDivisor(at, Number(primitive === gl.TRIANGLE_STRIP));
      before += floats;
    });
  }

  /** @param {Float32Array | number[]} floats */
  load(floats) {
    const { gl } = this;
    const isLasting = floats instanceof Float32Array;
    this.count = floats.length / this.floats;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    if (isLasting) gl.bufferData(gl.ARRAY_BUFFER, floats, gl.STATIC_DRAW);
    else gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(floats), gl.STREAM_DRAW);
  }

  draw() {
    const { gl, primitive, count } = this;
    if (count === 0) return;
    gl.bindVertexArray(this.array);
    if (primitive === gl.TRIANGLE_STRIP) gl.drawArraysInstanced(primitive, 0, 4, count);
    else gl.drawArrays(primitive, 0, count);
  }
}
