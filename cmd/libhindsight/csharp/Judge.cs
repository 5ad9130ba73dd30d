using System;
using static Hindsight.Native;

namespace Hindsight
{
    public sealed class Judge : Resource
    {
        /// <summary>The map may be null. The window is in seconds.</summary>
        public Judge(Map map = null, int tickRate = 60, double window = 0.5)
        {
            Check(hs_judge_new(map?.handle ?? 0, tickRate, window, out handle));
        }

        /// <summary>
        /// Stores a frame. Each entity in turn takes its HitboxCount from the hitboxes.
        /// Give the counts to use only the start of each array.
        /// </summary>
        public void Record(long tick, Entity[] entities, Hitbox[] hitboxes, int entityCount = -1, int hitboxCount = -1) =>
            Check(hs_judge_record(handle, tick,
                entities, Size<Entity>.Of, Count(entities, entityCount), hitboxes, Size<Hitbox>.Of, Count(hitboxes, hitboxCount)));

        /// <summary>Judges a shot, and sets an impact for each direction.</summary>
        public Verdict Shoot(Shot shot, Vec3[] dirs, Impact[] impacts)
        {
            Verdict verdict;
            UIntPtr pellets = Count(impacts, (int)Count(dirs));
            Check(hs_judge_shot(handle, ref shot, Size<Shot>.Of, dirs, pellets, out verdict, Size<Verdict>.Of, impacts, Size<Impact>.Of));
            return verdict;
        }

        /// <summary>Returns one of rifle, shotgun, sniper, plasma, rocket, grenade, knife and rail.</summary>
        public static Weapon BuiltIn(string name)
        {
            Check(hs_weapon_built_in(Bytes(name), out Weapon weapon, Size<Weapon>.Of));
            return weapon;
        }

        /// <summary>Sets the cover rule, in seconds. A negative time turns it off.</summary>
        public void SetCoverGrace(double seconds) => Check(hs_judge_set_cover_grace(handle, seconds));

        public void SetMaterials(Material[] materials) =>
            Check(hs_judge_set_materials(handle, materials, Size<Material>.Of, Count(materials)));

        /// <summary>Judges a shot of a weapon that strikes at once. Impacts, Passages and BlastTargets give its parts.</summary>
        public Verdict Attack(Shot shot, Weapon weapon, Vec3[] dirs, long[] unseen = null)
        {
            Check(hs_judge_attack(handle, ref shot, Size<Shot>.Of, ref weapon, Size<Weapon>.Of,
                dirs, Count(dirs), unseen, Count(unseen), out Verdict verdict, Size<Verdict>.Of));
            return verdict;
        }

        /// <summary>Judges a blast at the shot's origin. If that is where something struck the map, give its direction.</summary>
        public Verdict Blast(Shot shot, Weapon weapon, Vec3? dir = null, long[] unseen = null)
        {
            Vec3[] dirs = dir.HasValue ? new[] { dir.Value } : null;
            Check(hs_judge_blast(handle, ref shot, Size<Shot>.Of, ref weapon, Size<Weapon>.Of,
                dirs, Count(dirs), unseen, Count(unseen), out Verdict verdict, Size<Verdict>.Of));
            return verdict;
        }

        /// <summary>Launches a projectile, which flies on with each frame that is recorded.</summary>
        public void Launch(long id, Shot shot, Weapon weapon, Vec3 dir) =>
            Check(hs_judge_launch(handle, id, ref shot, Size<Shot>.Of, ref weapon, Size<Weapon>.Of, ref dir));

        /// <summary>Takes the verdict of a projectile that has landed, if there is one.</summary>
        public bool Poll(out long id, out Verdict verdict) =>
            Check(hs_judge_poll(handle, out id, out verdict, Size<Verdict>.Of)) == Status.Ok;

        public int Projectiles(ref Projectile[] projectiles) => List(handle, ref projectiles, hs_judge_projectiles);

        /// <summary>These list the parts of the verdict that was given last.</summary>
        public int Impacts(ref Impact[] impacts) => List(handle, ref impacts, hs_judge_impacts);
        public int Passages(ref Passage[] passages) => List(handle, ref passages, hs_judge_passages);
        public int BlastTargets(ref BlastTarget[] targets) => List(handle, ref targets, hs_judge_blast_targets);
    }
}
