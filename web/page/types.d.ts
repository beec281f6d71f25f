// What the solver sends (forcedwin-report/src/page), and what the page's modules share.

type Side = "first" | "second";

interface Parameter {
  name: string;
  help: string;
  choices: string[];
}
interface Field {
  parameters: Parameter[];
  required: boolean;
}
interface Game {
  name: string;
  aliases: string[];
  title: string;
  rules: string;
  question: string;
  players: Record<Side, string>;
  fields: Field[];
  examples: { caption: string; text: string }[];
  solutions: { language: string; source: string }[];
  /** The text of its Lua file. */
  source: string | null;
  has_map: boolean;
  /** Such a game has no textbook method, and two moves in a row need not mean a pass. */
  has_passes: boolean;
}

interface Listing {
  games: Game[];
  /** The rest comes only from a server. */
  most_bytes?: number;
  /** It rises with each edit of a game file. */
  revision?: number | null;
  lacks_browser_solver?: boolean;
}

/** A game's position: the text of its values, and the moves since. */
interface Located {
  game: string;
  position: string;
  moves: string[];
}
/** All that the address holds. An empty `solver` leaves both sides to the user. */
interface Place extends Located {
  solver: Side | "";
  view: string;
  expected: string;
  /** The Lua text of a game that is written on the page, or else empty. */
  source: string;
}
/** What was not understood in the address, what is shown instead, and what may have been meant. */
interface Notice {
  lead?: string;
  text: string;
  instead?: string;
  meant?: Place;
}

interface Spot {
  name: string | null;
  nodes: number;
  parent: number | null;
  row: number;
  column: number;
  owner: Side | null;
  tag: string | null;
  region: number | null;
}
interface Region {
  mark: string;
  name: string;
  nodes: number;
}
interface TreePicture {
  kind: "tree";
  spots: Spot[];
  regions: Region[];
}
interface GraphPicture {
  kind: "graph";
  spots: Spot[];
  edges: [number, number][];
  left_out: number;
}
interface Tile {
  name: string;
  free: number;
  taken: [number, number];
}
interface PoolPicture {
  kind: "pool";
  tiles: Tile[];
  left_out: number;
  taken: { player: Side; number: string }[];
  target: string;
}
interface TextPicture {
  kind: "text";
  lines: string[];
}

interface Part {
  text: string;
  note: string;
  owner: Side | null;
  style: string;
  move: string | null;
  changed: boolean;
}
interface GridPicture {
  kind: "grid";
  rows: Part[][];
  row_names: string[];
  columns: Part[];
}
interface RowPicture {
  kind: "row";
  items: Part[];
}
interface HeapsPicture {
  kind: "heaps";
  heaps: { name: string; size: string; tokens: Part[] }[];
  left_out: number;
}
interface NetworkPicture {
  kind: "network";
  nodes: Part[];
  places: [number, number][];
  edges: [number, number][];
  arrows: [number, number][];
}

/** A parameter that holds one of the first moves, and the place before that move. */
interface Choice {
  name: string;
  move: string;
  is_latest: boolean;
  before: Omit<Located, "game">;
}
interface Ply {
  player: Side;
  move: string;
}
interface Board {
  place: Located;
  label: string;
  values: [string, string][];
  rules: string;
  choice: Choice | null;
  status: string;
  to_move: Side | null;
  /** How many moves ago the game last stood like this. */
  recurrence: number | null;
  recent: Ply[];
  /** The legal moves that are on show. */
  moves: string[];
  more_moves: boolean;
  picture:
    | TreePicture
    | GraphPicture
    | PoolPicture
    | TextPicture
    | GridPicture
    | RowPicture
    | HeapsPicture
    | NetworkPicture
    | { kind: "none" };
  caption: string | null;
  /** Why the next of the moves that were asked for is illegal. */
  refused?: Fault;
  /** Why the game's own board is not the picture. */
  unfinished?: Fault;
}

interface Verdict {
  result: string;
  winner: Side | "none";
  margin?: number;
  plies: number | null;
  ending: string;
  best_move: string | null;
}
interface MoveValue {
  move: string;
  winner: Side | "none";
  margin: number | null;
  plies: number | null;
  ending: string;
}
interface Explanation {
  reasons: string[];
  replies: { move: string; best_move: string | null }[];
  draw_replies: Explanation["replies"];
  best_line: (Ply & { summary: string })[];
  best_line_complete: boolean;
  best_line_repeats: boolean;
  unfinished?: Fault;
}
interface Step {
  depth: number;
  at: string | null;
  value: number | null;
  text: string;
}
interface Trace {
  method: string;
  caveats: string[];
  steps: Step[];
  step_count: number;
  summary: string[];
  time_bound: string;
  space_bound: string;
}
interface Case {
  place: Located;
  label: string;
  expected: string | null;
  line: number;
}
interface Fault {
  error: string;
  unknown?: boolean;
  stopped?: boolean;
  line?: number | null;
  excerpt?: string | null;
}

interface Answers {
  cases: { cases: (Case | Fault)[]; more: boolean; notes: string[]; is_guess: boolean };
  board: Board;
  verdict: Verdict;
  moves: { moves: MoveValue[]; unfinished?: Fault };
  distances: Answers["moves"];
  explanation: Explanation;
  /** For each solution, the line of each step. */
  trace: { trace: Trace | null; lines: (number | null)[][]; unfinished?: Fault };
  map: Chart;
}
/** The answers that have come so far. */
type Known = { [Want in keyof Answers]?: Answers[Want] | Fault };

interface ChartAxis {
  name: string;
  first: string;
  /** The position's own value. */
  here: string | null;
}
interface Chart {
  /** Row by row: the winner, the answer, and the margin or the Grundy value. */
  cells: [string, string | null, string | null][][];
  rows: ChartAxis | null;
  columns: ChartAxis;
  /** The values that are the same in every cell. */
  fixed: string;
  value_name: string | null;
}

/** What a view shows. */
interface Scene {
  place: Place;
  game: Game;
  board: Board;
  known: Known;
}
/** One way to look at a position. Its element has the id `${name}-view`. */
interface View {
  name: string;
  title: string;
  wants: (keyof Answers)[];
  /** Whether a game has this view. Without it, every game has. */
  suits?(game: Game): boolean;
  show(scene: Scene): void;
}

/** How one node or tile stands out. */
interface Look {
  /** Goes into `class`. */
  state: string;
  /** A few letters under it. */
  mark: string;
  /** The same in two or three. */
  brief: string;
  /** The same, for a screen reader. */
  spoken: string;
}
/** Makes an element a stop for the arrow keys and the control for any move, and says how to draw it. */
type Dress = (element: Element, move: string | null, spoken: string, key?: string) => Look;

/** What Emscripten makes of forcedwin-wasm. Numbers are addresses in its memory. */
interface WasmSolver {
  _ask(request: number): number;
  _free(address: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  HEAPU8: Uint8Array;
}
interface Window {
  trustedTypes?: {
    createPolicy<Rules>(name: string, rules: Rules): { createScriptURL(text: string): string };
  };
}
