// The page's own shared shapes.

/** An element as it should be. */
interface Sketch {
	tag: string;
	props: Props;
	children: (Sketch | string)[];
}

type View = Sketch | string | number | false | null | undefined | readonly View[];

// biome-ignore lint/suspicious/noExplicitAny: attributes, handlers and CSS variables share the map
type Props = Record<string, any>;

type Choice<T> = readonly [value: T, label: string];

interface Spot {
	x: number;
	y: number;
}

/** A layout, turned so that one seat's point is at the bottom. */
interface Frame {
	layout: Layout;
	/** Where each of the 121 holes is drawn. */
	spots: Spot[];
	zoom: number;
}

/** What the drawing of a board needs from a state or a replay. */
interface Table {
	layout: Layout;
	paints: Paints;
	rules: Rules;
}

/** A position, and the chain that is under way on it. */
interface Scene<P> {
	position: P;
	chain: Path;
	captured: number[];
}

/** What choosing a hole would do, and the chain or move that results. */
interface Offer {
	kind: "movable" | "step" | "hop" | "far" | "back" | "held";
	path: Path;
}

interface Saved {
	name: string;
	token: string;
	theme: string;
	sound: boolean;
	speed: string;
	seats: number;
	level: string;
	/** Players whose chat this device hides. */
	muted: string[];
}
