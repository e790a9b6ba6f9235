import { firstFault, type Invariant } from './invariant';

/** A PIT is tried only on a rung that has it, at a safe speed, on a suspect in sight, and by one car at a time. */
export const pitRule: Invariant<Map<number, number>> = {
  name: 'pitRule',
  before: ({ scene }) =>
    new Map(scene.pits.rows.filter(({ phase }) => phase === 'turning').map(({ id, car }) => [id, car])),
  check: ({ scene }, events, turning) =>
    firstFault(events, (event) => {
      if (event.type !== 'pitBegan') return undefined;
      const { car, player, speed, tick } = event;
      const record = scene.records.get(player);
      const tried = `cruiser ${car} tried a PIT on ${player}`;
      if (turning.has(player)) return `${tried} while ${turning.get(player)} did`;
      if (speed < scene.pit.slowest || speed > scene.pit.fastest)
        return `${tried} at ${speed.toFixed(1)} m/s`;
      if (!record?.identified || record.seenTick < tick) return `${tried}, who was out of sight`;
      return scene.ladder[Math.max(record.stars - 1, 0)].pit
        ? undefined
        : `${tried} at ${record.stars} stars`;
    }),
};
