import { BodyTable, FoiError, type Body, type WorldState } from '@foi/sim';
import * as v from 'valibot';

/** For each faction, the factions that it attacks on sight. */
export type Factions = Record<string, string[]>;

/** The police attack only those of their enemies who are wanted and identified. */
export const FACTIONS: Readonly<Factions> = {
  civilians: [],
  players: [],
  police: ['players'],
  guards: ['players'],
  gang: ['players'],
};

/** A faction's place in the list is its people's `party`. */
export const PARTY = { civilians: 0, players: 1, police: 2 } as const;

const MAX_FACTIONS = 256;
const BODY = BodyTable.places;

function withStockFactions(changes: Factions): Factions {
  const factions = new Map(Object.entries(FACTIONS));
  // Sorted, since a faction's place in the list is part of the state.
  for (const name of Object.keys(changes).sort()) factions.set(name, changes[name]);
  return Object.fromEntries([...factions].map(([name, enemies]) => [name, [...enemies]]));
}

const factionName = v.pipe(v.string(), v.regex(/^[a-z]/i, 'must start with a letter'));

export const factionsSchema = v.optional(
  v.pipe(
    v.record(factionName, v.array(v.string())),
    v.transform(withStockFactions),
    v.maxEntries(MAX_FACTIONS, `must have at most ${MAX_FACTIONS} factions`),
  ),
  {},
);

/** The living and the dead of one faction. Entries from `count` on are stale. */
export class Members {
  count = 0;
  readonly bodies: Body[] = [];
  readonly places: Float64Array;

  constructor(capacity: number) {
    this.places = new Float64Array(2 * capacity);
  }
}

/** Who is in each faction that has enemies, and in the police. It is built anew from the tables after `forget`. */
export class Roster {
  /** For each party, the members of each party that it attacks. */
  private readonly enemies: Members[][] = Array.from({ length: MAX_FACTIONS }, () => []);
  private readonly members: (Members | undefined)[] = Array.from({ length: MAX_FACTIONS });
  private readonly hunted: Members[] = [];
  private readonly names: string[];
  private isBuilt = false;

  constructor(
    private readonly world: WorldState,
    factions: Factions,
  ) {
    this.names = Object.keys(factions);
    this.names.forEach((name, party) => {
      for (const enemy of new Set(factions[name])) {
        this.enemies[party].push(this.keep(this.partyOf(enemy, `tuning.factions.${name}`)));
      }
    });
    this.keep(PARTY.police);
  }

  private keep(party: number): Members {
    const members = (this.members[party] ??= new Members(this.world.people.capacity));
    if (!this.hunted.includes(members)) this.hunted.push(members);
    return members;
  }

  membersOf(party: typeof PARTY.police): Members {
    if (!this.isBuilt) this.build();
    return this.members[party] as Members;
  }

  partyOf(faction: string, subject: string): number {
    const party = this.names.indexOf(faction);
    if (party >= 0) return party;
    const cure = `use ${this.names.join(', ')}, or add it to tuning.factions`;
    throw new FoiError('bad-argument', `${subject} names "${faction}", which is no faction; ${cure}`);
  }

  isHostile(observer: Body, other: Body): boolean {
    const members = this.members[other.party];
    return members !== undefined && this.enemies[observer.party].includes(members);
  }

  forget(): void {
    this.isBuilt = false;
  }

  enemiesOf(observer: Body): readonly Members[] {
    if (!this.isBuilt) this.build();
    return this.enemies[observer.party];
  }

  private build(): void {
    const { hunted } = this;
    const { bodies } = this.world;
    const { u8 } = bodies.memory;
    for (let i = 0; i < hunted.length; i++) hunted[i].count = 0;
    for (let slot = 0, { used } = bodies; slot < used; slot++) {
      const members = this.members[u8[8 * bodies.startOf(slot) + BODY.party]];
      if (members === undefined) continue;
      const body = bodies.inSlot(slot);
      if (!body || body.kind === 'car') continue;
      members.places[2 * members.count] = body.x;
      members.places[2 * members.count + 1] = body.z;
      members.bodies[members.count++] = body;
    }
    this.isBuilt = true;
  }
}
