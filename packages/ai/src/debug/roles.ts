import { placeOf, type Vec3 } from '@foi/sim';
import { isCloseWork, type PursuitRole } from '../police-team/role';
import type { Scene } from '../room/scene';

/** A cruiser's part in a pursuit as a team. */
export interface RoleView extends Pick<PursuitRole, 'id' | 'suspect' | 'role' | 'stage'> {
  at: Vec3;
  /** Its junction, or its side of the suspect's car. It has none while it only follows. */
  goal: Vec3 | null;
}

export function viewRoles(scene: Scene): RoleView[] {
  return scene.roles.rows.map((self) => {
    const { id, suspect, role, stage, body } = self;
    const driver = isCloseWork(self) ? scene.drivers.get(id) : undefined;
    const goal = driver ? { x: driver.goalX, z: driver.goalZ } : scene.junctionOf(id);
    return {
      id,
      suspect,
      role,
      stage,
      at: placeOf(body),
      goal: goal ? { x: goal.x, y: 0, z: goal.z } : null,
    };
  });
}
