import type { Dispatcher } from './dispatch';
import { rungOf, type CrimeRecord } from './record';
import { isOn, metresOff, release, type Unit } from './unit';

/** The actors in the units that the ladder has on a suspect. */
export function strengthOf<Scene>(
  { units: { rows }, kinds }: Dispatcher<Scene>,
  record: CrimeRecord,
): number {
  let actors = 0;
  for (let i = 0; i < rows.length; i++)
    if (isOn(rows[i], record) && !rows[i].mission) actors += kinds[rows[i].kind].actors;
  return actors;
}

/** How many more of a kind are on a record than the ladder asks for. Below 0, it is short. */
export function surplusOf<Scene>(scene: Dispatcher<Scene>, record: CrimeRecord, kind: number): number {
  const { rows } = scene.units;
  const isCovered = record.stars === 0 || record.sharedWith !== 0;
  let count = 0;
  for (let i = 0; i < rows.length; i++)
    if (rows[i].kind === kind && isOn(rows[i], record) && !rows[i].mission) count++;
  return isCovered ? count : count - (rungOf(scene, record).units[scene.kinds[kind].name] ?? 0);
}

export function roomLeft<Scene>({ cap, members }: Dispatcher<Scene>): number {
  return cap - members.rows.length;
}

/** The room that is being saved up for others, so that small units do not keep a large one out. */
export function heldBack<Scene>({ records: { rows } }: Dispatcher<Scene>, record: CrimeRecord): number {
  let actors = 0;
  for (let i = 0; i < rows.length && record.awaited === 0; i++)
    if (rows[i].stars > 0) actors += rows[i].awaited;
  return actors;
}

/**
 * Lets units go until, once they and those already leaving are gone, there will be room for so many actors, less an
 * `unneeded` vehicle. If that cannot be done, it lets none go. Returns whether it can.
 */
export function makeRoom<Scene>(
  scene: Dispatcher<Scene>,
  record: CrimeRecord,
  actors: number,
  unneeded: number,
): boolean {
  const { kinds, units, members } = scene;
  let lack = actors - unneeded + heldBack(scene, record) - roomLeft(scene);
  for (let i = 0; i < members.rows.length; i++) if (units.get(members.rows[i].unit)?.leaving !== 'no') lack--;

  // One that is only pencilled in is leaving, so that it adds to nobody's strength, but keeps its suspect.
  for (let unit; lack > 0 && (unit = mostSpare(scene, record, actors));) {
    unit.leaving = 'not needed';
    lack -= kinds[unit.kind].actors - Number(unit.cameOnFoot);
  }
  for (let i = 0; i < units.rows.length; i++) {
    const unit = units.rows[i];
    if (unit.leaving === 'no' || unit.suspect === 0) continue;
    unit.leaving = 'no';
    if (lack <= 0) release(scene, unit, 'not needed');
  }
  record.awaited = lack > 0 ? 0 : actors - unneeded;
  return lack <= 0;
}

/**
 * The unit that is best given up for one of so many actors. It is one of a suspect who would still have as many as
 * this one, or a smaller one of this suspect's own, but never their last.
 */
function mostSpare<Scene>(scene: Dispatcher<Scene>, record: CrimeRecord, actors: number): Unit | undefined {
  const { rows } = scene.units;
  const wanted = strengthOf(scene, record) + actors;
  let best: Unit | undefined;
  let most = 0;
  for (let i = 0; i < rows.length; i++) {
    const unit = rows[i];
    const owner = scene.records.get(unit.suspect);
    if (!owner || unit.leaving !== 'no' || unit.mission) continue;
    const size = scene.kinds[unit.kind].actors;
    const strength = strengthOf(scene, owner);
    // A suspect with nobody after them is owed a unit by anybody who has two.
    const keeps = owner === record || wanted === actors ? 1 : wanted;
    if (strength - size < keeps || (owner === record && size >= actors)) continue;
    if (
      best &&
      (strength - most || best.kind - unit.kind || metresOff(scene, unit) - metresOff(scene, best)) <= 0
    )
      continue;
    best = unit;
    most = strength;
  }
  return best;
}
