import type { Bar } from '../bar';
import { STEP_HEIGHT, type Geometry, type Level, type MapGate, type WallKind } from '../geometry';
import { addGate, addWall } from '../solids';
import type { Plan } from './plan';
import { doorwaysOf, isOn, SHELL, SLIVER, standingParts, without, type Extent, type Run } from './runs';

/** Metres above the floor. A sill hides someone who crouches, and a door wide enough for a van is high enough. */
const SILL = 0.9;
const LINTEL = 2.1;
const VAN_DOOR = { width: 2.4, lintel: 3 };

/** Builds one run of wall, on every storey that it is on and that has a level. */
export function addRun(geometry: Geometry, plan: Plan, run: Run, levels: readonly Level[]): void {
  const builder = new RunBuilder(geometry, plan, run);
  levels.forEach((level, storey) => isOn(run.inner, storey) && builder.addStorey(level, storey));
  if (!run.inner) addTips(geometry, run, plan.heights[0], plan.heights[levels.length]);
}

/** The point of a sharp corner is too thin for a box, so it is a face. */
function addTips(geometry: Geometry, run: Run, bottom: number, top: number): void {
  const tips = without({ start: 0, end: run.line.run }, run.end > run.start ? [run] : []);
  for (const { start, end } of tips)
    addWall(geometry, 'solid', run.line.part(start, end, 0, -SHELL / 2), bottom, top);
}

class RunBuilder {
  /** The highest solid piece yet that starts at each distance along. */
  private readonly pieces = new Map<number, { end: number; wall: number }>();

  constructor(
    private readonly geometry: Geometry,
    private readonly plan: Plan,
    private readonly run: Run,
  ) {}

  addStorey(level: Level, storey: number): void {
    const { run } = this;
    const floor = this.plan.heights[storey];
    const top = Math.min(floor + (run.inner?.height ?? Infinity), this.plan.heights[storey + 1]);
    const stopsWalkers = top - floor > STEP_HEIGHT;
    const addToLevel = (gate: MapGate): unknown => stopsWalkers && level.gates.push(gate);
    if (run.inner?.breakable) {
      addToLevel(this.addGate(run, floor, top, { kind: 'wall', name: run.inner.name, locked: false }));
      return;
    }
    const doorways = doorwaysOf(run, storey);
    const openings = run.openings.filter((opening) => isOn(opening, storey));
    const piers = without(run, openings);
    for (const pier of piers) this.addPiece('solid', pier, floor, top);
    for (const doorway of doorways) {
      const { door, borrowed, start, end } = doorway;
      const lintel = Math.min(
        floor + (end - start > VAN_DOOR.width - SLIVER ? VAN_DOOR.lintel : LINTEL),
        top,
      );
      if (door && !borrowed) addToLevel(this.addGate(doorway, floor, lintel, { kind: 'door', ...door }));
      this.addPiece('solid', doorway, lintel, top);
    }
    // Whatever is neither pier nor doorway is window, so windows run together and give way to doors.
    const taken = [...piers, ...doorways].sort((a, b) => a.start - b.start);
    const [sill, lintel] = [Math.min(floor + SILL, top), Math.min(floor + LINTEL, top)];
    for (const window of without(run, taken)) {
      this.addPiece('solid', window, floor, sill);
      this.addPiece('window', window, sill, lintel);
      this.addPiece('solid', window, lintel, top);
    }
    if (run.inner && stopsWalkers)
      level.obstacles.push(...standingParts(run, storey).map((part) => [part.outline()]));
  }

  /** A solid piece that stands on one just like it makes that one taller, so a tower costs little more than a hut. */
  private addPiece(kind: WallKind, extent: Extent, bottom: number, top: number): void {
    if (top - bottom < SLIVER || extent.end - extent.start < SLIVER) return;
    const { geometry, pieces } = this;
    const below = kind === 'solid' ? pieces.get(extent.start) : undefined;
    if (below?.end === extent.end && geometry.walls[below.wall].tops[0] === bottom) {
      geometry.walls[below.wall].tops = [top, top];
      return;
    }
    const wall = addWall(geometry, kind, this.boxOf(extent), bottom, top);
    if (kind === 'solid') pieces.set(extent.start, { end: extent.end, wall });
  }

  private addGate(
    extent: Extent,
    bottom: number,
    top: number,
    gate: Pick<MapGate, 'kind' | 'name' | 'locked'>,
  ): MapGate {
    const wall = addWall(this.geometry, 'solid', this.boxOf(extent), bottom, top);
    const { kind, name, locked } = gate;
    return addGate(this.geometry, wall, {
      kind,
      name,
      locked,
      building: this.plan.index,
      outer: !this.run.inner,
    });
  }

  private boxOf({ start, end }: Extent): Bar {
    return this.run.line.part(start, end);
  }
}
