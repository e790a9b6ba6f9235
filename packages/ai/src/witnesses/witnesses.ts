import type { Table, TableSpec } from '@foi/hash';
import { distance, placeOf, random, seesBody, toTicks, type Body, type Person } from '@foi/sim';
import { commit, type StockCrime } from '../police/crimes';
import { radio } from '../police/radio';
import type { Onlookers, Precinct } from '../police/record';
import { noteWhereabouts } from '../police/sighting';
import { rowsFor, type Population } from '../population/population';
import type { PopulationSettings, WitnessSettings } from '../population/settings';
import { CallTable, IncidentTable, MAX_INCIDENTS, type Call, type Incident } from './calls';
import type { CallBeganEvent, CallEndedEvent, WitnessedEvent } from './calls';

/** Within so many metres a quiet crime is noticed from behind. */
const EARSHOT_METRES = 10;
/** The same crime again within so many metres, and within its `repeatSeconds`, is the same incident. */
const SAME_METRES = 30;

export function witnessTables(settings: PopulationSettings): TableSpec[] {
  if (!settings.witnesses.enabled) return [];
  return [
    [IncidentTable, MAX_INCIDENTS],
    [CallTable, rowsFor(settings).people],
  ];
}

/** The civilians who have seen a crime, and their calls to the police. */
export class Witnesses implements Onlookers {
  readonly incidents: Table<Incident>;
  readonly calls: Table<Call>;
  private readonly settings: WitnessSettings;

  constructor(
    private readonly precinct: Precinct,
    private readonly population: Population,
  ) {
    this.incidents = precinct.world.store.table(IncidentTable);
    this.calls = precinct.world.store.table(CallTable);
    this.settings = population.settings.witnesses;
  }

  isOnThePhone(id: number): boolean {
    return this.calls.get(id)?.stage === 'talking';
  }

  hasNews(id: number): boolean {
    return this.calls.get(id) !== undefined;
  }

  isCivilian(id: number): boolean {
    return this.population.residents.get(id) !== undefined;
  }

  see(culprit: Body, crime: StockCrime, victim: Body | undefined, isRemote: boolean): void {
    const { world, police } = this.precinct;
    if (police.crimes[crime].score === 0 || culprit.stance === 'dead') return;
    const place = victim ?? culprit;
    const isLoud = crime === 'shooting' || crime === 'killing' || crime === 'killingPolice';
    let incident: Incident | undefined;
    for (const { body } of this.population.residents.rows) {
      const isThrown = body === victim && crime === 'carjacking' && body.stance === 'down';
      if (body.kind !== 'person' || body.hosted || !(isThrown || this.isFit(body))) continue;
      const seesCulprit = !isRemote && (isThrown || this.sees(body, culprit, isLoud));
      if (!seesCulprit && body !== victim && !(victim && this.sees(body, victim, isLoud))) continue;
      incident ??= this.incidentFor(culprit, crime, place);
      // One who has only just pulled a driver out is known by that car.
      if (seesCulprit) incident.car = culprit.car || (world.people.get(culprit.id)?.boardCar ?? 0);
      this.remember(body, incident, isThrown);
    }
  }

  forget(culprit: number): void {
    for (const { id } of this.incidents.rows.filter((incident) => incident.culprit === culprit))
      this.incidents.remove(id);
  }

  /** Moves each call on by a tick. */
  keepCalls(): void {
    const { rows } = this.calls;
    for (let i = 0; i < rows.length; i++) {
      const outcome = this.keep(rows[i]);
      if (outcome) this.end(rows[i], outcome);
    }
    // What nobody is left to tell of is forgotten.
    const { incidents } = this;
    while (rows.length === 0 && incidents.ids.length > 0) incidents.remove(incidents.ids[0]);
  }

  private isFit({ id, stance }: Body): boolean {
    const { world, tick } = this.precinct;
    const { gassedUntil, dazedUntil } = world.people.get(id) as Person;
    return (stance === 'standing' || stance === 'boarding') && tick >= gassedUntil && tick >= dazedUntil;
  }

  private sees(body: Body, other: Body, isLoud: boolean): boolean {
    const metres = distance(body, other);
    const isBehind = (other.x - body.x) * body.dirX + (other.z - body.z) * body.dirZ < 0;
    if (metres > this.settings.range || (isBehind && !isLoud && metres > EARSHOT_METRES)) return false;
    return seesBody(this.precinct.world, body, other);
  }

  private incidentFor({ id }: Body, crime: StockCrime, place: Body): Incident {
    const { incidents } = this;
    const { tick, police } = this.precinct;
    const since = tick - toTicks(police.crimes[crime].repeatSeconds);
    const same = incidents.rows.find(
      (each) =>
        each.culprit === id &&
        each.crime === crime &&
        each.tick > since &&
        distance(each, place) < SAME_METRES,
    );
    if (same) return same;
    if (incidents.free === 0) incidents.remove(incidents.rows.reduce((a, b) => (b.tick < a.tick ? b : a)).id);
    return Object.assign(incidents.add(), { culprit: id, crime, tick }, placeOf(place));
  }

  private remember(body: Body, incident: Incident, isThrown: boolean): void {
    const { tick } = this.precinct;
    let call = this.calls.get(body.id);
    if (!call) this.shake((call = this.calls.add(body.id)));
    if (isThrown) call.stage = 'thrown';
    call.x = incident.x;
    call.z = incident.z;
    call.seenTick = tick;
    const { incidents: seen } = call;
    const known = seen.toJSON();
    if (known.includes(incident.id)) return;
    if (known.includes(0)) seen.set(known.indexOf(0), incident.id);
    else if (seen.length < seen.capacity) seen.push(incident.id);
    else return;
    const { culprit: player, crime } = incident;
    this.precinct.emit<WitnessedEvent>({
      tick,
      type: 'witnessed',
      id: body.id,
      player,
      crime,
      at: placeOf(incident),
    });
  }

  /** No two take quite as long to get their phone out. */
  private shake(call: Call): void {
    call.stage = 'shaken';
    call.dueTick = this.precinct.tick + toTicks(this.settings.dialSeconds * (0.7 + 0.6 * random(call.body)));
  }

  /** Returns how the call has ended, if it has. */
  private keep(call: Call): CallEndedEvent['outcome'] | undefined {
    const { tick } = this.precinct;
    const { id, body, stage } = call;
    if (stage === 'thrown' && body.stance === 'down') return undefined;
    if (!this.isFit(body)) return 'stopped';
    const player = this.culpritOf(call);
    if (player === 0) return 'needless';
    if (stage === 'thrown') this.shake(call);
    if (tick < call.dueTick) return undefined;
    if (stage === 'talking') return 'reported';
    const seconds = this.settings.callSeconds;
    call.stage = 'talking';
    call.dueTick = tick + toTicks(seconds);
    this.precinct.emit<CallBeganEvent>({ tick, type: 'callBegan', id, player, seconds });
    return undefined;
  }

  /** The first whom a witness has anything left to tell of, or 0. */
  private culpritOf({ incidents: seen }: Call): number {
    for (let i = 0; i < seen.length; i++) {
      const culprit = this.incidents.get(seen.get(i))?.culprit;
      if (culprit && this.precinct.world.bodies.get(culprit)?.stance !== 'dead') return culprit;
    }
    return 0;
  }

  private end({ id, incidents: seen }: Call, outcome: CallEndedEvent['outcome']): void {
    const told =
      outcome === 'reported' ? seen.toJSON().flatMap((each) => this.incidents.get(each) ?? []) : [];
    this.precinct.emit<CallEndedEvent>({ tick: this.precinct.tick, type: 'callEnded', id, outcome });
    this.calls.remove(id);
    told.sort((a, b) => a.tick - b.tick);
    told.forEach((incident, i) =>
      this.report(incident, !told.slice(i + 1).some(({ culprit }) => culprit === incident.culprit)),
    );
    for (const { id: each } of told) this.incidents.remove(each);
  }

  /** The police learn where and when it happened, unless they have later news. The last of a call goes on the radio. */
  private report(incident: Incident, isLast: boolean): void {
    const { precinct } = this;
    const culprit = precinct.world.bodies.get(incident.culprit);
    const record = culprit && commit(precinct, culprit, incident.crime);
    if (!record) return;
    if (!record.identified && incident.tick >= record.seenTick) {
      noteWhereabouts(precinct, record, incident);
      record.seenTick = incident.tick;
      record.car = incident.car;
    }
    if (isLast) radio(precinct, 'crimeReported', record);
  }
}
