// The Parts tab.

import { adoptStyles, h } from '../ui/dom.js';
import { count } from '../ui/names.js';
import { button } from '../ui/widgets.js';
import { createActions } from './actions.js';
import partsCss from './parts.css';
import { faceSectionToEye } from './section_picker.js';
import { mountSelectionMarks } from './selection_marks.js';
import { Selection } from './selection.js';
import { TreeView } from './tree_view.js';

/**
 * @import { Services } from '../engine/services.js'
 * @import { Panel } from '../ui/panel.js'
 */

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'screen' | 'viewer'>} services
 * @param {{selection: Selection, tree: TreeView, isInUse: () => boolean}} tab
 */
function followPicture(panel, { host: { canvas }, screen, viewer }, { selection, tree, isInUse }) {
    let isAdding = false;
    canvas.addEventListener('pointerdown', (event) => {
        isAdding = event.ctrlKey || event.metaKey || event.shiftKey;
    }, { signal: panel.signal });
    canvas.addEventListener('keydown', (event) => {
        if (!isInUse() || event.ctrlKey || event.metaKey || selection.parts.size === 0) return;
        if (event.key === 'Escape') selection.select([]);
        if (event.key.toLowerCase() === 'h') selection.toggle('parts.hide');
    }, { signal: panel.signal });
    panel.onUnmount(screen.on('tap', ({ x, y }) => {
        if (!isInUse() || !screen.canDraw || panel.values.sheet !== 'off') return;
        const part = viewer.pickPart(...screen.measure(), x, y);
        selection.select(part < 0 ? [] : [part], isAdding);
        if (part >= 0) tree.reveal(part);
    }));
}

/**
 * @param {Panel} panel
 * @param {Pick<Services, 'host' | 'screen' | 'viewer' | 'settings' | 'models' | 'history'>} services
 * @param {HTMLElement} page
 * @param {() => boolean} isInUse Whether the tab is in sight.
 */
export function mountPartsTab(panel, services, page, isInUse) {
    adoptStyles(panel.root, partsCss);
    const selection = new Selection(panel, services);
    const tree = new TreeView(panel, selection);
    mountSelectionMarks(panel, services, selection, isInUse);
    faceSectionToEye(panel, services);
    followPicture(panel, services, { selection, tree, isInUse });

    const keys = ['parts.hide', 'parts.ghost'];
    const showAll = button('Show all', () => {
        tree.element.focus({ preventScroll: true });
        panel.restore(keys);
    });
    panel.showWhen(showAll, () => keys.some(key => panel.isChanged(key)));
    const describe = () => tree.search.placeholder = `Find among ${count(selection.assembly.leaves.length, 'part')}`;
    describe();
    selection.on('model', describe);

    page.prepend(h(
        'div',
        { class: 'section parts' },
        h('div', { class: 'row' }, tree.search, showAll),
        tree.element,
        tree.status,
        ...createActions(panel, selection, tree.element),
    ));
}
