// A client for each server, behind one interface. Each loads only its own libraries.
//
// Given an address, it returns join(room, seat, onMoved). That connects one seat, calls onMoved
// with the number of moves after each one, and returns ask(type, turn, path). Seat 0 joins first.

import { once } from "node:events";

export async function starhop(address) {
	const { WebSocket } = await import("ws");
	const { Packr } = await import("msgpackr");
	const codec = new Packr({ useRecords: false, variableMapSize: true });

	return async (room, seat, onMoved) => {
		const socket = new WebSocket(`ws://${address}/ws`, { perMessageDeflate: false });
		await once(socket, "open");
		let id = 0;
		let moves = 0;
		let turn;
		let onReply;
		let onStarted;
		const started = new Promise((resolve) => {
			onStarted = resolve;
		});
		const ask = (request) =>
			new Promise((resolve) => {
				onReply = resolve;
				socket.send(codec.pack({ ...request, id: ++id }));
			});
		socket.on("message", (data) => {
			const message = codec.unpack(data);
			if (message.t === "ok" || message.t === "error") onReply(message);
			if (message.t === "started") {
				turn = message.turn;
				onStarted();
			}
			if (message.t === "moved") {
				turn = message.turn;
				onMoved(++moves);
			}
		});

		await ask({ t: "hello", v: 1, name: `load${seat}` });
		if (seat) {
			await ask({ t: "join", room: room.code });
			await Promise.all([room.start(), started]);
		} else {
			room.code = (await ask({ t: "create", seats: ["human", "human"] })).room;
			room.start = () => Promise.all([ask({ t: "start" }), started]);
		}
		return (t, _turn, path) => ask(t === "legal" ? { t } : { t, turn, path });
	};
}

export async function colyseus(address) {
	const { Client } = await import("@colyseus/sdk");
	const client = new Client(`ws://${address}`);

	return async (room, seat, onMoved) => {
		const joined = await (seat ? client.joinById(room.code) : client.create("cc"));
		room.code = joined.roomId;
		let onReply;
		joined.onMessage("moved", (message) => onMoved(message.v));
		joined.onMessage("err", () => onReply({ t: "error" }));
		joined.onMessage("ok", (message) => onReply(message));
		joined.onMessage("chain", (message) => message.seat === seat && onReply(message));
		return (type, turn, path) =>
			new Promise((resolve) => {
				onReply = resolve;
				joined.send(type, { v: turn, path });
			});
	};
}
