// gridhit's part in a scene of balls.
import { collide, Space } from 'gridhit';

/** Each contestant returns step(frame), which plays one frame and leaves the places in the scene's own table. */
export function withGridhit({ balls, walls, options, respawn }) {
  const settings = { ...options, walls: new Space().load(walls), reuse: null };
  return (frame) => {
    if (respawn) {
      const { row, x, y } = respawn(frame);
      [balls.x[row], balls.y[row]] = [x, y];
      balls.dx[row] = balls.dy[row] = balls.spin[row] = 0;
    }
    const end = (settings.reuse = collide(balls, settings));
    balls.x.set(end.x);
    balls.y.set(end.y);
    balls.dx.set(end.dx);
    balls.dy.set(end.dy);
    balls.spin?.set(end.spin);
  };
}
