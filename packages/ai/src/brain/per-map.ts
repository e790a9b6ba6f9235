import type { CompiledMap } from '@foi/sim';

/** Makes something when a map first needs it, for all that map's rooms to share. It lies outside their state. */
export function perMap<Made>(make: (map: CompiledMap) => Made): (map: CompiledMap) => Made {
  const made = new WeakMap<CompiledMap, Made>();
  return (map) => {
    if (!made.has(map)) made.set(map, make(map));
    return made.get(map) as Made;
  };
}
