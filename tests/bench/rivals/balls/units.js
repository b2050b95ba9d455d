// The engines work in metres and seconds, and are tuned for bodies of about a metre.

export const PIXELS_A_METRE = 16;
export const FRAMES_A_SECOND = 60;

export const toMetres = (pixels) => pixels / PIXELS_A_METRE;

/** From pixels a frame to metres a second. */
export const SPEED = FRAMES_A_SECOND / PIXELS_A_METRE;

export const gravityOf = ({ gravity }) => (gravity?.y ?? 0) * SPEED * FRAMES_A_SECOND;

/** As in gridhit, a meeting that is slower than twice gravity does not bounce. */
export const restSpeedOf = ({ gravity }) => 2 * (gravity?.y ?? 0) * SPEED;

/** Each ball as an object, in metres. Engines take masses from the area, as the scenes do. */
export const ballsOf = ({ x, y, r, dx, dy, spin, hitLayer = 1, hitMask = 0xffff }) =>
  Array.from(x, (_, row) => ({
    x: toMetres(x[row]),
    y: toMetres(y[row]),
    r: toMetres(r[row]),
    vx: dx[row] * SPEED,
    vy: dy[row] * SPEED,
    rolls: Boolean(spin),
    hitLayer,
    hitMask,
  }));

/** Each wall by its centre and half its size, in metres. */
export const boxesOf = (walls) =>
  walls.map(({ x, y, w, h }) => ({
    x: toMetres(x + w / 2),
    y: toMetres(y + h / 2),
    halfW: toMetres(w / 2),
    halfH: toMetres(h / 2),
  }));

/**
 * The contestant for an engine, which has advance(), positionOf(row), velocityOf(row) and drop(row, x, y). Only places
 * are read back in each frame, since that is all that a game needs of an engine.
 */
export function contestantOf({ balls, respawn }, engine) {
  const step = (frame) => {
    if (respawn) {
      const { row, x, y } = respawn(frame);
      engine.drop(row, toMetres(x), toMetres(y));
    }
    engine.advance();
    for (let row = 0; row < balls.x.length; row++) {
      const place = engine.positionOf(row);
      balls.x[row] = place.x * PIXELS_A_METRE;
      balls.y[row] = place.y * PIXELS_A_METRE;
      place.delete?.();
    }
  };
  step.readSpeeds = () =>
    balls.x.forEach((_, row) => {
      const { x, y } = engine.velocityOf(row);
      [balls.dx[row], balls.dy[row]] = [x / SPEED, y / SPEED];
    });
  return step;
}
