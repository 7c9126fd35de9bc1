import { importPart } from './assets.js';

/**
 * The element's `probe`.
 * @param {Pick<import('./services.js').Services, 'viewer' | 'settings' | 'screen' | 'jobs' | 'needs' | 'commands'>} services
 * @param {number} x In fractions of the picture, from its top left.
 * @param {number} y
 */
export function probeAt({ viewer, settings, screen, jobs, needs, commands }, x, y) {
    for (const [name, value] of Object.entries({ x, y })) {
        const rule = `probe() takes ${name} as a number from 0 to 1`;
        if (typeof value !== 'number') throw new TypeError(rule);
        if (!(value >= 0 && value <= 1)) throw new RangeError(`${rule}, not ${value}`);
    }
    return jobs.run(job => needs.withSnapshot(async (values) => {
        const { probe } = await importPart('the probe', () => import('../teach/probe.js'));
        await needs.acquireContext();
        commands.checkShaders(values);
        return settings.under(values, () => probe({ viewer, screen }, x, y));
    }, job));
}
