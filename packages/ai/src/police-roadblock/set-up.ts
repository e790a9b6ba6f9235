import { atan2, buildOf, distance, layStrip, placeOf, toTicks, type BaseEvent, type Vec3 } from '@foi/sim';
import { addOfficer, CRUISER_UNIT } from '../police-crew/cruiser-unit';
import { setPost } from '../police-crew/perimeter';
import { startUnit, type Dispatcher } from '../police/dispatch';
import { heldBack, roomLeft, surplusOf } from '../police/quota';
import { radio } from '../police/radio';
import { isDrivingOff, rungOf, type CrimeRecord } from '../police/record';
import type { Span } from './layout';
import { isUnderWay, ROADBLOCK_UNIT, type Cordon, type Roadblock } from './roadblock';
import { findSite, type Site } from './site';

export interface RoadblockSetEvent extends BaseEvent {
  type: 'roadblockSet';
  /** Its first car. */
  id: number;
  player: number;
  /** The middle of its line, which is `width` metres long, and the way that the suspect is expected to be going. */
  at: Vec3;
  heading: number;
  width: number;
  cars: number;
  weakSpot: Vec3;
}

const RETRY_TICKS = toTicks(1);

/** Sets a block ahead of a suspect who is driving off, if one is due and there is a place for it. */
export function considerBlock<Scene extends Cordon & Dispatcher<Scene>>(
  scene: Scene,
  record: CrimeRecord,
): void {
  const { tick, roadblock, roadblocks } = scene;
  if (record.stars === 0 || !rungOf(scene, record).units.roadblock || !isDrivingOff(record)) return;
  record.nextBlockTick ||= tick + toTicks(roadblock.firstSeconds);
  if (tick < record.nextBlockTick || !isUnderWay(record)) return;
  for (let i = 0; i < roadblocks.rows.length; i++) if (roadblocks.rows[i].suspect === record.id) return;

  record.nextBlockTick = tick + RETRY_TICKS;
  const cars = carsToSpare(scene, record);
  const site = cars > 0 && findSite(scene, record, buildOf(scene.world, ROADBLOCK_UNIT.model), cars);
  if (site) setUp(scene, record, site);
}

/** The cruisers that the ladder asks for come first. */
function carsToSpare<Scene extends Cordon & Dispatcher<Scene>>(scene: Scene, record: CrimeRecord): number {
  const lackOf = (kind: typeof ROADBLOCK_UNIT): number =>
    Math.max(-surplusOf(scene, record, scene.kinds.indexOf(kind)), 0);
  const room = roomLeft(scene) - heldBack(scene, record) - record.awaited;
  return Math.min(lackOf(ROADBLOCK_UNIT), Math.floor(room / ROADBLOCK_UNIT.actors) - lackOf(CRUISER_UNIT));
}

function setUp<Scene extends Cordon & Dispatcher<Scene>>(
  scene: Scene,
  record: CrimeRecord,
  site: Site,
): void {
  const { tick } = scene;
  const { x, z, dirX, dirZ, left, right, lane, halfWidth } = site.crossing;
  const block = Object.assign(scene.roadblocks.add(), { x, z, dirX, dirZ, left, right, lane });
  block.suspect = record.id;
  block.cars = site.cars.length;
  block.setTick = tick;
  block.nearest = Math.floor(distance(block, record));
  const kind = scene.kinds.indexOf(ROADBLOCK_UNIT);
  for (const { at, posts } of site.cars) {
    const unit = startUnit(scene, record, record.id, kind, { ...at, onFoot: false, entry: 'hidden' }, 0);
    scene.pickets.add(unit.id).block = block.id;
    block.callSign ||= unit.callSign;
    for (const post of posts) {
      const officer = addOfficer(scene, unit, { ...post, onFoot: true });
      setPost(officer, officer.body);
      officer.ownCar = unit.vehicle;
      officer.body.crouch = true;
    }
  }
  if (scene.roadblock.spikes) for (const span of site.strips) spike(scene, block, span, lane);
  for (const turnOff of site.turnOffs) spike(scene, block, turnOff.span(), turnOff.lane);
  scene.emit<RoadblockSetEvent>({
    tick,
    type: 'roadblockSet',
    id: block.callSign,
    player: record.id,
    at: placeOf(site.crossing.at(0)),
    heading: atan2(dirX, dirZ) + 0,
    width: 2 * halfWidth,
    cars: block.cars,
    weakSpot: placeOf(site.weakSpot),
  });
  radio(scene, 'roadblock', record, block.callSign);
}

function spike({ world, spikes }: Cordon, block: Roadblock, [from, to]: Span, lane: number): void {
  if (spikes.free === 0 || world.strips.free === 0) return;
  Object.assign(spikes.add(layStrip(world, from, to, block.callSign).id), {
    block: block.id,
    lane,
    isOnTurnOff: lane !== block.lane,
  });
}
