using static Hindsight.Native;

namespace Hindsight
{
    /// <summary>A judge that also checks claims, works out holds, writes recordings and keeps metrics.</summary>
    public sealed class Referee : Resource
    {
        /// <summary>The map and the materials may be null.</summary>
        public Referee(Map map = null, RefereeConfig config = default(RefereeConfig), Material[] materials = null)
        {
            Check(hs_referee_new(map?.handle ?? 0, ref config, Size<RefereeConfig>.Of,
                materials, Size<Material>.Of, Count(materials), out handle));
        }

        /// <summary>Like Dispose, but throws if a recording was lost, or if the referee is closed already.</summary>
        public void Close() => Check(hs_close(handle));

        /// <summary>Replaces all of the settings, for the shots to come.</summary>
        public void Set(RefereeSettings settings) => Check(hs_referee_set(handle, ref settings, Size<RefereeSettings>.Of));

        /// <summary>Stores a frame as Judge.Record does, and flies the projectiles on.</summary>
        public void Record(long tick, Entity[] entities, Hitbox[] hitboxes, int entityCount = -1, int hitboxCount = -1) =>
            Check(hs_referee_record(handle, tick,
                entities, Size<Entity>.Of, Count(entities, entityCount), hitboxes, Size<Hitbox>.Of, Count(hitboxes, hitboxCount)));

        /// <summary>Checks the claim in a packet of input, and returns the check that it failed, if any.</summary>
        public Clamp Observe(long player, Claim claim)
        {
            Check(hs_referee_observe(handle, player, ref claim, Size<Claim>.Of, out Clamp clamp));
            return clamp;
        }

        /// <summary>Takes a shot with any weapon. Poll gives a ray's verdict at once, and a projectile's when it has landed.</summary>
        public void Attack(Shot shot, Weapon weapon, Vec3[] dirs, long[] unseen = null) =>
            Check(hs_referee_attack(handle, ref shot, Size<Shot>.Of, ref weapon, Size<Weapon>.Of, dirs, Count(dirs), unseen, Count(unseen)));

        /// <summary>Takes a blast at the shot's origin. If that is where something struck the map, give its direction.</summary>
        public void Blast(Shot shot, Weapon weapon, Vec3? dir = null, long[] unseen = null)
        {
            Vec3[] dirs = dir.HasValue ? new[] { dir.Value } : null;
            Check(hs_referee_blast(handle, ref shot, Size<Shot>.Of, ref weapon, Size<Weapon>.Of, dirs, Count(dirs), unseen, Count(unseen)));
        }

        /// <summary>Takes every projectile out of the air. Each gets a verdict.</summary>
        public void CancelProjectiles() => Check(hs_referee_cancel_projectiles(handle));

        /// <summary>Takes the oldest verdict, if there is one. While 4,096 are waiting, Attack and Blast throw.</summary>
        public bool Poll(out Verdict verdict) => Check(hs_referee_poll(handle, out verdict, Size<Verdict>.Of)) == Status.Ok;

        /// <summary>These list the parts of the verdict that was polled last.</summary>
        public int Impacts(ref Impact[] impacts) => List(handle, ref impacts, hs_referee_impacts);
        public int Passages(ref Passage[] passages) => List(handle, ref passages, hs_referee_passages);
        public int BlastTargets(ref BlastTarget[] targets) => List(handle, ref targets, hs_referee_blast_targets);

        /// <summary>Gives the referee a player's mean round trip, without their holds.</summary>
        public void SetPing(long player, double seconds) => Check(hs_referee_set_ping(handle, player, seconds));

        /// <summary>Gives the seconds for which to hold each packet from a player, and each packet to them.</summary>
        public void Holds(long player, out double input, out double output) => Check(hs_referee_holds(handle, player, out input, out output));

        /// <summary>Drops a player's claims and holds. Call it when they leave or reconnect.</summary>
        public void Forget(long player) => Check(hs_referee_forget(handle, player));

        /// <summary>The path of the file that is being written, or "".</summary>
        public string Recording => ListText(handle, hs_referee_recording);

        /// <summary>The metrics, in Prometheus's text format.</summary>
        public string Metrics => ListText(handle, hs_referee_metrics);

        /// <summary>The address on which the metrics are served, or "".</summary>
        public string MetricsAddress => ListText(handle, hs_referee_metrics_address);
    }
}
