import type { Random } from "@referent/common";

/** A row of a matrix, without its zeros. */
export interface SparseRow {
  columns: Int32Array;
  values: Float32Array;
}

/** What is left of a column below this share of its squared length is only rounding. */
const NEGLIGIBLE = 1e-10;

const dot = (a: Float32Array, b: Float32Array): number => a.reduce((sum, value, j) => sum + value * b[j], 0);

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / (length || 1));
}

export const transpose = (rows: Float32Array[]): Float32Array[] =>
  Array.from(rows[0], (_, k) => Float32Array.from(rows, (row) => row[k]));

function addScaled(target: Float32Array, source: Float32Array, factor: number): void {
  for (let k = 0; k < target.length; k++) target[k] += factor * source[k];
}

/** `basis` has a row for each column of the matrix. */
function project({ columns, values }: SparseRow, basis: Float32Array[]): Float32Array {
  const vector = new Float32Array(basis[0].length);
  for (let i = 0; i < columns.length; i++) addScaled(vector, basis[columns[i]], values[i]);
  return vector;
}

/** Gram-Schmidt. A column that the earlier ones already span becomes zeros. */
function orthonormal(basis: Float32Array[]): Float32Array[] {
  const directions: Float32Array[] = [];
  for (const column of transpose(basis)) {
    const before = dot(column, column);
    for (const earlier of directions) addScaled(column, earlier, -dot(earlier, column));
    directions.push(dot(column, column) > NEGLIGIBLE * before ? unit(column) : column.fill(0));
  }
  return transpose(directions);
}

function timesGramMatrix(rows: SparseRow[], basis: Float32Array[]): Float32Array[] {
  const product = basis.map(({ length }) => new Float32Array(length));
  for (const row of rows) {
    const vector = project(row, basis);
    for (let i = 0; i < row.columns.length; i++) addScaled(product[row.columns[i]], vector, row.values[i]);
  }
  return product;
}

/** Each row's coordinates in the matrix's leading subspace of `width` dimensions, by subspace iteration. */
export function inLeadingSubspace(
  rows: SparseRow[],
  { columns, width, iterations }: { columns: number; width: number; iterations: number },
  random: Random,
): Float32Array[] {
  let basis: Float32Array[] = Array.from({ length: columns }, () =>
    new Float32Array(width).map(random.normal),
  );
  for (let i = 0; i < iterations; i++) basis = orthonormal(timesGramMatrix(rows, basis));
  return rows.map((row) => project(row, basis));
}
