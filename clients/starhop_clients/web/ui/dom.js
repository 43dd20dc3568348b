// Screens are functions that sketch elements, and `render` makes the document match. Elements are
// updated in place, so focus, scrolling and typing survive. A string only ever becomes text.

/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/**
 * Sketches an element, as in `h("p.note", { id }, "Hello")`. Props are attributes, `on` handlers,
 * `--variables`, a `key` whose change makes a new element, and `after(element, isNew)`.
 * @param {string} name @param {(Props | View)[]} rest @returns {Sketch}
 */
export function h(name, ...rest) {
	const [tag, ...classes] = name.split(".");
	const [first] = rest;
	const hasProps = first && typeof first === "object" && !Array.isArray(first) && !("tag" in first);
	const props = /** @type {Props} */ (hasProps ? rest.shift() : {});
	const all = [classes, props.class].flat().filter(Boolean).join(" ");
	return { tag, props: { ...props, class: all || null }, children: flatten(rest) };
}

/** @param {Element} parent @param {View} view */
export function render(parent, view) {
	const children = flatten(view);
	children.forEach((child, index) => {
		place(parent, parent.childNodes[index], child);
	});
	while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * What is left out still takes a place, so that its neighbours keep their elements.
 * @param {unknown} view @returns {(Sketch | string)[]}
 */
function flatten(view) {
	if (Array.isArray(view)) return view.flatMap(flatten);
	if (view && typeof view === "object") return [/** @type {Sketch} */ (view)];
	return [view === false ? "" : String(view ?? "")];
}

/** @param {Element} parent @param {ChildNode | undefined} node @param {Sketch | string} sketch */
function place(parent, node, sketch) {
	const put = (/** @type {Node} */ fresh) =>
		node ? node.replaceWith(fresh) : parent.append(fresh);
	if (typeof sketch === "string") {
		if (!(node instanceof Text)) put(new Text(sketch));
		else if (node.data !== sketch) node.data = sketch;
		return;
	}
	const before = node && drawn.get(node);
	if (before === sketch) return;
	const isNew = before?.tag !== sketch.tag || before.props.key !== sketch.props.key;
	const space = sketch.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
	const element = /** @type {HTMLElement} */ (
		isNew ? document.createElementNS(space, sketch.tag) : node
	);
	const old = isNew ? {} : before.props;
	for (const name in { ...old, ...sketch.props }) {
		if (old[name] !== sketch.props[name]) assign(element, name, sketch.props[name]);
	}
	if (isNew) put(element);
	render(element, sketch.children);
	drawn.set(element, sketch);
	sketch.props.after?.(element, isNew);
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value */
function assign(element, name, value) {
	if (name === "key" || name === "after") return;
	const isAbsent = value == null || (value === false && !name.startsWith("aria-"));
	if (name.startsWith("on")) Object.assign(element, { [name]: value });
	else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
	else if (isAbsent) element.removeAttribute(name);
	else element.setAttribute(name, String(value));
}
