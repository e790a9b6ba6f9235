import RAPIER, {
  type Collider,
  type KinematicCharacterController,
  type RigidBody,
  type World,
} from '@dimforge/rapier3d-compat';
import type { Pose, WantedWalk } from '@foi/sim';

/** Metres. With the controller's gap, it is as wide as the person that paths are planned for. */
const RADIUS = 0.27;
const GAP = 0.02;
const HALF_HEIGHT = 0.85;
const MIDDLE = HALF_HEIGHT + GAP;
/** m/s². */
const ACCELERATION = 20;

/** A capsule that Rapier's character controller moves. */
export class Walker {
  readonly body: RigidBody;
  readonly collider: Collider;
  private readonly controller: KinematicCharacterController;
  private readonly velocity = { x: 0, y: 0, z: 0 };
  private heading: number;

  constructor(
    private readonly physics: World,
    { x, y = 0, z, heading }: Pose,
  ) {
    this.heading = heading;
    this.body = physics.createRigidBody(
      RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(x, y + MIDDLE, z),
    );
    // A kinematic body would stop a car dead, so its contacts are reported and not solved.
    const capsule = RAPIER.ColliderDesc.capsule(HALF_HEIGHT - RADIUS, RADIUS).setSolverGroups(0);
    this.collider = physics.createCollider(capsule, this.body);
    this.controller = physics.createCharacterController(GAP);
    this.controller.setMaxSlopeClimbAngle(Math.PI / 3);
    this.controller.enableSnapToGround(0.3);
  }

  /** One who `climbs` is not stopped by cars. */
  walk({ vx, vz, heading }: WantedWalk, climbs: boolean): void {
    const { velocity, controller, physics } = this;
    const seconds = physics.timestep;
    const share = Math.min(
      (ACCELERATION * seconds) / (Math.hypot(vx - velocity.x, vz - velocity.z) + 1e-9),
      1,
    );
    velocity.x += (vx - velocity.x) * share;
    velocity.z += (vz - velocity.z) * share;
    velocity.y = (controller.computedGrounded() ? 0 : velocity.y) + physics.gravity.y * seconds;
    this.heading = heading;

    const stride = { x: velocity.x * seconds, y: velocity.y * seconds, z: velocity.z * seconds };
    // Capsules cannot ease each other aside, and would jam on a stair. foi steers people apart.
    const flags = climbs ? RAPIER.QueryFilterFlags.ONLY_FIXED : RAPIER.QueryFilterFlags.EXCLUDE_KINEMATIC;
    controller.computeColliderMovement(this.collider, stride, flags, undefined, this.obstacles());
    const [at, moved] = [this.body.translation(), controller.computedMovement()];
    this.body.setNextKinematicTranslation({ x: at.x + moved.x, y: at.y + moved.y, z: at.z + moved.z });
  }

  pose(): Required<Pose> {
    const { x, y, z } = this.body.translation();
    const { x: vx, y: vy, z: vz } = this.body.linvel();
    return { x, y: y - MIDDLE, z, heading: this.heading, vx, vy, vz };
  }

  remove(): void {
    this.physics.removeCharacterController(this.controller);
    this.physics.removeRigidBody(this.body);
  }

  /** Leaves out the bodies that it is inside, such as the car that it has just left, or it could not move. */
  private obstacles(): ((other: Collider) => boolean) | undefined {
    const { collider, body } = this;
    const inside = new Set<number>();
    const note = ({ handle }: Collider): boolean => !!inside.add(handle);
    const flags = RAPIER.QueryFilterFlags.EXCLUDE_FIXED;
    this.physics.intersectionsWithShape(
      body.translation(),
      body.rotation(),
      collider.shape,
      note,
      flags,
      undefined,
      collider,
    );
    return inside.size > 0 ? ({ handle }) => !inside.has(handle) : undefined;
  }
}
