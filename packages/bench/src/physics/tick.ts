import { TICKS_PER_SECOND } from '@foi/sim';
import { city } from '../city';
import type { Comparison } from '../harness/benchmark';
import { percentile } from '../harness/timing';
import { pickCast, type Cast } from './cast';
import type { Engine } from './engine';
import { OurEngine } from './our-engine';
import { RapierEngine } from './rapier-engine';
import { describeScenes, Scene } from './scene';

const WORLDS = 4;
const WARM_SECONDS = 20;
const SECONDS = 60;

/** Several worlds of one engine, stepped in turn as a server steps its rooms, with every tick timed. */
class Server<Physics extends Engine> {
  readonly scenes: Scene<Physics>[];
  private readonly micros: number[] = [];
  private readonly means: number[] = [];

  constructor(Kind: new (map: typeof city, cast: Cast) => Physics, people: number, cars: number) {
    const casts = Array.from({ length: WORLDS }, (_, seed) => pickCast(city, seed, people, cars));
    this.scenes = casts.map((cast) => new Scene(city, cast, new Kind(city, cast)));
  }

  runSecond(counted: boolean): void {
    const micros = new Float64Array(TICKS_PER_SECOND * WORLDS);
    for (let i = 0; i < micros.length; i++) {
      const scene = this.scenes[i % WORLDS];
      const start = performance.now();
      scene.engine.tick();
      micros[i] = 1000 * (performance.now() - start);
      scene.direct();
    }
    if (!counted) return;
    this.micros.push(...micros);
    this.means.push(micros.reduce((sum, time) => sum + time) / micros.length);
  }

  /** The mean tick of the median second, so that rare work counts and a busy moment on the machine does not. */
  get typical(): number {
    return percentile(this.means, 50);
  }

  tickAt(percent: number): number {
    return percentile(this.micros, percent);
  }
}

function describeOurs({ scenes }: Server<OurEngine>): string {
  const crashes = scenes.reduce((sum, { engine }) => sum + engine.crashes, 0) / WORLDS;
  return `${describeScenes(scenes)}; ${Math.round((60 * crashes) / (WARM_SECONDS + SECONDS))} crashes a minute`;
}

export function benchTick(): Comparison[] {
  const ours = new Server(OurEngine, 200, 50);
  const crowded = new Server(OurEngine, 1000, 200);
  const rapier = new Server(RapierEngine, 200, 50);
  for (let second = -WARM_SECONDS; second < SECONDS; second++) {
    for (const server of [ours, crowded, rapier]) server.runSecond(second >= 0);
  }
  for (const { engine } of rapier.scenes) engine.world.free();

  const times = (value: number, base: number): string => `${(value / base).toFixed(1)} times`;
  return [
    {
      work: 'physics tick',
      peer: 'Rapier 2D',
      ours: ours.typical,
      theirs: rapier.typical,
      target: 5,
      did: [
        `${WORLDS} worlds of 200 people and 50 cars, stepped in turn, with every pose read back`,
        `ours: ${describeOurs(ours)}`,
        `Rapier: ${describeScenes(rapier.scenes)}`,
      ],
    },
    {
      work: '1,000 people and 200 cars',
      peer: '6 of our ticks at 200 + 50',
      ours: crowded.typical,
      theirs: 6 * ours.typical,
      target: 1,
      did: [`${times(crowded.typical, ours.typical)} the cost; ${describeOurs(crowded)}`],
    },
    {
      work: '99.9th-percentile tick',
      peer: '10 of our median ticks',
      ours: ours.tickAt(99.9),
      theirs: 10 * ours.tickAt(50),
      target: 1,
      did: [`${times(ours.tickAt(99.9), ours.tickAt(50))} the median`],
    },
  ];
}
