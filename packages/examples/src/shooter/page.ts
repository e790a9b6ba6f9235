/** The whole client: it sends the keys that are held, and draws each state that comes. */
export const PAGE = `<!doctype html>
<meta charset="utf-8"><title>Shooter</title>
<body style="margin:0;overflow:hidden"><canvas></canvas>
<script type="module">
const canvas = document.querySelector('canvas'), pen = canvas.getContext('2d'), SCALE = 8;
const socket = new WebSocket('ws://' + location.host), held = {};
let you, blocks, aim = 0, stars = 0;
onkeydown = onkeyup = (event) => void (held[event.code] = event.type === 'keydown');
onmousedown = onmouseup = (event) => void (held.fire = event.type === 'mousedown');
onmousemove = (event) => void (aim = Math.atan2(event.x - innerWidth / 2, event.y - innerHeight / 2));

socket.onmessage = ({ data }) => {
  const state = JSON.parse(data);
  if (state.you) return ({ you, blocks } = state);
  const [x, z] = [!!held.KeyD - !!held.KeyA, !!held.KeyS - !!held.KeyW];
  socket.send(JSON.stringify({ x, z, aim, fire: held.fire, handsUp: held.Space }));

  const me = state.players.find(({ id }) => id === you);
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  pen.setTransform(SCALE, 0, 0, SCALE, innerWidth / 2 - SCALE * me.x, innerHeight / 2 - SCALE * me.z);
  pen.fillStyle = '#ccc';
  for (const { x, z, side } of blocks) pen.fillRect(x, z, side, side);
  for (const { x, z, radius, health, frozen } of [...state.mobs, ...state.players]) {
    pen.fillStyle = health === undefined ? 'blue' : health === 0 || frozen ? 'grey' : 'red';
    pen.beginPath(), pen.arc(x, z, radius + 0.2, 0, 7), pen.fill();
  }
  pen.lineWidth = 0.1;
  for (const news of state.news) {
    if (news.type === 'stars' && news.id === you) stars = news.stars;
    if (news.type !== 'shot') continue;
    pen.beginPath(), pen.moveTo(news.from.x, news.from.z), pen.lineTo(news.to.x, news.to.z), pen.stroke();
  }
  pen.resetTransform();
  Object.assign(pen, { font: '18px sans-serif', fillStyle: 'black' });
  const help = 'WASD moves, the mouse shoots, Space surrenders';
  pen.fillText(help + ' | health ' + Math.ceil(me.health) + ' ' + '★'.repeat(stars), 12, 28);
};
</script>`;
