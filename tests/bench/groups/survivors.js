// The whole step of the survivors game, with this many enemies.
import { raceSurvivors } from '../survivors-contest.js';

export const measure = async (count, pace) => ({ figures: await raceSurvivors(Number(count), pace) });
