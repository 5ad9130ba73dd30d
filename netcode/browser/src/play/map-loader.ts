import { equalBytes } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { ProtocolError } from "../errors.js";
import { concat } from "../net/bytes.js";
import type { Game } from "../types.js";
import { decodeRigs, withRigs, type AnimatedRigs } from "../wire/animated-rigs.js";
import { decodeLevel, meshOf } from "../wire/level.js";
import type { Welcome } from "../wire/messages.js";
import { encodeMapRequest, encodeReady } from "../wire/requests.js";
import { CollisionMap } from "../world/map.js";
import { Simulation } from "../world/simulation.js";

/** Downloads the map and the rigs that a `Welcome` names, builds the game, and tells the server when it is ready. */
export class MapLoader {
  /** Set once the map is loaded. */
  loaded: { readonly simulation: Simulation; readonly game: Game; readonly rigs: AnimatedRigs } | undefined;
  /** The download so far. It grows only as bytes come, whatever size the server has announced. */
  private parts: Uint8Array[] = [];
  private size = 0;

  /** Asks for the map, unless the previous `Welcome` named the same map. */
  constructor(
    readonly welcome: Welcome,
    previous: MapLoader | undefined,
    private readonly send: (message: Uint8Array) => void,
  ) {
    const sameMap = previous !== undefined && equalBytes(previous.welcome.mapHash, welcome.mapHash);
    if (sameMap && previous.loaded) {
      this.ready(previous.loaded.simulation.map, previous.loaded.rigs);
    } else {
      send(encodeMapRequest(welcome.generation));
    }
  }

  get progress(): number {
    return this.loaded ? 1 : this.size / this.welcome.mapSize;
  }

  addPart(data: Uint8Array): void {
    const { mapSize, rigsSize, mapHash } = this.welcome;
    if (this.loaded) throw new ProtocolError("a part of the map came after the last");
    if (data.length === 0 || this.size + data.length > mapSize) {
      throw new ProtocolError(`the map's parts do not add up to ${mapSize} bytes`);
    }
    this.parts.push(data);
    this.size += data.length;
    if (this.size < mapSize) return;
    const bytes = concat(this.parts);
    this.parts = [];
    if (!equalBytes(sha256(bytes), mapHash)) throw new ProtocolError("the map does not match its hash");
    this.ready(new CollisionMap(decodeLevel(bytes)), decodeRigs(bytes.subarray(mapSize - rigsSize)));
  }

  private ready(map: CollisionMap, rigs: AnimatedRigs): void {
    const simulation = new Simulation(map, withRigs(this.welcome.rules, rigs), this.welcome.tickRate);
    this.loaded = { simulation, game: gameOf(simulation), rigs };
    this.send(encodeReady(this.welcome.generation));
  }
}

function gameOf({ map, rules, kinds, tickRate }: Simulation): Game {
  const { vertices, indices, name } = meshOf(map.level);
  return {
    tickRate,
    // A renderer may change the arrays that it is given, and prediction must not see that.
    map: {
      name,
      vertices: vertices.slice(),
      indices: indices.slice(),
      trace: (origin, dir, limit) => map.trace(origin, dir, limit),
    },
    movers: map.level.movers,
    weapons: rules.weapons.map(({ weapon }) => weapon),
    health: rules.health,
    teams: rules.teams,
    friendlyFire: rules.friendlyFire,
    playerCollision: rules.playerCollision,
    sprintSpeed: rules.movement.sprintSpeed,
    leanDistance: rules.movement.leanDistance,
    schema: rules.schema,
    kindOf: (id) => kinds.of(id),
    rigs: rules.rigs,
    pose: (pitch, crouch, lean, animation, rig = rules.rigs[0]) => rig.pose(pitch, crouch, lean, animation),
  };
}
