import { ProtocolError } from "../errors.js";
import type { ClientEvent } from "../events.js";
import type { Projectile } from "../types.js";
import type { ProjectileNews } from "../wire/projectiles.js";
import { Path } from "../world/path.js";
import { MAX_FLIGHT_SECONDS, type WeaponRules } from "../world/rules.js";
import type { Simulation } from "../world/simulation.js";
import { SUBTICKS } from "../world/ticks.js";
import type { Vec3 } from "../world/vec.js";

/** It is more than a server lets be in the air. Past it, the oldest is forgotten. */
const MAX_FLIGHTS = 4096;

interface Flight {
  readonly shooter: number;
  readonly rules: WeaponRules;
  /** Undefined if only its end is known. */
  readonly launch: ProjectileNews | undefined;
  /** Set until the server has told of the launch. */
  predicted: boolean;
  path: Path | undefined;
  /** The moment at which it lands at `stop` or, without that, is forgotten. */
  end: number;
  stop: Vec3 | undefined;
}

type Identity = Pick<ProjectileNews, "shooter" | "byLogic" | "number">;

const idOf = ({ shooter, byLogic, number }: Identity): number =>
  (shooter << 17) | (byLogic ? 1 << 16 : 0) | (number & 0xffff);

/** The projectiles that a client knows of. Moments are in subticks. */
export class Flights {
  private readonly all = new Map<number, Flight>();
  private readonly perSecond: number;

  constructor(
    private readonly simulation: Simulation,
    private readonly emit: (event: ClientEvent) => void,
  ) {
    this.perSecond = simulation.tickRate * SUBTICKS;
  }

  receive(news: ProjectileNews): void {
    const rules = this.simulation.rules.weapons[news.weapon];
    const isLaunch = news.phase === "launched" || news.phase === "launchedExactly";
    if (!rules || (isLaunch && rules.weapon.speed === 0)) {
      throw new ProtocolError("a projectile is of a weapon that fires none");
    }
    const known = isLaunch ? undefined : this.all.get(idOf(news));
    const flight = known ?? this.add(news, rules, isLaunch);
    if (news.phase === "launched") {
      // Of such a flight, the server tells only of an end that the map does not explain.
      const path = new Path(this.simulation.map, rules, news.pos, news.dir);
      path.seek(MAX_FLIGHT_SECONDS);
      flight.end = news.moment + Math.floor(path.end * this.perSecond);
      flight.stop = path.stop;
    } else if (!isLaunch) {
      flight.end = news.moment;
      flight.stop = news.phase === "landed" ? news.pos : undefined;
    }
  }

  /** Starts the flight of one of the player's own shots. */
  predict(launch: ProjectileNews, rules: WeaponRules): void {
    this.add(launch, rules, true).predicted = true;
  }

  /** Ends a predicted flight at a moment, unless the server has told of its launch by then. */
  dropPrediction(shooter: number, number: number, moment: number): void {
    const flight = this.all.get(idOf({ shooter, byLogic: false, number }));
    if (flight?.predicted) {
      flight.end = moment;
    }
  }

  /** Forgets the flights that are over at a moment, and tells the game of those that landed. */
  advance(moment: number): void {
    for (const [id, { shooter, rules, end, stop }] of this.all) {
      if (end > moment) continue;
      this.all.delete(id);
      if (stop) {
        this.emit({ type: "landed", id, shooter, weapon: rules.weapon.name, pos: stop });
      }
    }
  }

  at(moment: number): Projectile[] {
    const drawn = [];
    for (const [id, flight] of this.all) {
      const { shooter, rules, launch } = flight;
      if (!launch || moment < launch.moment) continue;
      const seconds = (moment - launch.moment) / this.perSecond;
      if (!flight.path || seconds < flight.path.start) {
        flight.path = new Path(this.simulation.map, rules, launch.pos, launch.dir);
      }
      const { path } = flight;
      const isFlying = path.seek(seconds);
      if (isFlying) {
        drawn.push({ id, shooter, weapon: rules.weapon, pos: path.at(seconds), vel: path.velocity(seconds) });
      }
    }
    return drawn;
  }

  private add(news: ProjectileNews, rules: WeaponRules, isLaunch: boolean): Flight {
    const flight = {
      shooter: news.shooter,
      rules,
      launch: isLaunch ? news : undefined,
      predicted: false,
      path: undefined,
      end: news.moment + MAX_FLIGHT_SECONDS * this.perSecond,
      stop: undefined,
    };
    this.all.set(idOf(news), flight);
    const [oldest] = this.all.keys();
    if (this.all.size > MAX_FLIGHTS && oldest !== undefined) {
      this.all.delete(oldest);
    }
    return flight;
  }
}
