import { Key, weaponKey, type Input } from "./input.js";
import type { Gun } from "./player.js";
import type { Rules, WeaponRules } from "./rules.js";
import { SUBTICKS, ticksIn } from "./ticks.js";

/** How long after the gun became ready a shot still counts as fired on time. It covers a frame at 20 a second. */
const MAX_LATENESS_NANOS = 50e6;

export const ammoInHand = (gun: Gun): number => gun.ammo[gun.weapon] ?? 0;

export const weaponInHand = (rules: Rules, gun: Gun): WeaponRules => rules.weapons[gun.weapon] ?? rules.weapons[0];

/** Reports whether a set of weapons, which has a bit for each, has the one with an index. */
export const hasWeapon = (set: number, index: number): boolean => ((set >> index) & 1) === 1;

/** Returns the rounds that the weapon in hand can be reloaded from. */
export function reserveInHand(gun: Gun): number {
  return hasWeapon(gun.limited, gun.weapon) ? (gun.reserve[gun.weapon] ?? 0) : Infinity;
}

export function canFire(gun: Gun, subtick: number): boolean {
  return ammoInHand(gun) > 0 && gun.reloading <= 0 && !hasWeapon(gun.missing, gun.weapon) && gun.cooldown <= subtick;
}

const canReload = (gun: Gun): boolean => !hasWeapon(gun.missing, gun.weapon) && reserveInHand(gun) > 0;

/** Fills the magazine of the weapon in hand, as far as its reserve goes. */
function refill(gun: Gun, magazine: number): void {
  const reserve = reserveInHand(gun);
  const rounds = Math.min(magazine - ammoInHand(gun), reserve);
  if (reserve !== Infinity) {
    gun.reserve = gun.reserve.with(gun.weapon, reserve - rounds);
  }
  setAmmo(gun, ammoInHand(gun) + rounds);
}

/** Spends a round, and starts the cooldown, and the reload after a last round, from when the shot was due. */
export function spendRound(rules: Rules, tickRate: number, gun: Gun, subtick: number): void {
  const { weapon, cooldownNanos, reloadNanos, recoil, recoveryNanos } = weaponInHand(rules, gun);
  const due = readyAt(gun, subtick, tickRate) ?? subtick;
  const cooled = due + ticksIn(cooldownNanos, tickRate * SUBTICKS);
  setReadyAt(gun, cooled);
  if (recoil.length > 0) {
    gun.streak = Math.min(gun.streak + 1, recoil.length);
    gun.recovering = ticksIn(recoveryNanos, tickRate);
  }
  setAmmo(gun, ammoInHand(gun) - 1);
  if (ammoInHand(gun) > 0 || !canReload(gun)) return;
  const reloaded = due + ticksIn(reloadNanos, tickRate * SUBTICKS);
  if (reloaded > subtick) {
    gun.reloading = Math.ceil(reloaded / SUBTICKS);
  } else {
    refill(gun, weapon.magazine);
    setReadyAt(gun, Math.max(reloaded, cooled));
  }
}

/**
 * Advances a gun by one tick. Changing weapons cancels a reload, and an empty weapon reloads by itself. The tick in
 * which a reload starts counts towards it.
 */
export function stepGun(rules: Rules, tickRate: number, gun: Gun, { held, pressed }: Input): void {
  const ready = readyAt(gun, SUBTICKS, tickRate);
  if (ready === undefined) {
    gun.cooldown = 0;
  } else {
    setReadyAt(gun, ready - SUBTICKS);
  }
  const chosen = rules.weapons.findIndex((_, i) => pressed & weaponKey(i) && !hasWeapon(gun.missing, i));
  if (chosen >= 0 && chosen !== gun.weapon) {
    gun.weapon = chosen;
    gun.reloading = 0;
    gun.streak = 0;
    gun.recovering = 0;
    gun.sights = 0;
  }
  const { weapon, reloadNanos, sightsNanos } = weaponInHand(rules, gun);
  stepHandling(gun, ((held | pressed) & Key.Sights) !== 0, ticksIn(sightsNanos, tickRate));
  const ammo = ammoInHand(gun);
  const wantsReload = ammo <= 0 || ((pressed & Key.Reload) !== 0 && ammo < weapon.magazine);
  if (gun.reloading <= 0 && wantsReload && canReload(gun)) {
    gun.reloading = Math.max(ticksIn(reloadNanos, tickRate), 1);
  }
  if (gun.reloading <= 0) return;
  gun.reloading--;
  if (gun.reloading > 0) return;
  refill(gun, weapon.magazine);
  if (gun.cooldown <= 0) {
    setReadyAt(gun, 0);
  }
}

/** Advances the recoil and the sights by one tick. A reload lowers the sights. */
function stepHandling(gun: Gun, wantsSights: boolean, sightsTicks: number): void {
  if (gun.recovering === 1) {
    gun.streak = 0;
  }
  gun.recovering = Math.max(gun.recovering - 1, 0);
  const raises = wantsSights && gun.reloading <= 0;
  gun.sights = raises ? Math.min(gun.sights + 1, sightsTicks) : Math.max(gun.sights - 1, 0);
}

/**
 * Returns the subtick of the coming input tick at which the gun is or was ready, unless that is more than
 * MAX_LATENESS_NANOS before the subtick `now`.
 */
function readyAt({ cooldown }: Gun, now: number, tickRate: number): number | undefined {
  if (cooldown === 0) return undefined;
  const ready = cooldown < 0 ? cooldown + 1 : cooldown;
  return now - ready <= ticksIn(MAX_LATENESS_NANOS, tickRate * SUBTICKS) ? ready : undefined;
}

function setReadyAt(gun: Gun, subtick: number): void {
  gun.cooldown = subtick > 0 ? subtick : subtick - 1; // zero is kept for an idle gun
}

function setAmmo(gun: Gun, rounds: number): void {
  gun.ammo = gun.ammo.with(gun.weapon, rounds);
}
