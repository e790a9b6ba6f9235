import { distance } from '@foi/sim';
import { teamIn } from './actors';
import { brainIn, type Row, type Subject, type Tables } from './subject';
import { listOf, secondsOf, timeOf, type Word } from './words';

type Line = Word[] | undefined;

/** A line with nothing to say is left out. */
const LINES: Record<string, (subject: Subject) => Line> = {
  Mode: (subject) => modeOf(subject, subject.actor.id, subject.own),
  Driver: (subject) => (subject.actor.kind === 'car' ? (partnerOf(subject) ?? ['nobody']) : undefined),
  Drives: (subject) => (subject.actor.kind === 'car' ? undefined : partnerOf(subject)),
  'Rides in': ({ actor, partner }) => (actor.car && !partner ? [{ actor: actor.car }] : undefined),
  Carries: passengersOf,
  Perceives: perceptionOf,
  Going: goalOf,
  Orders: ordersOf,
  Team: teamOf,
  Unit: unitOf,
  Case: caseOf,
  Body: bodyOf,
};

/** The tables in a few labelled lines. */
export function summarise(subject: Subject): [label: string, words: Word[]][] {
  return Object.entries(LINES).flatMap(([label, say]) => {
    const words = say(subject);
    return words?.length ? [[label, words]] : [];
  });
}

function modeOf({ view, changes, tick }: Subject, id: number, tables: Tables): Line {
  const [name, brain] = brainIn(tables) ?? [];
  const mode = brain?.mode ?? view.actors.find((actor) => actor.id === id)?.mode ?? 'none';
  if (!brain && mode === 'none') return undefined;
  const last = changes.findLast((each) => each.id === id && !each.isTeam && each.tick < tick);
  const change = last?.to === mode ? last : undefined;
  const since = change?.tick ?? (brain?.modeTick as number | undefined);
  const when = since ? ` since ${timeOf(since)}` : '';
  return [
    { strong: String(mode) },
    `${when}${change ? `: ${change.reason}` : ''}${name ? ` (${name} brain)` : ''}`,
  ];
}

function partnerOf(subject: Subject): Line {
  if (!subject.partner) return undefined;
  const { id } = subject.partner;
  const mode = modeOf(subject, id, subject.partners);
  return [{ actor: id }, ...(mode ? [': ', ...mode] : [])];
}

function passengersOf({ view, actor }: Subject): Line {
  return listOf(view.actors.filter(({ car, seat }) => car === actor.id && seat !== 0).map(({ id }) => id));
}

/** How far off a place is, whose fields are such as `goalX` and `goalZ`, or else `x` and `z`. */
function metresTo({ actor }: Subject, row: Row, name?: string): string {
  const [x, z] = (name ? [row[`${name}X`], row[`${name}Z`]] : [row.x, row.z]) as number[];
  return `${distance(actor, { x, z }).toFixed(0)} m`;
}

const SENSED: Record<string, string> = {
  sight: 'saw',
  sound: 'heard',
  hit: 'was hit by',
  tracked: 'tracked',
  told: 'was told of',
};

function perceptionOf(subject: Subject): Line {
  const senses = subject.own.senses ?? subject.partners.senses;
  if (!senses) return undefined;
  if (senses.source === 'none') return ['nothing of note'];
  const whom = senses.target ? { actor: senses.target as number } : 'something';
  const where = `, ${metresTo(subject, senses)} off`;
  if (senses.inSight) return ['sees ', whom, where];
  const ago = secondsOf(subject.tick - (senses.sensedTick as number));
  return [`${SENSED[senses.source as string]} `, whom, `${where}, ${ago} ago`];
}

function goalOf(subject: Subject): Line {
  const { actor, own, partner, partners } = subject;
  const driver = partner && (own.driver ?? partners.driver);
  if (driver) return driveOf(subject, driver);
  const { walker } = own;
  if (!walker || actor.car) return undefined;
  if (walker.status !== 'walking') return [`nowhere: ${walker.status}`];
  const path = `${(walker.toGo as number).toFixed(0)} m by its path`;
  const snag = walker.queued ? '; waits for a path' : walker.isShort ? '; the path falls short' : '';
  return [`on foot to a point ${metresTo(subject, walker, 'goal')} off, ${path}${snag}`];
}

function driveOf(subject: Subject, driver: Row): Line {
  if (driver.order === 'stop') return ['nowhere: told to stop'];
  if (driver.order === 'drive' && driver.status !== 'driving') return [`nowhere: ${driver.status}`];
  if (driver.settled && !driver.held) return ['nowhere: means to stand still'];
  const notes = [
    `by car to a point ${metresTo(subject, driver, 'goal')} off, wants ${(driver.speed as number).toFixed(0)} m/s`,
    driver.manoeuvre !== 'none' && driver.manoeuvre,
    driver.gear !== 'forward' && driver.gear,
    driver.held && 'held up',
    driver.queued && 'waits for a route',
  ];
  return [notes.filter(Boolean).join('; ')];
}

function ordersOf(subject: Subject): Line {
  const { swatOrders: orders, chaser, dog } = { ...subject.partners, ...subject.own };
  const notes = [
    orders?.task === 'go' || orders?.task === 'drive'
      ? `${orders.task} to a point ${metresTo(subject, orders)} off`
      : orders?.task,
    orders?.shoots && 'may shoot',
    orders && orders.throws !== 'none' && `throw ${orders.throws}`,
    chaser?.posted && `hold a post ${metresTo(subject, chaser, 'home')} off`,
    chaser?.recalled && 'back to the car',
    chaser && chaser.side !== 'none' && `box in, ${chaser.side}`,
    dog?.command,
    dog?.atDoor && 'waits at a door',
  ].filter(Boolean);
  if (notes.length === 0) return undefined;
  return [notes.join(', '), ...(dog?.handler ? [', from ', { actor: dog.handler as number }] : [])];
}

function teamOf({ view, actor, changes, tick }: Subject): Line {
  const team = teamIn(view, actor.id);
  const change = changes.findLast((each) => each.isTeam && each.tick < tick);
  const why = change && change.to === team?.phase ? ` since ${timeOf(change.tick)}: ${change.reason}` : '';
  return team && [{ strong: team.phase }, why];
}

function unitOf({ unit, actor }: Subject): Line {
  if (!unit) return undefined;
  const { leaving, standby } = unit.tables.unit;
  const state = leaving !== 'no' ? `, leaving (${leaving})` : standby ? ', on standby' : '';
  const others = listOf(unit.members.filter((id) => id !== actor.id));
  return [unit.kind + state, ...(others.length > 0 ? [', with ', ...others] : [])];
}

function caseOf(subject: Subject): Line {
  const { record, tick, view, actor } = subject;
  const known = record ?? view.wanted.find(({ player }) => player === actor.id);
  if (!known) return undefined;
  if (record?.isPlace) return [`sent to a place ${metresTo(subject, record)} off`];
  const lost = record ? `lost for ${secondsOf(tick - (record.seenTick as number))}` : 'lost';
  const notes = [
    record?.warrant && !known.stars ? 'on a warrant' : `${known.stars}★`,
    known.identified ? 'identified' : lost,
    known.surrounded && 'surrounded',
    known.lethal && 'lethal force allowed',
  ];
  return [{ actor: (record?.id as number) ?? actor.id }, `, ${notes.filter(Boolean).join(', ')}`];
}

function bodyOf({ actor }: Subject): Line {
  const { stance, health, speed, weapon } = actor;
  const flags = (['wrecked', 'stalled', 'burning', 'gassed', 'dazed'] as const).filter((flag) => actor[flag]);
  const notes = [
    stance,
    ...flags,
    `health ${health.toFixed(0)}`,
    `${speed.toFixed(1)} m/s`,
    weapon !== 'none' && weapon,
  ];
  return [notes.filter(Boolean).join(', ')];
}
