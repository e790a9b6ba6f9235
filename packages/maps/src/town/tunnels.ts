import { trimDeadEnds } from './dead-ends';
import { groupsOf, junctionsOf, piecesOf, totalLength, type Link } from './network';
import type { Notes } from '../notes';
import type { Obstacles } from './obstacles';

/** The most metres of building that a tunnel is brought up through, unless it is the only way across. */
const LONGEST_PASSAGE = 80;

/** Brings through tunnels and bridges to the ground, and drops tunnels that lead nowhere or would gut a district. */
export function flatten(links: readonly Link[], obstacles: Obstacles, notes: Notes): Link[] {
  const isTunnel = ({ route }: Link): boolean => route.course === 'tunnel';
  const surface = links.filter((link) => !isTunnel(link));
  const [onSurface, groups] = [junctionsOf(surface), groupsOf(surface)];
  const through = trimDeadEnds(links, (link, end) => (isTunnel(link) ? undefined : end)).filter(isTunnel);
  const raised: Link[][] = [];
  for (const tunnel of piecesOf(through)) {
    const portals = [...junctionsOf(tunnel).keys()].filter((point) => onSurface.has(point));
    const onlyWay = portals.some((portal) => groups.find(portal) !== groups.find(portals[0]));
    const covered = totalLength(tunnel.flatMap((link) => obstacles.partsIndoors(link)));
    if (portals.length < 2 || (covered > LONGEST_PASSAGE && !onlyWay)) continue;
    for (const portal of portals) groups.join(portals[0], portal);
    raised.push(tunnel);
  }
  const kept = new Set(raised.flat());
  return links.filter((link) => {
    const { course, id } = link.route;
    if (course === 'bridge') notes.add('Bridges laid on the ground', id);
    if (course !== 'tunnel') return true;
    const keep = kept.has(link);
    notes.add(keep ? 'Tunnels brought up to the ground' : 'Tunnels dropped as dead ends or too long', id);
    return keep;
  });
}
