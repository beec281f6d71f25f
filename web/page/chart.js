// A chart's cells, each with the position that it stands for, in lines from the top.

/** A chart of one parameter wraps after this many cells. */
const IN_A_LINE = 20;

/**
 * @typedef {object} ChartCell
 * @property {string} values
 * @property {string} winner
 * @property {string | null} answer
 * @property {string | null} value
 */

/**
 * @typedef {object} Sheet
 * @property {{label: string, cells: ChartCell[]}[]} lines
 * @property {(index: number) => string} columnLabel
 * @property {[string, string]} names Of the lines, and of the columns.
 */

/**
 * @param {ChartAxis} axis
 * @param {number} index
 */
const valueAt = ({ first }, index) => String(BigInt(first) + BigInt(index));

/**
 * @param {Chart} chart
 * @param {number} mostRows
 * @returns {Sheet}
 */
export function sheetOf({ rows, columns, cells }, mostRows) {
  const lines = cells.slice(0, mostRows).map((own, row) => ({
    label: rows ? valueAt(rows, row) : "",
    cells: own.map(([winner, answer, value], column) => {
      const before = rows ? `${rows.name}=${valueAt(rows, row)} ` : "";
      return {
        values: `${before}${columns.name}=${valueAt(columns, column)}`,
        winner,
        answer,
        value,
      };
    }),
  }));
  if (rows) {
    const columnLabel = (/** @type {number} */ index) => valueAt(columns, index);
    return { lines: lines.reverse(), columnLabel, names: [rows.name, columns.name] };
  }
  const all = lines[0].cells;
  const count = all.findLastIndex(({ winner }) => winner !== "refused") + 1;
  if (count <= IN_A_LINE) {
    const columnLabel = (/** @type {number} */ index) => valueAt(columns, index);
    return {
      lines: [{ label: "", cells: all.slice(0, count) }],
      columnLabel,
      names: ["", columns.name],
    };
  }
  const wrapped = Array.from({ length: Math.ceil(count / IN_A_LINE) }, (_, line) => ({
    label: valueAt(columns, line * IN_A_LINE),
    cells: all.slice(line * IN_A_LINE, Math.min(count, (line + 1) * IN_A_LINE)),
  }));
  return { lines: wrapped, columnLabel: (index) => `+${index}`, names: [columns.name, ""] };
}

/** The position's own values of the ranged parameters, spelt as a cell's are. @param {Chart} chart */
export const valuesHere = ({ rows, columns }) =>
  [rows, columns].flatMap((axis) => (axis?.here ? [`${axis.name}=${axis.here}`] : [])).join(" ");
