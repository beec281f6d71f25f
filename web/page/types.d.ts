// What the server sends (src/serve), and what the page's modules share.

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
  title: string;
  rules: string;
  question: string;
  players: Record<Side, string>;
  fields: Field[];
  examples: { caption: string; text: string }[];
  solutions: { language: string; source: string }[];
  has_map: boolean;
  /** Such a game has no textbook method, and two moves in a row need not mean a pass. */
  has_passes: boolean;
}

/** A game's position: the text of its opening, and the moves since. */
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

interface Ply {
  player: Side;
  move: string;
}
interface Board {
  place: Located;
  label: string;
  values: [string, string][];
  /** The parameters that hold the first moves, one each. */
  chosen: string[];
  status: string;
  to_move: Side | null;
  /** How many moves ago the game last stood like this. */
  recurrence: number | null;
  recent: Ply[];
  /** The legal moves that are on show. */
  moves: string[];
  more_moves: boolean;
  picture: TreePicture | GraphPicture | PoolPicture | TextPicture | { kind: "none" };
}

interface Verdict {
  result: string;
  winner: Side | "none";
  ending: string;
  best_move: string | null;
}
interface MoveValue {
  move: string;
  winner: Side | "none";
  margin: number | null;
  ending: string;
}
interface Explanation {
  reasons: string[];
  replies: { move: string; best_move: string | null }[];
  best_line: (Ply & { summary: string })[];
  best_line_complete: boolean;
  best_line_repeats: boolean;
  unfinished?: string;
}
interface Step {
  depth: number;
  at: string | null;
  value: number | null;
  text: string;
}
interface Trace {
  method: string;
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
  line?: number | null;
  excerpt?: string | null;
}

interface Answers {
  cases: { cases: (Case | Fault)[]; more: boolean };
  board: Board;
  verdict: Verdict;
  moves: { moves: MoveValue[]; unfinished?: string };
  explanation: Explanation;
  trace: { trace: Trace | null; unfinished?: string };
  map: { map: Chart | null };
}
/** The answers that have come so far. */
type Known = { [Want in keyof Answers]?: Answers[Want] | Fault };

/** A string for each row from 1, with the first letter of the winner of each column from 1. */
interface Chart {
  rows: string[];
  variant: string;
  /** Where the position lies. */
  names: [string, string];
  /** The row and the column of the position, where it has them. */
  here: [number | null, number | null];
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
  /** The same, for a screen reader. */
  spoken: string;
}
/** Makes an element the control for the move with this name, and says how to draw it. */
type Dress = (element: Element, name: string, spoken: string) => Look;
