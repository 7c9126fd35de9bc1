/**
 * @import { Assembly, Branch } from './assembly.js'
 *
 * @typedef {object} Line One line of the tree on the page.
 * @property {Branch} branch
 * @property {Line | null} parent
 * @property {number} level From 1.
 * @property {number} place Among its siblings, from 1.
 * @property {{count: number}} siblings
 * @property {boolean | undefined} isOpen Undefined for a part.
 */

/** A tree of more branches than this starts with its groups closed, so that its top level can be seen. */
const mostOpenBranches = 12;

/** Which of an assembly's branches are listed, given a search and the groups that are closed. */
export class Outline {
    /** @type {Line[]} */
    lines = [];
    /** @type {number[]} The parts that the search found. */
    found = [];

    #assembly;
    /** @type {Set<Branch>} */
    #closed;
    /** @type {Set<Branch> | null} What the search leaves, if there is one. */
    #kept = null;
    /** @type {Set<Branch>} */
    #closedInSearch = new Set();

    /** @param {Assembly} assembly */
    constructor(assembly) {
        this.#assembly = assembly;
        const listed = assembly.branches.filter(branch => this.#isListed(branch));
        this.#closed = new Set(listed.length > mostOpenBranches ? listed : []);
        this.#list();
    }

    /** @param {string} text Found anywhere in the name of a part or of a group that holds it, in either case. */
    search(text) {
        const wanted = text.trim().toLowerCase();
        /** @type {Set<Branch | null>} */
        const matched = new Set();
        for (const branch of wanted ? this.#assembly.branches : [])
            if (matched.has(branch.parent) || branch.label.toLowerCase().includes(wanted)) matched.add(branch);
        const leaves = this.#assembly.leaves.filter(leaf => matched.has(leaf));
        const kept = new Set(leaves);
        for (const { parent } of kept) if (parent) kept.add(parent);
        this.found = leaves.map(leaf => leaf.part);
        this.#kept = wanted ? kept : null;
        this.#closedInSearch.clear();
        this.#list();
    }

    /**
     * @param {Branch} group
     * @param {boolean} isOpen
     */
    setOpen(group, isOpen) {
        this.#findClosed()[isOpen ? 'delete' : 'add'](group);
        this.#list();
    }

    /**
     * Opens the groups that hold a part.
     * @param {number} part
     * @returns {number} Its line, or -1 if the search leaves it out.
     */
    reveal(part) {
        for (let group = this.#assembly.leaves[part].parent; group; group = group.parent)
            this.#findClosed().delete(group);
        this.#list();
        return this.lines.findIndex(line => line.branch.part === part);
    }

    /**
     * A line's parts, less those that the search leaves out.
     * @param {Line} line
     */
    listParts({ branch }) {
        const { leaves } = this.#assembly;
        return this.#assembly.listParts(branch).filter(part => this.#kept?.has(leaves[part]) ?? true);
    }

    #findClosed() {
        return this.#kept ? this.#closedInSearch : this.#closed;
    }

    /**
     * A group of one child, or of the whole model, would only be one more level to open.
     * @param {Branch} branch
     */
    #isListed({ part, children, from, to }) {
        return part >= 0 || (children.length > 1 && to - from < this.#assembly.order.length);
    }

    #list() {
        const closed = this.#findClosed();
        /** @type {Map<Branch | null, {line: Line | null, children: {count: number}}>} The open line above a group. */
        const holders = new Map([[null, { line: null, children: { count: 0 } }]]);
        this.lines = [];
        for (const branch of this.#assembly.branches) {
            const holder = holders.get(branch.parent);
            if (!holder || this.#kept?.has(branch) === false) continue;
            if (!this.#isListed(branch)) {
                holders.set(branch, holder);
                continue;
            }
            const { line: parent, children: siblings } = holder;
            const isOpen = branch.part < 0 ? !closed.has(branch) : undefined;
            const line = { branch, parent, level: (parent?.level ?? 0) + 1, place: ++siblings.count, siblings, isOpen };
            this.lines.push(line);
            if (isOpen) holders.set(branch, { line, children: { count: 0 } });
        }
    }
}
