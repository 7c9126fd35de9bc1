// One of the threads of `--each`.

import { parentPort } from 'node:worker_threads';

import { Workshop } from './figure.js';

const workshop = new Workshop();

parentPort?.on('message', async (/** @type {Parameters<Workshop['draw']>} */ order) => {
    const reply = await workshop.draw(...order).then(drawn => ({ drawn }), error => ({ failure: error.message }));
    parentPort?.postMessage(reply);
});
