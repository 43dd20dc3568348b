// Made from docs/protocol.schema.json by `npm run types`. Do not edit.

declare namespace Wire {
	type Frame = AnyRequest | AnyReply | AnyEvent;
	type AnyRequest =
		| Hello
		| Create
		| Configure
		| Join
		| Peek
		| Leave
		| Sit
		| AddGuest
		| Vacate
		| Paint
		| Remove
		| Mute
		| HandOver
		| Start
		| Legal
		| Chain
		| Move
		| Hint
		| Undo
		| Resign
		| End
		| Rematch
		| CallIn
		| Reopen
		| Answer
		| Say
		| Sync
		| Ping
		| History
		| Record
		| Review
		| Rooms
		| Games
		| Stats;
	type Rules = {[name: string]: boolean | number | string};
	type AnyReply =
		| Welcome
		| Seated
		| Ok
		| Glimpse
		| Pending
		| LegalMoves
		| Advice
		| Pong
		| Past
		| Replay
		| Verdict
		| OpenRooms
		| MyGames
		| Statistics
		| Error;
	type AnyEvent = State | Started | Chained | Moved | Over | Said | Watcher | Skipped;

	/**
	 * Say who you are. It comes first, and its encoding is the one that the server answers in.
	 */
	interface Hello {
		t: "hello";
		id: number;
		v: 1;
		name: string;
		token?: string | null;
		bot?: boolean | null;
		lang?: string | null;
	}
	/**
	 * Make a room and enter it as its host. Each of `seats` is "human" or a level.
	 *
	 * `pace` is in milliseconds and `timer` in seconds. A `key` of your choosing makes a repeat safe.
	 */
	interface Create {
		t: "create";
		id: number;
		rules?: Rules | null;
		first?: number | "random" | null;
		fill?: string | null;
		pace?: number | null;
		timer?: number | null;
		hints?: boolean | null;
		undo?: boolean | null;
		listed?: boolean | null;
		away?: string | null;
		locked?: boolean | null;
		/**
		 * @maxItems 100
		 */
		seats: string[];
		watch?: boolean | null;
		key?: string | number | null;
	}
	/**
	 * Host only. Change the set-up; after the start, only `pace`, `listed` and `locked`.
	 */
	interface Configure {
		t: "configure";
		id: number;
		rules?: Rules | null;
		first?: number | "random" | null;
		fill?: string | null;
		pace?: number | null;
		timer?: number | null;
		hints?: boolean | null;
		undo?: boolean | null;
		listed?: boolean | null;
		away?: string | null;
		locked?: boolean | null;
		seats?: string[] | null;
	}
	/**
	 * Enter a room, in your own seat if you have one. With `wait`, queue in a full lobby.
	 */
	interface Join {
		t: "join";
		id: number;
		room: string;
		watch?: boolean | null;
		wait?: boolean | null;
	}
	/**
	 * Look at a room without entering it, so that a wrong link is known before a name is asked.
	 */
	interface Peek {
		t: "peek";
		id: number;
		room: string;
	}
	/**
	 * Give up your seats and leave the room. In a game this resigns.
	 */
	interface Leave {
		t: "leave";
		id: number;
	}
	/**
	 * Take a free seat, or ask the host for a camper's. `instead_of` is the seat that you leave.
	 */
	interface Sit {
		t: "sit";
		id: number;
		seat: number;
		instead_of?: number | null;
	}
	/**
	 * Seat someone who shares your device. Your connection moves for them.
	 */
	interface AddGuest {
		t: "add_guest";
		id: number;
		name: string;
		seat: number;
	}
	/**
	 * Free a seat in the lobby: one of your own, or any if you are the host.
	 */
	interface Vacate {
		t: "vacate";
		id: number;
		seat: number;
	}
	/**
	 * Choose how a seat of yours looks. A camper or a free seat that has the paint swaps.
	 */
	interface Paint {
		t: "paint";
		id: number;
		seat: number;
		paint: "red" | "blue" | "green" | "yellow" | "purple" | "orange";
	}
	/**
	 * Host only. Put someone out of the room, and bar their key; in a game, only a watcher.
	 */
	interface Remove {
		t: "remove";
		id: number;
		player: string;
	}
	/**
	 * Host only. Stop someone chatting, or let them again.
	 */
	interface Mute {
		t: "mute";
		id: number;
		player: string;
		muted?: boolean;
	}
	/**
	 * Host only. Make someone else the host.
	 */
	interface HandOver {
		t: "hand_over";
		id: number;
		player: string;
	}
	/**
	 * Host only. Fill the free seats with campers and begin.
	 */
	interface Start {
		t: "start";
		id: number;
	}
	/**
	 * What the seat to move can do.
	 */
	interface Legal {
		t: "legal";
		id: number;
	}
	/**
	 * Set the unfinished chain, origin first.
	 */
	interface Chain {
		t: "chain";
		id: number;
		turn: number;
		/**
		 * @maxItems 121
		 */
		path: number[];
	}
	/**
	 * Play a step or a whole chain, and end the turn.
	 */
	interface Move {
		t: "move";
		id: number;
		turn: number;
		/**
		 * @maxItems 121
		 */
		path: number[];
	}
	/**
	 * A good move for your turn, and why.
	 */
	interface Hint {
		t: "hint";
		id: number;
	}
	/**
	 * Take back the unfinished chain, or else your last move and all that followed it.
	 */
	interface Undo {
		t: "undo";
		id: number;
		turn: number;
	}
	/**
	 * Give up the game but stay in the room. `seat` chooses among several of yours.
	 *
	 * If `game` is given and is not the room's game, nothing happens.
	 */
	interface Resign {
		t: "resign";
		id: number;
		game?: string | null;
		seat?: number | null;
	}
	/**
	 * Propose to end the game now, when `state.can_end` allows it.
	 */
	interface End {
		t: "end";
		id: number;
	}
	/**
	 * Propose another game, with the first move rotated.
	 *
	 * With `with_campers`, campers take the seats of those who are away.
	 */
	interface Rematch {
		t: "rematch";
		id: number;
		with_campers?: boolean | null;
	}
	/**
	 * Have a camper stand in for someone who is away, once their seat's `can_call_in` is true.
	 */
	interface CallIn {
		t: "call_in";
		id: number;
		seat: number;
	}
	/**
	 * Host only. After a game, go back to the lobby.
	 */
	interface Reopen {
		t: "reopen";
		id: number;
	}
	/**
	 * Accept or decline a proposal, or withdraw your own.
	 */
	interface Answer {
		t: "answer";
		id: number;
		proposal: number;
		yes: boolean;
	}
	/**
	 * Chat. A `key` of your choosing makes a repeat safe.
	 */
	interface Say {
		t: "say";
		id: number;
		text: string;
		key?: string | number | null;
	}
	/**
	 * Ask for a `state`.
	 */
	interface Sync {
		t: "sync";
		id: number;
	}
	/**
	 * The heartbeat.
	 */
	interface Ping {
		t: "ping";
		id: number;
	}
	/**
	 * The moves of this room's game so far, and its recent chat.
	 */
	interface History {
		t: "history";
		id: number;
	}
	/**
	 * A game to export or replay: a finished one of yours, or else this room's.
	 */
	interface Record {
		t: "record";
		id: number;
		game?: string | null;
	}
	/**
	 * Ranger's verdict on one move, counted from 0, of a finished game as `record` gives it.
	 */
	interface Review {
		t: "review";
		id: number;
		game?: string | null;
		move: number;
	}
	/**
	 * The rooms that their hosts have listed.
	 */
	interface Rooms {
		t: "rooms";
		id: number;
	}
	/**
	 * Your games, to resume or export.
	 */
	interface Games {
		t: "games";
		id: number;
	}
	/**
	 * Your statistics.
	 */
	interface Stats {
		t: "stats";
		id: number;
	}
	/**
	 * `player` is public and `token` is secret. `levels` are the campers', weakest first.
	 */
	interface Welcome {
		t: "ok";
		id: number;
		player: string;
		token: string;
		levels: string[];
	}
	/**
	 * `room` is the code. `seat` is nil for a watcher.
	 */
	interface Seated {
		t: "ok";
		id: number;
		room: string;
		seat: number | null;
	}
	interface Ok {
		t: "ok";
		id: number;
	}
	/**
	 * `seated` is true if you have a seat there.
	 */
	interface Glimpse {
		t: "ok";
		id: number;
		card: RoomCard;
		seated: boolean;
	}
	/**
	 * `host` is a name, unlike that of `state`. `names` is by seat, nil for a free one.
	 *
	 * `rules` has only those that are not the default.
	 */
	interface RoomCard {
		room: string;
		phase: "lobby" | "playing" | "over";
		host: string;
		names: (string | null)[];
		rules: Rules;
	}
	/**
	 * `pending` is true while the request waits for someone's consent.
	 */
	interface Pending {
		t: "ok";
		id: number;
		pending: boolean;
	}
	/**
	 * `paths` are whole moves, origin first. `hops` are for building a chain hop by hop.
	 */
	interface LegalMoves {
		t: "ok";
		id: number;
		turn: number;
		paths: number[][];
		hops: Hop[];
		stuck: Stuck[];
	}
	/**
	 * Open when `over` is not emptied, all of `needs` are, and the chain has not been on `end`.
	 *
	 * A chain's origin is emptied, and so is the `over` of each hop of it that `captures`.
	 */
	interface Hop {
		colour: number;
		start: number;
		over: number;
		end: number;
		needs: number[];
		captures: boolean;
	}
	/**
	 * A marble of the mover's that cannot move, and why.
	 */
	interface Stuck {
		hole: number;
		message: string;
	}
	/**
	 * `reason` is one of those in campers.md, and `text` says it to a player.
	 */
	interface Advice {
		t: "ok";
		id: number;
		turn: number;
		path: number[];
		reason: string;
		text: string;
	}
	/**
	 * `seq` is the room's last event, or nil outside a room.
	 */
	interface Pong {
		t: "ok";
		id: number;
		seq: number | null;
	}
	/**
	 * As it stood at `seq`. Moves that were taken back are left out.
	 */
	interface Past {
		t: "ok";
		id: number;
		seq: number;
		moves: PastMove[];
		chat: Said[];
	}
	/**
	 * An empty `path` is a pass. `captured` has the holes of the marbles taken.
	 *
	 * `by` is as in `moved`, or nil if it was never stored.
	 */
	interface PastMove {
		seat: number;
		path: number[];
		captured: number[];
		by: string | null;
	}
	/**
	 * A line of chat. Show `name` and `text` as text, never as markup.
	 */
	interface Said {
		t: "said";
		seq: number;
		player: string;
		name: string;
		text: string;
	}
	/**
	 * A game as a record's `text`, and as data for a client that holds no rules.
	 *
	 * `board` and `race` are the opening's. `reason` is nil while the game is unfinished.
	 * `kinds` has "human" or a level for each seat, or is nil if that was never stored.
	 */
	interface Replay {
		t: "ok";
		id: number;
		text: string;
		names: string[];
		rules: Rules;
		layout: Layout;
		paints: (string | null)[];
		board: (number | null)[];
		race: number[];
		moves: ReplayMove[];
		places: (number | null)[];
		reason: string | null;
		kinds: string[] | null;
	}
	/**
	 * The holes and the colours that are in play.
	 */
	interface Layout {
		holes: number[];
		colours: Colour[];
	}
	/**
	 * The holes that a colour goes from and to. `tip` is the far end of `home`.
	 */
	interface Colour {
		colour: number;
		seat: number;
		start: number[];
		home: number[];
		tip: number;
	}
	/**
	 * `race` is as it stood after the move.
	 */
	interface ReplayMove {
		seat: number;
		path: number[];
		captured: number[];
		by: string | null;
		race: number[];
	}
	/**
	 * `cost` is about how many moves were thrown away, against playing `better`.
	 */
	interface Verdict {
		t: "ok";
		id: number;
		move: number;
		seat: number;
		cost: number;
		better: number[] | null;
		by: string | null;
	}
	interface OpenRooms {
		t: "ok";
		id: number;
		rooms: RoomCard[];
	}
	/**
	 * The latest come first.
	 */
	interface MyGames {
		t: "ok";
		id: number;
		unfinished: RoomCard[];
		finished: GameCard[];
	}
	/**
	 * `ended` is in seconds since 1970. `names` is by seat, and `seat` and `place` are yours.
	 *
	 * `rules` has only those that are not the default. `stand_in_moves` were played for you, and
	 * `won` is false if they were most of your seat's.
	 */
	interface GameCard {
		game: string;
		ended: number;
		names: string[];
		rules: Rules;
		seat: number;
		place: number;
		reason: string;
		won: boolean | null;
		stand_in_moves: number;
		hints: number;
		undos: number;
	}
	/**
	 * `levels` is keyed by the table's strongest camper or "people"; `tables` by its size.
	 */
	interface Statistics {
		t: "ok";
		id: number;
		overall: Tally;
		levels: {
			[k: string]: Tally;
		};
		tables: {
			[k: string]: Tally;
		};
	}
	/**
	 * `streak` is the wins in a row up to now. `longest_chain` counts hops.
	 *
	 * `fewest_moves` counts your own in a win that was played to the finish, and is nil without one.
	 */
	interface Tally {
		played: number;
		won: number;
		streak: number;
		best_streak: number;
		fewest_moves: number | null;
		longest_chain: number;
	}
	/**
	 * The request was refused. `message` is for a player, and `code` for a program.
	 *
	 * An `illegal_move` also names the `rule`, and the `hole` if one is to blame.
	 */
	interface Error {
		t: "error";
		id: number | null;
		code: string;
		message: string;
		rule: string | null;
		hole: number | null;
	}
	/**
	 * The whole room. It replaces all that came before it, and sets the count of `seq`.
	 *
	 * `board` is by hole, `paints` by colour, and `race` and `places` by seat. `host` is a `player`,
	 * and `clock` is in milliseconds. protocol.md has the meaning of every field.
	 */
	interface State {
		t: "state";
		seq: number;
		room: string;
		phase: "lobby" | "playing" | "over";
		rules: Rules;
		options: Options;
		suggest: string[];
		host: string | null;
		seats: Seat[];
		people: Person[];
		proposals: Proposal[];
		layout: Layout;
		paints: (string | null)[];
		game: string | null;
		board: (number | null)[];
		turn: number;
		moves: number;
		to_move: number | null;
		colours: number[];
		chain: number[];
		captured: number[];
		clock: number | null;
		race: number[];
		lowest: number[];
		stalled_turns: number;
		stall: number | null;
		can_end: boolean;
		places: (number | null)[];
		reason: string | null;
		getting_ready: boolean;
		news: News[];
		seat: number | null;
		yours: number[];
		member: boolean;
		invite: string;
	}
	/**
	 * `pace` is in milliseconds; `timer` is in seconds a turn, and 0 is none.
	 */
	interface Options {
		first: number | "random";
		fill: string;
		pace: number;
		timer: number;
		hints: boolean;
		undo: boolean;
		listed: boolean;
		away: string;
		locked: boolean;
	}
	/**
	 * `kind` is "human" or a level. `out` is "resigned", "forfeited" or "left".
	 *
	 * `player` is nil for a camper or a free seat, and a guest has that of the device's owner.
	 * `stand_in` is true while a camper moves for someone who is away, and `can_call_in` while one
	 * may be asked to. `played_by` is the person whose game this is, even after they have left.
	 * `hints` and `undos` count those that the seat has had in this game.
	 */
	interface Seat {
		kind: string;
		name: string | null;
		colours: number[];
		player: string | null;
		bot: boolean;
		present: boolean;
		stand_in: boolean;
		out: string | null;
		can_call_in: boolean;
		played_by: string | null;
		hints: number;
		undos: number;
	}
	/**
	 * Someone seated or watching. `present` means connected, and `muted` muted by the host.
	 *
	 * A watcher who is `waiting` gets the next free seat in the lobby.
	 */
	interface Person {
		player: string;
		name: string;
		bot: boolean;
		present: boolean;
		muted: boolean;
		waiting: boolean;
	}
	/**
	 * `kind` is "undo", "end", "rematch" or "seat". `waiting` has the players yet to agree.
	 *
	 * `player` and `name` are the asker's. `seat` is the one asked for, and nil for the other kinds.
	 * A rematch `with_campers` goes ahead without those who are away.
	 */
	interface Proposal {
		proposal: number;
		kind: string;
		player: string;
		name: string;
		seat: number | null;
		waiting: string[];
		with_campers: boolean;
	}
	/**
	 * Something that was done to `player`, or to their request of this `kind`, as of `seq`.
	 *
	 * `what` is "granted", "declined", "withdrawn", "overtaken" or "lapsed" for a request, and
	 * otherwise "removed", "unseated", "muted", "unmuted" or "called_in". `by` and `by_name` are whose
	 * doing it was, or nil.
	 */
	interface News {
		seq: number;
		what: string;
		kind: string | null;
		player: string;
		name: string;
		by: string | null;
		by_name: string | null;
	}
	/**
	 * A game began. A `state` follows.
	 */
	interface Started {
		t: "started";
		seq: number;
		turn: number;
		to_move: number | null;
	}
	/**
	 * The unfinished chain changed. `captured` is what it takes if the turn ends here.
	 */
	interface Chained {
		t: "chain";
		seq: number;
		seat: number;
		path: number[];
		captured: number[];
	}
	/**
	 * A turn ended; an empty `path` is a pass. `by` is "player", "camper" or "timer".
	 *
	 * The fields from `turn` on replace those of `state`.
	 */
	interface Moved {
		t: "moved";
		seq: number;
		seat: number;
		path: number[];
		captured: number[];
		by: string;
		turn: number;
		to_move: number | null;
		colours: number[];
		places: (number | null)[];
		race: number[];
		clock: number | null;
		stall: number | null;
		can_end: boolean;
	}
	/**
	 * `places` is by seat. `reason` is "finished", "stalled", "resigned" or "agreed".
	 */
	interface Over {
		t: "over";
		seq: number;
		places: (number | null)[];
		reason: string;
	}
	/**
	 * A watcher came, or went if not `person.present`. Add it to `state.people`, or take it out.
	 */
	interface Watcher {
		t: "watcher";
		seq: number;
		person: Person;
	}
	/**
	 * Holds the place of an event that the next `state` covers.
	 */
	interface Skipped {
		t: "skipped";
		seq: number;
	}
	interface Requests {
		hello: Hello;
		create: Create;
		configure: Configure;
		join: Join;
		peek: Peek;
		leave: Leave;
		sit: Sit;
		add_guest: AddGuest;
		vacate: Vacate;
		paint: Paint;
		remove: Remove;
		mute: Mute;
		hand_over: HandOver;
		start: Start;
		legal: Legal;
		chain: Chain;
		move: Move;
		hint: Hint;
		undo: Undo;
		resign: Resign;
		end: End;
		rematch: Rematch;
		call_in: CallIn;
		reopen: Reopen;
		answer: Answer;
		say: Say;
		sync: Sync;
		ping: Ping;
		history: History;
		record: Record;
		review: Review;
		rooms: Rooms;
		games: Games;
		stats: Stats;
	}
	interface Replies {
		hello: Welcome;
		create: Seated;
		configure: Ok;
		join: Seated;
		peek: Glimpse;
		leave: Ok;
		sit: Pending;
		add_guest: Ok;
		vacate: Ok;
		paint: Ok;
		remove: Ok;
		mute: Ok;
		hand_over: Ok;
		start: Ok;
		legal: LegalMoves;
		chain: Ok;
		move: Ok;
		hint: Advice;
		undo: Pending;
		resign: Ok;
		end: Pending;
		rematch: Pending;
		call_in: Ok;
		reopen: Ok;
		answer: Ok;
		say: Ok;
		sync: Ok;
		ping: Pong;
		history: Past;
		record: Replay;
		review: Verdict;
		rooms: OpenRooms;
		games: MyGames;
		stats: Statistics;
	}
}
