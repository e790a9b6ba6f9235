import type { Material, Texture } from 'three';
import { CUTS_WIDE } from './cutaway';

// Pressing a wall down, rather than clipping it, leaves it a top.
const SINK = `
  int structure = int(part.x);
  float cut = part.x < 0. ? 1e6 : texelFetch(cuts, ivec2(structure % ${CUTS_WIDE}, structure / ${CUTS_WIDE}), 0).r;
  vec3 transformed = position;
  if (part.z > .5) transformed.y = min(position.y, cut + .01 * min(position.y - cut, 3.));
  if (part.y > cut) transformed = vec3(0.);
  vWall = vec4(facade.x, facade.y > 0. ? transformed.y / facade.y : 0., part.x, normal.y > .5 ? 9. : transformed.y);
`;

// Windows fade to their average as they get too small to draw, and a wall darkens toward its foot.
const WINDOWS = `
  vec2 blur = fwidth(vWall.xy) + 1e-4;
  vec2 pane = 1. - smoothstep(-blur, blur, abs(fract(vWall.xy) - vec2(.5, .55)) - vec2(.27, .22));
  float glazed = mix(pane.x * pane.y, .24, smoothstep(.15, .5, max(blur.x, blur.y))) * step(1e-4, vWall.y);
  float luck = fract(sin(dot(vec3(floor(vWall.xy), floor(vWall.z + .5)), vec3(12.9, 78.2, 3.7))) * 437.5);
  vec3 glass = luck > .88 ? vec3(1., .78, .38) : vec3(.07, .13, .21) * (1. + luck);
  diffuseColor.rgb = mix(diffuseColor.rgb, glass, glazed) * mix(.75, 1., smoothstep(0., 2., vWall.w));
`;

// Faint facets, which make speed and distance plain on open ground.
const FACETS = `
  vec2 cell = mat2(.2, .07, -.07, .2) * vGround;
  vec2 within = fract(cell);
  float luck = fract(sin(dot(floor(cell) + .5 * step(within.x, within.y), vec2(12.9, 78.2))) * 437.5);
  float grass = step(1.2 * diffuseColor.r, diffuseColor.g) * step(diffuseColor.b, diffuseColor.r);
  diffuseColor.rgb *= 1. + (luck - .5) * mix(.045, .13, grass);
`;

export function forGround<Kind extends Material>(material: Kind): Kind {
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `varying vec2 vGround;
      ${shader.vertexShader.replace('#include <begin_vertex>', '$&\nvGround = position.xz;')}`;
    shader.fragmentShader = `varying vec2 vGround;
      ${shader.fragmentShader.replace('#include <color_fragment>', `$&${FACETS}`)}`;
  };
  return material;
}

/** Makes a material draw a mesher's structures: sunk by a cutaway, and with their windows. */
export function forCity<Kind extends Material>(material: Kind, cuts: Texture): Kind {
  material.onBeforeCompile = (shader) => {
    shader.uniforms.cuts = { value: cuts };
    shader.vertexShader = `uniform sampler2D cuts; attribute vec3 part; attribute vec2 facade; varying vec4 vWall;
      ${shader.vertexShader.replace('#include <begin_vertex>', SINK)}`;
    shader.fragmentShader = `varying vec4 vWall;
      ${shader.fragmentShader.replace('#include <color_fragment>', `$&${WINDOWS}`)}`;
  };
  return material;
}
