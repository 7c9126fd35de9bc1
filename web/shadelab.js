import { ShadeLab } from './element.js';

// A page may include the script twice, as blogs that paste the embed snippet into each post do.
if (!customElements.get('shade-lab')) customElements.define('shade-lab', ShadeLab);

export { ShadeLab };
