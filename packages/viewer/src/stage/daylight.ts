import { Color, DirectionalLight, Fog, HemisphereLight, Matrix4, Vector3, type Scene } from 'three';

const HAZE = 0xb7cbdc;
const SHADOW_TEXELS = 2048;
const TO_SUN = new Vector3(-0.5, 0.85, 0.36).normalize();
const FROM_SUN_SPACE = new Matrix4().lookAt(TO_SUN, new Vector3(), new Vector3(0, 1, 0));
const TO_SUN_SPACE = FROM_SUN_SPACE.clone().invert();

/** A warm sun, a cool sky and a haze. Shadows are cast only round what the camera looks at. */
export class Daylight {
  private readonly sun = new DirectionalLight(0xffe6c4, 1.75);
  private readonly fog = new Fog(HAZE);

  constructor(scene: Scene) {
    const { sun } = this;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(SHADOW_TEXELS);
    scene.add(sun, sun.target, new HemisphereLight(0xd3e1ff, 0xc2b4a8, 2.05));
    scene.background = new Color(HAZE);
    scene.fog = this.fog;
  }

  follow(focus: Vector3, distance: number): void {
    const { sun, fog } = this;
    const { camera } = sun.shadow;
    // Whole steps of size and whole texels of travel keep the edges of shadows from crawling.
    const reach = 1.5 ** Math.ceil(Math.log(distance * 1.8 + 15) / Math.log(1.5));
    const texel = (2 * reach) / SHADOW_TEXELS;
    const middle = sun.target.position.copy(focus).applyMatrix4(TO_SUN_SPACE);
    middle.divideScalar(texel).round().multiplyScalar(texel).applyMatrix4(FROM_SUN_SPACE);
    sun.position.copy(middle).addScaledVector(TO_SUN, reach + 200);
    camera.left = camera.bottom = -reach;
    camera.right = camera.top = reach;
    camera.far = 2 * reach + 250;
    camera.updateProjectionMatrix();
    sun.shadow.normalBias = texel * 2;
    sun.shadow.bias = -texel / camera.far;
    fog.near = distance * 1.5 + 40;
    fog.far = distance * 4 + 320;
  }
}
