// The ways into the Parts tab and the section's handle. Each is fetched when it is first needed.

import { onFirstUse } from '../ui/lazy.js';

/**
 * @param {import('../ui/panel.js').Panel} panel
 * @param {import('../engine/services.js').Services} services
 * @param {{tabs: import('../ui/tabs.js').Tabs, section: HTMLElement}} places `section` holds the section's controls.
 */
export function connectParts(panel, services, { tabs, section }) {
    const { notices } = services;
    tabs.onShow('Parts', onFirstUse(panel, notices, 'the Parts tab', () => import('./parts.js'), ({ mountPartsTab }) =>
        mountPartsTab(panel, services, tabs.page('Parts'), () => tabs.isInSight('Parts'))));
    panel.follow(() => panel.hasParts && panel.shown[0].usesModel, isOffered => tabs.offer('Parts', isOffered));

    // Any model can be cut, but whoever works on an assembly wants that beside its parts.
    const next = section.nextElementSibling;
    panel.follow(() => tabs.isInSight('Parts'), isInSight =>
        (isInSight ? tabs.page('Parts').append(section) : next?.before(section)));

    // On the other tabs the picture is left clean.
    const isCutting = () => panel.values.section !== 'off' && ['Model', 'Parts'].some(name => tabs.isInSight(name));
    const withHandle = onFirstUse(panel, notices, 'the section’s handle', () => import('./section_handle.js'), module =>
        module.mountSectionHandle(panel, services, isCutting));
    panel.follow(isCutting, isWanted => isWanted && withHandle());
}
