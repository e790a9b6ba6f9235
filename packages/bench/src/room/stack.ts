import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { clamp, createRandom, distance, TICK_SECONDS, wrapAngle, type Point } from '@foi/sim';
import { Crowd, type CrowdAgent, type NavMesh } from 'recast-navigation';
import { GameEntity, type Ray, type Vector3 } from 'yuka';
import { city } from '../city';
import { PERSON_RADIUS } from '../physics/cast';
import { rapierCity } from '../physics/rapier-city';
import { RapierEngine } from '../physics/rapier-engine';
import { castOf, tracks, type Hunt } from './hunt';
import type { Match } from './server';
import { GUARD, StackBrain, THINK_TICKS } from './stack-brain';
import type { Tally } from './tally';

const EYE_HEIGHT = 1.6;
/** The crowd keeps people off walls and each other, so in Rapier they meet only cars. */
const GROUPS = { person: 0x0001_0002, car: 0x0002_0007, wall: 0x0004_0002 };
/** A goal must move this share of its distance, and two metres, to be worth a new path. */
const STALE_SHARE = 0.2;
/** Metres from its agent at which a body has been shoved by a car, and the agent is brought to it. */
const SHOVED = 1;
const FASTEST_PERSON = 8;
const FASTEST_CAR = 22;

const ray = new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
const velocity = { x: 0.5, y: 0.5 };

/** One obstacle for Yuka's vision that stands for every wall, so that Rapier's tree does the culling. */
export class Walls extends GameEntity {
  private readonly world = rapierCity(city, EYE_HEIGHT, true);

  constructor() {
    super();
    this.world.step();
  }

  override lineOfSightTest(sight?: Ray, point?: Vector3): Vector3 | null {
    if (!sight || !point) return null;
    const hit = this.world.castRay(
      aim(sight.origin, sight.direction.x, sight.direction.z),
      GUARD.sightRange,
      true,
    );
    return hit && sight.at(hit.timeOfImpact, point);
  }
}

function aim(from: Point, dx: number, dz: number): RAPIER.Ray {
  ray.origin.x = from.x;
  ray.origin.y = from.z;
  ray.dir.x = dx;
  ray.dir.y = dz;
  return ray;
}

/** The same hunt in Rapier 2D, a Detour crowd and Yuka. Players have no bodies here, and cars search for no route. */
export class Stack implements Match {
  private readonly engine: RapierEngine;
  private readonly bodies: RAPIER.RigidBody[] = [];
  private readonly crowd: Crowd;
  private readonly agents: CrowdAgent[];
  private readonly brains: StackBrain[];
  private readonly counts = { paths: 0, shots: 0 };
  private ticks = 0;

  constructor(
    private readonly hunt: Hunt,
    navMesh: NavMesh,
    walls: Walls,
  ) {
    const { people, cars } = hunt;
    this.engine = new RapierEngine(city, castOf(hunt));
    this.engine.world.forEachCollider((collider) => collider.setCollisionGroups(GROUPS.wall));
    this.engine.world.forEachRigidBody((body) => {
      body
        .collider(0)
        .setCollisionGroups(this.bodies.push(body) <= people.length ? GROUPS.person : GROUPS.car);
      body.setLinearDamping(0);
    });
    this.crowd = new Crowd(navMesh, { maxAgents: people.length, maxAgentRadius: PERSON_RADIUS });
    const walker = { radius: PERSON_RADIUS, height: 1.8, maxSpeed: GUARD.pace };
    this.agents = people.map(({ at }) => this.crowd.addAgent({ x: at.x, y: 0, z: at.z }, walker));
    const random = createRandom('stack');
    this.brains = [...people, ...cars].map(({ heading }, i) => {
      const drives = i >= people.length;
      const limbs = {
        moveTo: drives ? this.wheel(i) : this.legs(i),
        shoot: (at: Point) => this.shoot(i, at),
      };
      this.engine.poses[3 * i + 2] = heading;
      return new StackBrain(limbs, random, drives || tracks(i), walls);
    });
  }

  tick(): void {
    const { agents, bodies, brains, engine } = this;
    const { poses } = engine;
    this.crowd.update(TICK_SECONDS);
    for (let i = 0; i < agents.length; i++) {
      const { raw } = agents[i];
      velocity.x = clamp((raw.get_npos(0) - poses[3 * i]) / TICK_SECONDS, -FASTEST_PERSON, FASTEST_PERSON);
      velocity.y = clamp(
        (raw.get_npos(2) - poses[3 * i + 1]) / TICK_SECONDS,
        -FASTEST_PERSON,
        FASTEST_PERSON,
      );
      bodies[i].setLinvel(velocity, true);
    }
    engine.tick();
    const tick = ++this.ticks;
    for (let i = tick % THINK_TICKS; i < brains.length; i += THINK_TICKS) {
      brains[i].position.set(poses[3 * i], 0, poses[3 * i + 1]);
      brains[i].rotation.fromEuler(0, poses[3 * i + 2], 0);
      brains[i].think(tick, this.hunt.players);
    }
  }

  direct(tally: Tally): void {
    for (const player of this.hunt.players) player.advance();
    tally.paths += this.counts.paths;
    tally.shots += this.counts.shots;
    this.counts.paths = this.counts.shots = 0;
  }

  sample(tally: Tally): void {
    this.brains.forEach(({ machine, inSight }, i) => {
      const { x, y } = this.bodies[i].linvel();
      tally.sample(
        machine.in('chase') ? 'chase' : 'search',
        i >= this.agents.length,
        Math.hypot(x, y),
        inSight,
      );
    });
  }

  free(): void {
    this.crowd.destroy();
    this.engine.world.free();
  }

  /** Asks the crowd for a path only when the goal has moved, and slows to keep its distance from one in sight. */
  private legs(i: number): (to: Point) => void {
    const goal = { x: Infinity, y: 0, z: 0 };
    return (to) => {
      const agent = this.agents[i];
      const { position, inSight } = this.brains[i];
      const metres = distance(position, to);
      const isShoved = distance(agent.position(), position) > SHOVED;
      if (isShoved) agent.teleport(position);
      agent.maxSpeed = inSight && metres < GUARD.approachDistance ? GUARD.pace / 2 : GUARD.pace;
      this.engine.poses[3 * i + 2] = Math.atan2(to.x - position.x, to.z - position.z);
      if (!isShoved && distance(goal, to) < 2 + STALE_SHARE * metres) return;
      goal.x = to.x;
      goal.z = to.z;
      agent.requestMoveTarget(goal);
      this.counts.paths++;
    };
  }

  /** Follows the trail of the player that it started behind, at its own place in the queue. */
  private wheel(i: number): () => void {
    const { player, behind } = this.hunt.cars[i - this.agents.length];
    const gap = player.next - behind;
    let next = behind;
    return () => {
      const { position } = this.brains[i];
      while (next < player.next && distance(position, player.route[next]) < 9) next++;
      const { x, z } = player.route[next];
      const turn = wrapAngle(Math.atan2(x - position.x, z - position.z) - this.engine.poses[3 * i + 2]);
      const speed = Math.min(13 + player.next - next - gap, FASTEST_CAR - 25 * Math.abs(turn));
      this.engine.drive(i, Math.max(speed, 7), clamp(2.5 * turn, -1, 1));
    };
  }

  private shoot(i: number, at: Point): void {
    // As with ours, a crew that is only following holds its fire.
    if (i >= this.agents.length) return;
    const { position } = this.brains[i];
    const line = aim(position, at.x - position.x, at.z - position.z);
    this.engine.world.castRay(line, 1, true, undefined, undefined, undefined, this.bodies[i]);
    this.counts.shots++;
  }
}
