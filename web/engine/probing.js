/** @import { Services } from './services.js' */

/**
 * The element's `probe`.
 * @param {Pick<Services, 'viewer' | 'settings' | 'screen' | 'jobs' | 'needs' | 'commands'>} services
 * @param {number} x In fractions of the picture, from its top left.
 * @param {number} y
 */
export function probeAt({ viewer, settings, screen, jobs, needs, commands }, x, y) {
    for (const [name, value] of Object.entries({ x, y })) {
        const rule = `probe() takes ${name} as a number from 0 to 1`;
        if (typeof value !== 'number') throw new TypeError(rule);
        if (!(value >= 0 && value <= 1)) throw new RangeError(`${rule}, not ${value}`);
    }
    const size = screen.measure();
    return jobs.run(job => needs.withSnapshot((values) => {
        commands.checkShaders(values);
        const probed = settings.under(values, () => viewer.probePlace(...size, x, y));
        if (!probed) return null;
        const { position, normal, light, view, terms, color, mode, details } = probed;
        return { position, normal, light, view, terms, color, mode, details };
    }, job));
}
