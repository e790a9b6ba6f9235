import { distance } from '@foi/sim';
import { firstFault, type Invariant } from './invariant';

/** Metres that a player and a newcomer may move in the tick in which it comes. */
const SLACK = 2;

/** The population keeps within its rows, and none of it appears near a player. */
export const populationRule: Invariant = {
  name: 'populationRule',
  check({ scene: { population, actors }, tick }) {
    if (!population) return undefined;
    const { residents, settings } = population;
    return firstFault(residents.rows, ({ id, kind, body, bornTick }) => {
      if (bornTick !== tick - 1) return undefined;
      const { most } = kind === 'pedestrian' ? settings.pedestrians : settings.traffic;
      const count = residents.rows.filter((other) => other.kind === kind).length;
      if (count > most) return `${kind} ${id} is one of ${count}, and the most is ${most}`;
      const near = actors.rows.find(
        (actor) => actor.role === 'player' && distance(actor.body, body) < settings.clearance - SLACK,
      );
      return (
        near && `${kind} ${id} appeared ${distance(near.body, body).toFixed(1)} m from player ${near.id}`
      );
    });
  },
};

/** No car of the traffic takes its turn at a junction across the way of another that has one. */
export const junctionRule: Invariant<Set<number>> = {
  name: 'junctionRule',
  before: ({ scene: { motorists } }) =>
    new Set(motorists?.table.rows.filter(({ turn }) => turn === 'taken').map(({ id }) => id)),
  check({ scene: { motorists } }, _events, hadTurns) {
    if (!motorists) return undefined;
    const { table, network } = motorists;
    const crossingOf = ({ way, next }: { way: number; next: number }): (typeof network.ways)[number] =>
      network.ways[network.ways[way].from ? way : next];
    const turns = table.rows.filter(({ turn, mode }) => turn === 'taken' && mode !== 'rejoining');
    return firstFault(turns, (self) => {
      if (hadTurns.has(self.id) || network.ways[self.way].from) return undefined;
      const crossing = crossingOf(self);
      const rival = turns.find((other) => {
        const theirs = crossingOf(other);
        if (other === self || theirs.junction !== crossing.junction) return false;
        return theirs.clashes[crossing.place] >= (other.way === theirs.id ? other.point : 0);
      });
      return rival && `car ${self.id} took its turn across the way of car ${rival.id}`;
    });
  },
};
