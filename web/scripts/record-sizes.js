// `npm run sizes`: records the size of each entry and module in web/dist.
import { recordSizes } from './sizes.js';

console.log(recordSizes());
