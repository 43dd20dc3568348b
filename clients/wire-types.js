// Writes the page's types from the wire's schema. With --check, fails if they are out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../docs/protocol.schema.json", import.meta.url);
const TYPES = new URL("starhop_clients/web/types/wire.d.ts", import.meta.url);

const schema = JSON.parse(readFileSync(SCHEMA, "utf8"));
const { $defs } = schema;
const nameOf = ({ $ref }) => $ref.split("/").at(-1);
const requests = $defs.AnyRequest.anyOf.map(nameOf);

// A request may leave a default out, but the server sends every field.
for (const [name, shape] of Object.entries($defs)) {
	if (shape.properties && !requests.includes(name)) shape.required = Object.keys(shape.properties);
}
// The page looks rules up by name.
$defs.Rules = { title: "Rules", tsType: "{ [name: string]: boolean | number | string }" };

const style = { useTabs: true, printWidth: 100 };
const shapes = await compile({ ...schema, title: "Frame" }, "Frame", {
	additionalProperties: false,
	bannerComment: "",
	ignoreMinAndMaxItems: true,
	style,
});
const table = (name, rows) =>
	`interface ${name} {\n${rows.map(([t, shape]) => `\t${t}: ${shape};\n`).join("")}}\n`;
const body = [
	shapes.replaceAll(/^export /gm, ""),
	table(
		"Requests",
		requests.map((name) => [$defs[name].properties.t.const, name]),
	),
	table(
		"Replies",
		Object.entries(schema["x-replies"]).map(([t, reply]) => [t, nameOf(reply)]),
	),
].join("");
const text = `// Made from docs/protocol.schema.json by \`npm run types\`. Do not edit.

declare namespace Wire {
${body.replaceAll(/^(?=.)/gm, "\t")}}
`;

if (!process.argv.includes("--check")) writeFileSync(TYPES, text);
else if (readFileSync(TYPES, "utf8").replaceAll("\r\n", "\n") !== text) {
	console.error("types/wire.d.ts is out of date. Run: npm run types");
	process.exitCode = 1;
}
