import { toTicks, type Vec3 } from '@foi/sim';
import { goesOn, lasts, readMark, tickOfMark } from '../police-k9/scent';
import type { Scene } from '../room/scene';

/** An unbroken trail. A ride in a car ends one. */
export interface ScentView {
  suspect: number;
  /** Oldest first. `strength` fades from 1 to 0, and `dog` is the one whose nose is on the mark, or 0. */
  marks: (Vec3 & { strength: number; dog: number })[];
}

export function viewScents({ scents, dogs, units, members, tick, k9 }: Scene): ScentView[] {
  const lifeTicks = toTicks(k9.scentSeconds);
  const oldest = tick - lifeTicks;
  const trails: ScentView[] = [];
  for (const scent of scents.rows) {
    const trackers = dogs.rows.filter(
      ({ id, mode }) => mode === 'track' && units.get(members.get(id)?.unit ?? 0)?.suspect === scent.id,
    );
    let marks: ScentView['marks'] = [];
    for (let mark = scent.laid - 1; lasts(scent, mark, oldest); mark--) {
      if (!goesOn(scent, mark, oldest)) trails.push({ suspect: scent.id, marks: (marks = []) });
      marks.unshift({
        ...readMark(scent, mark, { x: 0, y: 0, z: 0 }),
        strength: (tickOfMark(scent, mark) - oldest) / (lifeTicks || 1),
        dog: trackers.find(({ nose }) => nose === mark + 1)?.id ?? 0,
      });
    }
  }
  return trails;
}
