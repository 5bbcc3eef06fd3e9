// The programs of the renderer, in GLSL.

/** How many touched surfaces can be lit at once. */
export const MOST_TOUCHES = 4;

const SHARED_GLSL = `#version 300 es
precision highp float;
uniform mat4 projection;
uniform vec3 eye, forward, left, up;
uniform vec2 spreads, pixels;
uniform bool isFlat, isSubmerged;

vec4 project(vec3 place) { return projection * vec4(place - eye, 1.0); }

vec3 skyColour(vec3 way) {
  if (isFlat) return vec3(0.106, 0.133, 0.188);
  if (isSubmerged) return vec3(0.08, 0.27, 0.45);
  vec3 horizon = vec3(0.70, 0.76, 0.85);
  vec3 above = mix(horizon, vec3(0.16, 0.30, 0.56), pow(max(way.z, 0.0), 0.55));
  return mix(above, vec3(0.20, 0.24, 0.32), smoothstep(0.0, 0.5, -way.z));
}

// How much of the sky's colour lies over a place.
float haze(vec3 place) {
  if (isFlat) return 0.85 * (1.0 - exp(-max(dot(place - eye, forward), 0.0) / 900.0));
  float away = distance(place, eye);
  return isSubmerged ? 1.0 - 0.6 * exp(-away / 700.0) : 1.0 - exp(-away / 11000.0);
}
`;

const WORLD_VERTEX = `
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec2 materialAndBody;
uniform highp sampler2D placements;
// The share of the way to the eye by which a line is lifted off its faces.
uniform float nearer;
out vec3 place, local;
flat out vec3 normal, localNormal;
flat out int material;

void main() {
  int body = int(materialAndBody.y);
  ivec2 first = ivec2(4 * (body % 256), body / 256);
  mat3 axes;
  for (int at = 0; at < 3; at++) axes[at] = texelFetch(placements, first + ivec2(at, 0), 0).xyz;
  vec4 origin = texelFetch(placements, first + ivec2(3, 0), 0);
  local = corner;
  localNormal = facing;
  place = axes * corner + origin.xyz;
  normal = axes * facing;
  material = int(materialAndBody.x);
  gl_Position = origin.w > 0.0 ? project(mix(place, eye, nearer)) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

const FACE_FRAGMENT = `
in vec3 place, local;
flat in vec3 normal, localNormal;
flat in int material;
uniform vec4 colours[16], cut;
uniform int solidMaterial, skyMaterial, clipMaterial;
uniform vec3 hullLow, hullHigh, touches[${MOST_TOUCHES}], contactColour, groundColour;
uniform bool marksHull, marksGround;
out vec4 colour;

const float WALKABLE = 0.7;

// 1 on a line of the grid, which fades where its lines crowd together.
float gridLine(vec2 at, vec2 blur, float spacing) {
  vec2 off = abs(fract(at / spacing + 0.5) - 0.5) * spacing / blur;
  vec2 line = (1.0 - smoothstep(0.25, 1.1, off)) * smoothstep(3.0, 12.0, spacing / blur);
  return max(line.x, line.y);
}

vec3 solidColour() {
  if (normal.z > 0.999) {
    // Floors at different heights differ a little, so that a drop can be seen from above.
    float level = 1.0 - exp(-abs(place.z) / 24.0);
    return mix(vec3(0.40, 0.45, 0.53), vec3(0.72, 0.75, 0.79), level) + 0.04 * sin(place.z / 41.0);
  }
  if (normal.z >= WALKABLE) return vec3(0.62, 0.76, 0.68);
  if (normal.z > 0.05) return vec3(0.62, 0.52, 0.92);
  return normal.z > -WALKABLE ? vec3(0.86, 0.80, 0.72) : vec3(0.62, 0.62, 0.68);
}

vec3 marked(vec3 shade) {
  vec3 outside = max(max(hullLow - place, place - hullHigh), 0.0);
  float isBelow = step(place.z, hullLow.z + 16.0) * step(0.1, normal.z);
  shade *= 1.0 - 0.4 * isBelow * (1.0 - smoothstep(0.0, 3.0, length(outside.xy)));
  float near = 1.0 - smoothstep(10.0, 18.0, length(outside));
  if (marksGround && normal.z >= WALKABLE) {
    shade = mix(shade, groundColour, 0.75 * (1.0 - smoothstep(3.0, 6.0, length(outside))));
  }
  for (int at = 0; at < ${MOST_TOUCHES}; at++) {
    if (dot(touches[at], normal) > 0.999) shade = mix(shade, contactColour, 0.8 * near);
  }
  return shade;
}

void main() {
  vec3 lean = abs(localNormal);
  vec2 at = lean.z >= max(lean.x, lean.y) - 0.01 ? local.xy : lean.x > lean.y ? local.yz : local.xz;
  vec2 blur = max(fwidth(at), 1e-4);
  if (dot(cut.xyz, place) > cut.w) discard;
  vec3 sky = skyColour(normalize(place - eye));
  vec4 own = colours[material];
  if (material == skyMaterial) {
    if (isFlat) discard;
    colour = vec4(sky, 1.0);
    return;
  }
  if (own.a == 1.0 && !gl_FrontFacing) {
    float hatch = step(0.8, fract((gl_FragCoord.x + gl_FragCoord.y) / 9.0));
    colour = vec4(vec3(0.22, 0.26, 0.33) + 0.05 * hatch, 1.0);
    return;
  }
  float grid = max(0.35 * gridLine(at, blur, 16.0), gridLine(at, blur, 64.0));
  if (own.a < 1.0) {
    float reach = material == clipMaterial ? 1.0 - smoothstep(64.0, 400.0, distance(place, eye)) : 1.0;
    colour = vec4(mix(own.rgb + 0.15 * grid, sky, haze(place)), reach * (own.a + 0.12 * grid));
    return;
  }
  vec3 shade = material == solidMaterial ? solidColour() : own.rgb;
  vec2 square = floor(at / 256.0);
  float checker = mod(square.x + square.y, 2.0) * smoothstep(4.0, 16.0, 256.0 / max(blur.x, blur.y));
  shade *= 0.70 + 0.22 * dot(normal, vec3(-0.55, -0.35, 0.76)) + 0.10 * normal.z;
  shade *= (1.0 - 0.2 * grid) * (1.0 + 0.06 * checker);
  if (marksHull) shade = marked(shade);
  colour = vec4(mix(shade, sky, haze(place)), 1.0);
}`;

const EDGE_FRAGMENT = `
in vec3 place, local;
flat in vec3 normal, localNormal;
flat in int material;
uniform vec4 cut;
out vec4 colour;

void main() {
  if (dot(cut.xyz, place) > cut.w) discard;
  float fade = isFlat ? 1.0 - haze(place) : exp(-distance(place, eye) / 3000.0);
  colour = vec4(0.07, 0.09, 0.14, 0.7 * fade);
}`;

const SKY_VERTEX = `
out vec3 way;

void main() {
  vec2 at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  way = forward - left * at.x * spreads.x + up * at.y * spreads.y;
  gl_Position = vec4(at, 1.0, 1.0);
}`;

const SKY_FRAGMENT = `
in vec3 way;
out vec4 colour;

void main() { colour = vec4(skyColour(normalize(way)), 1.0); }`;

// Each instance is a line of some width in pixels.
const STROKE_VERTEX = `
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec2 widthAndTick;
uniform float opacity, now;
out vec4 tint;

// An end behind the camera is moved along the line to the near plane.
vec4 inView(vec4 end, vec4 other) {
  float depth = end.z + end.w;
  return depth >= 0.0 ? end : mix(end, other, depth / (depth - other.z - other.w));
}

void main() {
  vec4 first = project(from), second = project(to);
  bool isHidden = first.z < -first.w && second.z < -second.w;
  vec4 a = inView(first, second), b = inView(second, first);
  vec2 along = normalize((b.xy / b.w - a.xy / a.w) * pixels + 1e-6);
  vec2 aside = vec2(-along.y, along.x) * (float(gl_VertexID & 1) * 2.0 - 1.0);
  gl_Position = gl_VertexID < 2 ? a : b;
  gl_Position.xy += aside * widthAndTick.x / pixels * gl_Position.w;
  if (isHidden) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  // A path is faint where it is yet to be taken, and fainter far from the present tick.
  float tick = widthAndTick.y;
  float fade = (tick > now ? 0.55 : 1.0) * (1.0 - 0.8 * smoothstep(80.0, 400.0, abs(tick - now)));
  tint = vec4(paint.rgb, paint.a * opacity * (tick > 0.0 ? fade : 1.0));
}`;

const FILL_VERTEX = `
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 paint;
out vec4 tint;

void main() {
  gl_Position = project(corner);
  tint = paint;
}`;

const TINT_FRAGMENT = `
in vec4 tint;
out vec4 colour;

void main() { colour = tint; }`;

// Each instance is a part of the picture of signs, which faces the camera. Without one it is a glow.
const SPRITE_VERTEX = `
layout(location = 0) in vec3 middle;
layout(location = 1) in vec2 halfSize;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 part;
out vec4 tint;
out vec2 offset, texel;
flat out int isGlow;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  offset = corner * 2.0 - 1.0;
  texel = part.xy + vec2(corner.x, 1.0 - corner.y) * part.zw;
  isGlow = int(part.z == 0.0);
  vec3 upward = isGlow == 1 ? up : vec3(0.0, 0.0, 1.0);
  vec3 place = middle - left * offset.x * halfSize.x + upward * offset.y * halfSize.y;
  float away = distance(middle, eye);
  // A glow is drawn at its near side, or the floor that it lies on would cut it in half.
  float nearer = isGlow == 1 && !isFlat ? min(halfSize.x / away, 0.7) : 0.0;
  gl_Position = project(mix(place, eye, nearer));
  // Neither may blind the player, and a sign is gone before it is too small to read.
  float ofSign = smoothstep(96.0, 256.0, away) * (1.0 - smoothstep(80.0, 110.0, away / halfSize.y));
  float glow = isFlat ? 1.0 : 0.25 + 0.75 * smoothstep(0.5, 3.0, away / halfSize.x);
  tint = vec4(paint.rgb, paint.a * (isGlow == 1 ? glow : ofSign));
}`;

const SPRITE_FRAGMENT = `
in vec4 tint;
in vec2 offset, texel;
flat in int isGlow;
uniform sampler2D picture;
out vec4 colour;

void main() {
  vec4 painted = texture(picture, texel);
  float glow = 1.0 - smoothstep(0.0, 1.0, length(offset));
  colour = isGlow == 1 ? vec4(tint.rgb + 0.5 * glow * glow, tint.a * min(2.0 * glow, 1.0)) : painted * tint;
}`;

/** @type {(vertex: string, fragment: string) => string[]} */
const sourcesOf = (vertex, fragment) => [SHARED_GLSL + vertex, SHARED_GLSL + fragment];

export const SHADERS = {
  sky: sourcesOf(SKY_VERTEX, SKY_FRAGMENT),
  face: sourcesOf(WORLD_VERTEX, FACE_FRAGMENT),
  edge: sourcesOf(WORLD_VERTEX, EDGE_FRAGMENT),
  stroke: sourcesOf(STROKE_VERTEX, TINT_FRAGMENT),
  fill: sourcesOf(FILL_VERTEX, TINT_FRAGMENT),
  sprite: sourcesOf(SPRITE_VERTEX, SPRITE_FRAGMENT),
};
