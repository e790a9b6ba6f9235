import { firstFault, type Invariant } from './invariant';

/** A suspect has at most one lead and one second, and neither of those leaves them to race for a junction. */
export const teamRule: Invariant = {
  name: 'teamRule',
  check: ({ scene: { roles } }) =>
    firstFault(roles.rows, ({ id, suspect, role, stage }) => {
      if (role === 'cutOff') return undefined;
      if (role === 'none') return `cruiser ${id} is in a team with no role`;
      if (stage === 'racing') return `cruiser ${id} is the ${role}, and races for a junction`;
      const rival = roles.rows.find(
        (other) => other.id > id && other.suspect === suspect && other.role === role,
      );
      return rival && `cruisers ${id} and ${rival.id} are both the ${role} on ${suspect}`;
    }),
};
