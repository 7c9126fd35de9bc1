import { importLoader } from './assets.js';


/**
 * Sends the model and the settings to the worker, which finds the lines and writes them.
 * @param {Pick<import('./services.js').Services, 'settings'>} services
 * @param {import('./exports.js').Request} request
 * @param {ArrayBuffer[]} arrays
 * @param {import('./jobs.js').Job} job
 * @returns {Promise<string>}
 */
export async function exportSvg({ settings }, { width, height, values }, arrays, job) {
    job.onProgress({ stage: 'Starting', fraction: 0 });
    const { runJob } = await importLoader();
    const payload = { arrays, settings: settings.spell(values), width, height };
    return runJob('drawSvg', payload, { ...job, transfer: arrays, subject: 'The SVG export failed' });
}
