import RAPIER, {
  type Collider,
  type DynamicRayCastVehicleController,
  type RigidBody,
  type World,
} from '@dimforge/rapier3d-compat';
import type { CarModel, Pose, WantedDrive } from '@foi/sim';
import { turnedTo } from './level';

/** Metres. */
const WHEEL_RADIUS = 0.33;
const SPRING_LENGTH = 0.25;
const CLEARANCE = 0.25;
/** For each kilogram of the car. */
const STIFFNESS = 40;
const GRAVITY = 9.81;
/** The height of the axles' mounts, and so of the body's origin, with the springs settled. */
const RIDE_HEIGHT = WHEEL_RADIUS + SPRING_LENGTH - GRAVITY / (4 * STIFFNESS);
/** Radians a second. */
const STEERING_RATE = 3;
const AIR_DRAG = 0.03;

/** A rigid body on four of Rapier's ray-cast wheels. The first two steer, and all four drive. */
export class Car {
  readonly body: RigidBody;
  readonly collider: Collider;
  private readonly wheels: DynamicRayCastVehicleController;
  private wheelAngle = 0;

  constructor(
    private readonly physics: World,
    { x, y = 0, z, heading, vx = 0, vz = 0 }: Pose,
    { length, width, height, wheelbase, mass, grip }: CarModel,
  ) {
    const inertia = (mass * (length * length + width * width)) / 12;
    this.body = physics.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(x, y + RIDE_HEIGHT, z)
        .setRotation(turnedTo(heading))
        .setLinvel(vx, 0, vz)
        // A low centre of mass keeps it off its roof.
        .setAdditionalMassProperties(
          mass,
          { x: 0, y: -0.2, z: 0 },
          { x: inertia, y: inertia, z: inertia / 2 },
          turnedTo(0),
        )
        .setLinearDamping(AIR_DRAG)
        .setAngularDamping(0.5)
        .setCanSleep(false),
    );
    const half = (height - CLEARANCE) / 2;
    const shell = RAPIER.ColliderDesc.cuboid(width / 2, half, length / 2)
      .setTranslation(0, CLEARANCE + half - RIDE_HEIGHT, 0)
      .setDensity(0)
      .setFriction(0.2)
      .setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
    this.collider = physics.createCollider(shell, this.body);
    // Otherwise it has no mass until the next step, and its wheels divide by that.
    this.body.recomputeMassPropertiesFromColliders();

    const wheels = (this.wheels = physics.createVehicleController(this.body));
    wheels.setIndexForwardAxis = 2;
    for (let i = 0; i < 4; i++) {
      const mount = { x: (i % 2 ? -1 : 1) * (width / 2 - 0.15), y: 0, z: ((i < 2 ? 1 : -1) * wheelbase) / 2 };
      wheels.addWheel(mount, { x: 0, y: -1, z: 0 }, { x: -1, y: 0, z: 0 }, SPRING_LENGTH, WHEEL_RADIUS);
      wheels.setWheelSuspensionStiffness(i, STIFFNESS);
      wheels.setWheelSuspensionCompression(i, 4);
      wheels.setWheelSuspensionRelaxation(i, 5);
      wheels.setWheelMaxSuspensionForce(i, 20 * mass);
      // More grip at the back keeps it from spinning under the brakes.
      wheels.setWheelFrictionSlip(i, ((i < 2 ? 1.1 : 1.5) * grip) / GRAVITY);
    }
  }

  drive({ wheelAngle, acceleration, braking, handbrake }: WantedDrive): void {
    const { wheels, physics } = this;
    const seconds = physics.timestep;
    const most = STEERING_RATE * seconds;
    this.wheelAngle += Math.min(Math.max(wheelAngle - this.wheelAngle, -most), most);
    const share = this.body.mass() / 4;
    for (let i = 0; i < 4; i++) {
      const slowing = handbrake && i >= 2 ? GRAVITY : braking;
      if (i < 2) wheels.setWheelSteering(i, this.wheelAngle);
      // Rapier takes a force for the engine and an impulse for the brake, and ignores the brake under power.
      wheels.setWheelEngineForce(i, slowing > 0 ? 0 : share * acceleration);
      wheels.setWheelBrake(i, share * slowing * seconds);
    }
    wheels.updateVehicle(seconds, RAPIER.QueryFilterFlags.ONLY_FIXED);
  }

  pose(): Required<Pose> {
    const { x, y, z } = this.body.translation();
    const turn = this.body.rotation();
    const { x: vx, y: vy, z: vz } = this.body.linvel();
    const heading = Math.atan2(2 * (turn.x * turn.z + turn.w * turn.y), 1 - 2 * (turn.x ** 2 + turn.y ** 2));
    return { x, y: y - RIDE_HEIGHT, z, heading, vx, vy, vz };
  }

  remove(): void {
    this.physics.removeVehicleController(this.wheels);
    this.physics.removeRigidBody(this.body);
  }
}
