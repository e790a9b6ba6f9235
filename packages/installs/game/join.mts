import { joinMatch } from '@foi/colyseus/client';

void joinMatch(process.argv[2]).then((match) => {
  console.log(match.view().actors.find((actor) => actor.id === match.player)?.role);
  return match.leave();
});
