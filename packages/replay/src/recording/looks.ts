import { modeOf, roleOf, type ActorView, type Room } from '@foi/ai';
import { isBurning, isSirenOn, lengthOf, stanceOf, widthOf, type Body, type Person } from '@foi/sim';

const SHARED = ['kind', 'role', 'mode', 'police', 'burning'] as const;
const OF_PERSON = [...SHARED, 'stance', 'weapon', 'shield'] as const;
const OF_CAR = [...SHARED, 'model', 'length', 'width', 'siren', 'wrecked'] as const;

/** What is kept of an actor that seldom changes, and that many have in common. */
export type Look = Pick<ActorView, (typeof OF_PERSON | typeof OF_CAR)[number]>;

export type Word = string | number | boolean;

function keysOf(kind: unknown): readonly (keyof Look)[] {
  return kind === 'car' ? OF_CAR : OF_PERSON;
}

/** As a file holds it: in the order of the keys for its kind. */
export function valuesOf(look: Sighting): Word[] {
  return keysOf(look.kind).map((key) => look[key]);
}

export function lookFrom(values: readonly Word[]): Look {
  return Object.fromEntries(keysOf(values[0]).map((key, i) => [key, values[i]])) as Look;
}

/** A look, as it is read from a room. Only the fields for its kind count. */
export class Sighting {
  kind = '';
  role = '';
  mode = '';
  police = false;
  burning = false;
  stance = '';
  weapon = '';
  shield = false;
  model = '';
  length = 0.5;
  width = 0.5;
  siren = false;
  wrecked = false;

  read(scene: Room['scene'], body: Body): void {
    const { world } = scene;
    const { id } = body;
    const car = world.cars.get(id);
    this.kind = body.kind;
    this.role = roleOf(scene, id);
    this.mode = modeOf(scene, id, car !== undefined);
    this.police = scene.isPolice(id);
    this.burning = isBurning(world, body);
    if (car) {
      this.model = world.models[car.model].name;
      this.length = lengthOf(car);
      this.width = widthOf(car);
      this.siren = isSirenOn(world, car);
      this.wrecked = body.stance === 'dead';
    } else {
      const person = world.people.get(id) as Person;
      this.stance = stanceOf(world, person);
      this.weapon = body.weapon;
      this.shield = person.shield;
    }
  }

  equals(other: Sighting): boolean {
    return (
      this.mode === other.mode &&
      this.role === other.role &&
      this.police === other.police &&
      this.burning === other.burning &&
      this.kind === other.kind &&
      (this.kind === 'car'
        ? this.siren === other.siren &&
          this.wrecked === other.wrecked &&
          this.model === other.model &&
          this.length === other.length &&
          this.width === other.width
        : this.stance === other.stance && this.weapon === other.weapon && this.shield === other.shield)
    );
  }
}

/** Numbers the looks that it is shown. */
export class Wardrobe {
  readonly looks: Sighting[] = [];
  private readonly byMode = new Map<string, number[]>();

  /** It keeps a copy of a new one. `guess` is tried first. */
  numberOf(look: Sighting, guess: number): number {
    const { looks, byMode } = this;
    if (guess < looks.length && look.equals(looks[guess])) return guess;
    const alike = byMode.get(look.mode) ?? [];
    for (let i = 0; i < alike.length; i++) if (look.equals(looks[alike[i]])) return alike[i];
    byMode.set(look.mode, alike);
    alike.push(looks.length);
    return looks.push(Object.assign(new Sighting(), look)) - 1;
  }
}
