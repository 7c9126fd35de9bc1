/** The control for a setting, or one of its radio buttons. */
export function control(page, key, value) {
    return page.locator(`input[name="${key}"]${value === undefined ? '' : `[value="${value}"]`}`);
}

export function button(page, name) {
    return page.getByRole('button', { name, exact: true });
}

/** Waits until these settings have these values. */
export function reaches(page, settings) {
    return page.waitForFunction(
        settings => Object.entries(settings).every(([key, value]) => lab.get()[key] === value),
        settings,
    );
}

/** Closes the notices, and Export, Share or the probe. */
export function dismissAll(page) {
    const closers = page.getByRole('button', { name: /^(Close |Dismiss)/ });
    return closers.evaluateAll(buttons => buttons.forEach(button => button.click()));
}

export function unfoldAll(page) {
    return page.locator('details').evaluateAll(folds => folds.forEach(fold => fold.open = true));
}

/** Opens one of the panel's tabs, and waits for its script. */
export async function openTab(page, name) {
    const tab = page.getByRole('tab', { name, exact: true });
    await tab.click();
    await page.locator(`#${await tab.getAttribute('aria-controls')}:not([aria-busy])`).waitFor();
}
