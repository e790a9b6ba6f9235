import { distance, lineOfSight } from '@foi/sim';
import { firstFault, type Invariant } from './invariant';
import { placesOf, type Places } from './police';

/** The police lay strips as far from the players and as hidden as a unit starts, and burst only a suspect's tyres. */
export const spikeRule: Invariant<Places> = {
  name: 'spikeRule',
  before: placesOf,
  check: ({ scene, map }, events, places) =>
    firstFault(events, (event) => {
      if (event.type === 'tyreBurst') {
        const isSpiked = scene.roadblocks.rows.some(({ callSign }) => callSign === event.by);
        const isSought = scene.records.rows.some(({ car }) => car === event.id);
        return isSpiked && !isSought
          ? `the police spiked car ${event.id}, which they are not after`
          : undefined;
      }
      if (event.type !== 'stripLaid' || !scene.spikes.get(event.strip)) return undefined;
      const { spawnDistance, unseenWithin } = scene.police;
      return firstFault(places, ([player, place]) => {
        const metres = distance(place, event.at);
        const isSeen = metres < unseenWithin && lineOfSight(map, place, event.at);
        if (metres >= spawnDistance && !isSeen) return undefined;
        return `strip ${event.strip} was laid ${metres.toFixed(1)} m from player ${player}${isSeen ? ', in sight' : ''}`;
      });
    }),
};

/** No block outlasts its suspect's stars by more than a tick, and no strip or car on duty outlasts its block. */
export const roadblockRule: Invariant<Set<number>> = {
  name: 'roadblockRule',
  before: ({ scene }) => new Set(scene.records.rows.filter(({ stars }) => stars > 0).map(({ id }) => id)),
  check: ({ scene: { roadblocks, spikes, pickets, records } }, _, wanted) =>
    firstFault(roadblocks.rows, ({ callSign, suspect }) =>
      wanted.has(suspect) || records.get(suspect) ? undefined : `roadblock ${callSign} stands for nobody`,
    ) ??
    firstFault([...spikes.rows, ...pickets.rows], ({ block }) =>
      roadblocks.get(block) ? undefined : 'a strip or a car has been left behind by its roadblock',
    ),
};
