/**
 * The amounts of `columns` whose sum comes nearest to `target`. A column of zeros gets none.
 * @param {ArrayLike<number>[]} columns
 * @param {ArrayLike<number>} target
 */
export function solveLeastSquares(columns, target) {
    const rows = columns.map(column => [...columns, target].map(other => sumProducts(column, other)));
    // The normal equations are positive definite once their diagonal is nudged, so they need no pivoting.
    rows.forEach((row, i) => row[i] = row[i] * (1 + 1e-9) + 1e-12);
    for (const [i, pivot] of rows.entries()) {
        for (const row of rows.filter(row => row !== pivot)) {
            const factor = row[i] / pivot[i];
            pivot.forEach((value, j) => row[j] -= factor * value);
        }
    }
    return rows.map((row, i) => row[columns.length] / row[i]);
}

/**
 * @param {ArrayLike<number>} a
 * @param {ArrayLike<number>} b
 */
export function sumProducts(a, b) {
    let sum = 0;
    for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
    return sum;
}
