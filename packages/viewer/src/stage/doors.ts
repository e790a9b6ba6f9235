import { span, type DoorState, type Geometry, type MapGate } from '@foi/sim';
import { BoxGeometry, MeshLambertMaterial } from 'three';
import type { Frame } from '../session/source';
import { Batch } from './batch';
import type { Cutaway } from './cutaway';
import { Pen } from './pen';
import { scatter } from './scatter';

const COLOURS = { closed: 0x2f8f83, open: 0x2f8f83, locked: 0xc2413c, broken: 0x6b4a36 };
const BOARDS = 0xb5834f;
const BRASS = 0xffd75e;
const OPEN_ANGLE = 1.75;
/** Metres from the camera's focus beyond which a door is too small to matter. */
const RANGE = 220;

/** The doors and the breakable walls. */
export class Doors {
  private readonly material = new MeshLambertMaterial();
  readonly boxes = new Batch(new BoxGeometry(), this.material);
  private readonly pen = new Pen();
  private readonly states: (DoorState | undefined)[] = [];
  private swings = new Float32Array();
  private seconds = 0;

  update(frame: Frame, { gates, walls }: Geometry, cutaway: Cutaway, x: number, z: number): void {
    if (this.swings.length !== gates.length) this.swings = new Float32Array(gates.length);
    const { states, swings } = this;
    const share = frame.hasJumped ? 1 : 1 - Math.exp(-12 * Math.abs(frame.seconds - this.seconds));
    this.seconds = frame.seconds;
    this.boxes.clear();
    for (const { door, state } of frame.view.doors) states[door] = state;
    for (let i = 0; i < gates.length; i++) {
      const gate = gates[i];
      const { from, to, y, kind } = gate;
      const state = states[i] ?? (gate.locked ? 'locked' : 'closed');
      states[i] = undefined;
      swings[i] += (+(state === 'open' || state === 'broken') - swings[i]) * share;
      const height = Math.min(walls[gate.wall].tops[0], cutaway.cutOf(gate.building)) - y;
      if (height <= 0 || Math.abs(from[0] - x) + Math.abs(from[1] - z) > RANGE) continue;
      this.pen.start(from[0], y, from[1], Math.atan2(to[0] - from[0], to[1] - from[1]));
      if (kind === 'door') this.drawDoor(gate, state, height);
      else this.drawWall(gate, state === 'broken', height);
    }
  }

  private drawDoor({ index, from, to, thickness }: MapGate, state: DoorState, height: number): void {
    const { pen, boxes } = this;
    const width = span(from, to);
    const swing = this.swings[index];
    if (state === 'broken') pen.push(0, 0.08, 0, -0.2 * swing, 0, (swing * Math.PI) / 2);
    else pen.push(0, 0, 0, -OPEN_ANGLE * swing);
    const high = state === 'broken' ? 2 : height;
    pen.draw(boxes, COLOURS[state], 0, high / 2, width / 2, 0.1, high, width);
    if (state === 'locked') pen.draw(boxes, BRASS, 0, 0.95, width / 2, thickness, 0.14, width * 0.9);
    else pen.draw(boxes, BRASS, 0, 0.95, width - 0.15, 0.22, 0.08, 0.08);
  }

  private drawWall({ index, from, to, thickness }: MapGate, isBroken: boolean, height: number): void {
    const { pen, boxes } = this;
    const length = span(from, to);
    const boards = Math.min(Math.ceil(length / 0.6), 40);
    const width = length / boards;
    for (let i = 0; i < boards; i++) {
      const luck = scatter(index, i) - 0.5;
      if (isBroken)
        pen
          .push(luck * 2, 0.06 + i * 0.002, (i + 0.5) * width, luck * 5)
          .draw(boxes, BOARDS, 0, 0, 0, 1.2, 0.08, 0.3)
          .pop();
      else pen.draw(boxes, BOARDS, 0, height / 2, (i + 0.5) * width, thickness, height, width - 0.04);
    }
  }
}
