// Colyseus at its cheapest: a room that validates and broadcasts, and stores nothing.
// Usage: node colyseus.js PORT
// On its wire, `v` is the number of moves played.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { hasWon, isLegal, offers, opening, play } from "./rules.js";

class GameRoom extends Room {
	maxClients = 2;

	onCreate() {
		const game = { board: opening(), turn: 0, won: false };
		this.patchRate = 60000; // null would start a 60 Hz timer for each room.

		this.onMessage("move", (client, { v: turn, path }) => {
			const { seat } = client.userData;
			if (game.won || turn !== game.turn || seat !== turn % 2 || !isLegal(game.board, seat, path)) {
				return client.send("err", {});
			}
			play(game.board, seat, path);
			game.won = hasWon(game.board, seat);
			this.broadcast("moved", { v: ++game.turn, seat, path, won: game.won });
		});

		this.onMessage("legal", (client) =>
			client.send("ok", { v: game.turn, ...offers(game.board, game.turn % 2) }),
		);

		this.onMessage("chain", (client, { v: turn, path }) => {
			const { seat } = client.userData;
			const isOpen =
				path.length === 1 ? game.board[path[0]] === seat + 1 : isLegal(game.board, seat, path);
			if (turn !== game.turn || seat !== turn % 2 || !isOpen) return client.send("err", {});
			this.broadcast("chain", { v: turn, seat, path });
		});
	}

	onJoin(client) {
		client.userData = { seat: this.clients.length - 1 };
	}
}

const transport = new WebSocketTransport({ pingInterval: 20000 });
const server = new Server({ greet: false, transport });
server.define("cc", GameRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
