import { strip, type CompiledMap, type Level, type Polygon } from '@foi/sim';

/** What `findPath` goes round on a level: its walls, and the gates that are not unlocked doors. */
export function obstaclesOn(map: CompiledMap, { obstacles, gates }: Level): Polygon[] {
  const shut = gates.filter(({ index }) => !map.isUnlockedDoor(index));
  return [...obstacles, ...shut.map(({ from, to, thickness }) => [strip(from, to, thickness)])];
}
