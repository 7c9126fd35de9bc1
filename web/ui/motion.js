/**
 * Pauses an animation that would otherwise start unasked, for those whose device asks for reduced motion.
 * @param {import('../engine/lab.js').Lab} lab
 */
export function holdStillIfAsked(lab) {
    if (lab.values.paused || !matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    lab.change({ paused: true });
    lab.notify({
        id: 'motion',
        kind: 'info',
        text: 'Paused, as your device asks for less motion.',
        action: { label: 'Play', run: () => lab.change({ paused: false }) },
    });
}
