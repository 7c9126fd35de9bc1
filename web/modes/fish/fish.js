import { FishImages } from './images.js';
import { FishSteering } from './steering.js';

const speedStep = 0.1;

/**
 * @param {import('../../engine/services.js').Services} services
 * @returns {import('../scripts.js').ModeScript}
 */
export function mount(services) {
    const { viewer, settings, commands } = services;
    const images = new FishImages(services);
    viewer.settleFish();
    settings.on('change', (changed) => {
        if ('paused' in changed || 'mode' in changed) viewer.settleFish();
    });
    return {
        findNeed: () => (images.isComplete ? null : () => images.load()),
        setTexture: (name, file) => images.replace(name, file),
        restoreTextures: () => images.restore(),
        steering: new FishSteering(services),
        adjust(direction) {
            const speed = Number(settings.values['fish.speed']) + direction * speedStep;
            commands.change({ 'fish.speed': Math.min(Math.max(Number(speed.toFixed(2)), 0), 1) });
        },
    };
}
