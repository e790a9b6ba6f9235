/** Which keys and buttons are down, by `event.code`. One that went down and up since the last look counts once. */
export class Keys {
  private readonly down = new Set<string>();
  private readonly struck = new Set<string>();

  press(code: string): void {
    if (!this.down.has(code)) this.struck.add(code);
    this.down.add(code);
  }

  release(code: string): void {
    this.down.delete(code);
  }

  releaseAll(): void {
    this.down.clear();
    this.struck.clear();
  }

  isDown(codes: readonly string[]): boolean {
    return codes.some((code) => this.down.has(code) || this.struck.has(code));
  }

  wasStruck(codes: readonly string[]): boolean {
    return codes.some((code) => this.struck.has(code));
  }

  endLook(): void {
    this.struck.clear();
  }
}

/** Crouching is not on Ctrl, which with W would close the tab. */
export const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  sprint: ['ShiftLeft', 'ShiftRight'],
  crouch: ['KeyZ'],
  /** Shoots on foot, and is the handbrake in a car. */
  space: ['Space'],
  shoot: ['Mouse0'],
  door: ['KeyE'],
  car: ['KeyF'],
  throw: ['KeyG'],
  surrender: ['KeyH'],
  weapon: ['KeyQ'],
  throwable: ['KeyX'],
} as const;
