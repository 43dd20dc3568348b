// The parts of docs/protocol.md that the page uses. Only the type checker reads this folder.

type Path = number[];
type Board = (number | null)[];
type Paints = (string | null)[];
type Rules = Record<string, boolean | number | string>;

interface Seat {
	kind: string;
	name: string | null;
	colours: number[];
	player: string | null;
	bot: boolean;
	present: boolean;
	stand_in: boolean;
	out: string | null;
}

interface Person {
	player: string;
	name: string;
	bot: boolean;
	present: boolean;
	muted: boolean;
}

interface Colour {
	colour: number;
	seat: number;
	start: number[];
	home: number[];
	tip: number;
}

interface Layout {
	holes: number[];
	colours: Colour[];
}

interface Options {
	first: number | "random";
	fill: string;
	pace: number;
	timer: number;
	hints: boolean;
	undo: boolean;
	listed: boolean;
}

interface Proposal {
	proposal: number;
	kind: string;
	player: string;
	name: string;
	seat: number | null;
	waiting: string[];
}

interface Hop {
	colour: number;
	start: number;
	over: number;
	end: number;
	needs: number[];
	captures: boolean;
}

interface PastMove {
	seat: number;
	path: Path;
	captured: number[];
}

interface RoomCard {
	room: string;
	phase: string;
	host: string;
	names: (string | null)[];
	rules: Rules;
}

interface GameCard {
	game: string;
	ended: number;
	names: string[];
	rules: Rules;
	seat: number;
	place: number;
}

interface Tally {
	played: number;
	won: number;
	streak: number;
	best_streak: number;
	fewest_moves: number | null;
	longest_chain: number;
}

/** The fields of `state` that each move replaces. */
interface Standing {
	turn: number;
	to_move: number | null;
	colours: number[];
	places: (number | null)[];
	race: number[];
	clock: number | null;
	stall: number | null;
	can_end: boolean;
}

interface State extends Standing {
	t: "state";
	getting_ready?: boolean;
	seq: number;
	room: string;
	invite: string;
	phase: "lobby" | "playing" | "over";
	rules: Rules;
	options: Options;
	suggest: string[];
	host: string | null;
	seat: number | null;
	yours: number[];
	member: boolean;
	seats: Seat[];
	people: Person[];
	proposals: Proposal[];
	layout: Layout;
	paints: Paints;
	game: string | null;
	board: Board;
	moves: number;
	chain: Path;
	captured: number[];
	reason: string | null;
}

interface Moved extends PastMove, Standing {
	t: "moved";
	seq: number;
	by: string;
}

interface Said {
	t: "said";
	seq: number;
	player: string;
	name: string;
	text: string;
}

type RoomEvent =
	| State
	| Moved
	| Said
	| { t: "chain"; seq: number; path: Path; captured: number[] }
	| { t: "watcher"; seq: number; person: Person }
	| { t: "started" | "over"; seq: number };

interface LegalMoves {
	turn: number;
	paths: Path[];
	hops: Hop[];
	stuck: { hole: number; message: string }[];
}

interface Replay {
	text: string;
	names: string[];
	rules: Rules;
	layout: Layout;
	paints: Paints;
	board: Board;
	race: number[];
	moves: (PastMove & { race: number[] })[];
	places: (number | null)[];
	reason: string | null;
}

interface Verdict {
	move: number;
	seat: number;
	cost: number;
	better: Path | null;
}

interface Statistics {
	overall: Tally;
	levels: Record<string, Tally>;
	tables: Record<string, Tally>;
}

/** What `ok` carries, for the requests whose replies the page reads. */
interface Replies {
	hello: { player: string; token: string; levels: string[] };
	peek: { card: RoomCard; seated: boolean };
	ping: { seq: number | null };
	legal: LegalMoves;
	hint: { turn: number; path: Path; text: string };
	history: { seq: number; moves: PastMove[]; chat: Said[] };
	record: Replay;
	review: Verdict;
	rooms: { rooms: RoomCard[] };
	games: { unfinished: RoomCard[]; finished: GameCard[] };
	stats: Statistics;
}

type Ask = <T extends string>(
	t: T,
	fields?: object,
) => Promise<T extends keyof Replies ? Replies[T] : object>;
