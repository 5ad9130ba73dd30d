// The Hindsight judge and client for C#. hindsight.h has the rules for each call.
//
// An error throws a HindsightException. A method that takes an array by ref fills it,
// replaces it if it is null or too short, and returns how many items it now holds.
using System;
using static Hindsight.Native;

namespace Hindsight
{
    public sealed class HindsightException : Exception
    {
        public Status Status { get; }

        internal HindsightException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>Something in the library, which lives until it is disposed.</summary>
    public abstract class Resource : IDisposable
    {
        internal ulong handle;

        // A handle is never reused, so closing it twice does no harm.
        public void Dispose() => hs_close(handle);
    }

    public sealed class Map : Resource
    {
        internal Map() { }

        /// <summary>Makes a map from three corners for each triangle.</summary>
        public Map(Vec3[] corners) { Check(hs_map_new(corners, Count(corners), out handle)); }

        /// <summary>Makes a map with an index into the materials for each triangle.</summary>
        public Map(Vec3[] corners, ushort[] materialOf, Material[] materials)
        {
            Count(materialOf, (int)Count(corners) / 3); // throws if there are too few
            Check(hs_map_new_with_materials(corners, Count(corners), materialOf, materials, Size<Material>.Of, Count(materials), out handle));
        }

        /// <summary>Loads a file. Scale is the metres in one unit, or 0 for the format's own.</summary>
        public static Map Load(string path, double scale = 0)
        {
            var map = new Map();
            Check(hs_map_load(Bytes(path), scale, out map.handle));
            return map;
        }

        public int Corners(ref Vec3[] corners) => List(handle, ref corners,
            (ulong map, Vec3[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_map_corners(map, items, capacity, out count));
    }

    /// <summary>The shape of a door, a lift or the like, for Entity.Collider. The name Collider would clash with Unity's.</summary>
    public sealed class SolidCollider : Resource
    {
        /// <summary>Makes a collider from three corners for each triangle, in the entity's own space.</summary>
        public SolidCollider(Vec3[] corners) { Check(hs_collider_new(corners, Count(corners), out handle)); }
    }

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

    public sealed class Client : Resource
    {
        /// <summary>Starts to connect to HOST:PORT, and returns at once.</summary>
        public Client(string address, ClientOptions options = default(ClientOptions))
        {
            Check(hs_client_connect(Bytes(address), ref options, Size<ClientOptions>.Of, out handle));
        }

        /// <summary>Call this each frame. It is false while the player is not in a match, and throws once the client has ended.</summary>
        public bool Update() => Check(hs_client_update(handle)) == Status.Ok;

        public void Look(double yaw, double pitch) => Check(hs_client_look(handle, yaw, pitch));
        public void Press(Keys keys) => Check(hs_client_press(handle, keys));
        public void Release(Keys keys) => Check(hs_client_release(handle, keys));

        /// <summary>Returns the key that takes up a weapon, by its index from 0 to 7. Any other index gives no key.</summary>
        public static Keys WeaponKey(int index) => OneOfEight(Keys.FirstWeapon, index);

        /// <summary>Returns one of the game's own keys, by its index from 0 to 7. Any other index gives no key.</summary>
        public static Keys GameKey(int index) => OneOfEight(Keys.FirstGameKey, index);

        static Keys OneOfEight(Keys first, int index) => index >= 0 && index < 8 ? (Keys)((uint)first << index) : 0;

        /// <summary>Returns Ok, or why there was no shot.</summary>
        public Status Fire(out Fired fired) => Check(hs_client_fire(handle, out fired, Size<Fired>.Of));

        /// <summary>Sends up to 256 bytes, by default to all other players. Returns Ok, NotPlaying or Busy.</summary>
        public Status Signal(byte[] data, Audience to = default(Audience)) =>
            Check(hs_client_signal(handle, ref to, Size<Audience>.Of, data, Count(data)));

        /// <summary>Takes the oldest event, if there is one.</summary>
        public bool Poll(out Event e) => Check(hs_client_poll(handle, out e, Size<Event>.Of)) == Status.Ok;

        /// <summary>The camera, and the player's own state.</summary>
        public Self Self
        {
            get { Self self; Check(hs_client_self(handle, out self, Size<Self>.Of)); return self; }
        }

        /// <summary>Asks to watch through a player's eyes or, with 0, to stop. Returns Ok, NotPlaying or Busy.</summary>
        public Status Follow(long player) => Check(hs_client_follow(handle, player));

        /// <summary>The player whom the server lets the client follow, or 0.</summary>
        public long Following
        {
            get { long player; Check(hs_client_following(handle, out player)); return player; }
        }

        /// <summary>The match's name, game type and clock, and its rules for sprinting, leaning and player collision.</summary>
        public MatchState Match
        {
            get { MatchState match; Check(hs_client_match(handle, out match, Size<MatchState>.Of)); return match; }
        }

        public Stats Stats
        {
            get { Stats stats; Check(hs_client_stats(handle, out stats, Size<Stats>.Of)); return stats; }
        }

        /// <summary>
        /// Returns one of the match's live settings as text, such as "200ms" for "window".
        /// It is null outside a match, and if the server has sent no setting of that name.
        /// </summary>
        public string Setting(string name)
        {
            byte[] key = Bytes(name);
            byte[] text = null;
            int length = List(handle, ref text,
                (ulong client, byte[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_client_setting(client, key, items, capacity, out count));
            return length == 0 ? null : Text(text);
        }

        /// <summary>Returns the server's map, which the caller disposes, or null until it has come.</summary>
        public Map OpenMap()
        {
            var map = new Map();
            return Check(hs_client_map(handle, out map.handle)) == Status.Ok ? map : null;
        }

        /// <summary>Lists the other living players, as they are to be drawn.</summary>
        public int Picture(ref Entity[] entities) => List(handle, ref entities, hs_client_picture);

        /// <summary>Lists the hitboxes of a player in the picture or of an object, in world space.</summary>
        public int Hitboxes(long id, ref Hitbox[] hitboxes) => List(handle, ref hitboxes,
            (ulong client, Hitbox[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_client_hitboxes(client, id, items, size, capacity, out count));

        public int Weapons(ref Weapon[] weapons) => List(handle, ref weapons, hs_client_weapons);
        public int Players(ref Player[] players) => List(handle, ref players, hs_client_players);

        /// <summary>Lists a score for each team, from team 1.</summary>
        public int TeamScores(ref int[] scores) => ListNumbers(handle, ref scores, hs_client_team_scores);

        /// <summary>Lists the pellets of the verdict that was polled last.</summary>
        public int Impacts(ref Impact[] impacts) => List(handle, ref impacts, hs_client_impacts);

        /// <summary>Lists the bodies that its pellets passed through, and then those that its blast reached.</summary>
        public int Others(ref Impact[] impacts) => List(handle, ref impacts, hs_client_others);

        /// <summary>Lists the projectiles, as they are to be drawn.</summary>
        public int Projectiles(ref Projectile[] projectiles) => List(handle, ref projectiles, hs_client_projectiles);

        /// <summary>Lists the scores of the end of a match that was polled last.</summary>
        public int FinalScores(ref Player[] players) => List(handle, ref players, hs_client_final_scores);

        /// <summary>Lists the teams' scores of the end of a match that was polled last.</summary>
        public int FinalTeamScores(ref int[] scores) => ListNumbers(handle, ref scores, hs_client_final_team_scores);

        /// <summary>The reason for the end of a match that was polled last, or "".</summary>
        public string EndReason => ListText(handle, hs_client_end_reason);

        /// <summary>Lists the bytes of the signal that was polled last.</summary>
        public int SignalData(ref byte[] data) => ListNumbers(handle, ref data, hs_client_signal_data);

        /// <summary>Why the reconnecting that was polled last began, or "".</summary>
        public string ReconnectReason => ListText(handle, hs_client_reconnect_reason);

        /// <summary>Lists the game type's objects and the level's movers, as they are to be drawn.</summary>
        public int Objects(ref ObjectState[] objects) => List(handle, ref objects, hs_client_objects);

        /// <summary>Lists the kinds of object, by index: the game type's, and then one for each mover.</summary>
        public int Kinds(ref ObjectKind[] kinds) => List(handle, ref kinds, hs_client_kinds);

        /// <summary>Lists the hitboxes of a kind of object, in its own space.</summary>
        public int KindHitboxes(int kind, ref Hitbox[] hitboxes) => List(handle, ref hitboxes,
            (ulong client, Hitbox[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_client_kind_hitboxes(client, kind, items, size, capacity, out count));

        /// <summary>Lists three corners for each triangle of a solid kind that stops players and shots, in its own space.</summary>
        public int KindCorners(int kind, ref Vec3[] corners) => ListNumbers(handle, ref corners,
            (ulong client, Vec3[] items, UIntPtr capacity, out UIntPtr count) => hs_client_kind_corners(client, kind, items, capacity, out count));

        /// <summary>Like KindCorners, for the triangles that stop only players.</summary>
        public int KindClipCorners(int kind, ref Vec3[] corners) => ListNumbers(handle, ref corners,
            (ulong client, Vec3[] items, UIntPtr capacity, out UIntPtr count) => hs_client_kind_clip_corners(client, kind, items, capacity, out count));

        /// <summary>Lists the level's doors, lifts and other movers. Objects has their poses.</summary>
        public int Movers(ref Mover[] movers) => List(handle, ref movers, hs_client_movers);

        /// <summary>Returns the kind of an object, even after it has gone, or -1 for a player.</summary>
        public int KindOf(long id)
        {
            Check(hs_client_kind_of(handle, id, out int kind));
            return kind;
        }

        /// <summary>Lists all of the game type's fields.</summary>
        public int FieldSpecs(ref FieldSpec[] specs) => List(handle, ref specs, hs_client_field_specs);

        /// <summary>
        /// Returns a field of a player or an object. It is 0 if the client is not sent the field, if the
        /// owner has gone, and outside a match. A name that the game type does not declare throws.
        /// </summary>
        public int Field(long id, string name)
        {
            Check(hs_client_field(handle, id, Bytes(name), out int value));
            return value;
        }

        /// <summary>Like Field, for a team, which counts from 1.</summary>
        public int TeamField(int team, string name)
        {
            Check(hs_client_team_field(handle, team, Bytes(name), out int value));
            return value;
        }

        /// <summary>Like Field, for the match.</summary>
        public int MatchField(string name)
        {
            Check(hs_client_match_field(handle, Bytes(name), out int value));
            return value;
        }

        /// <summary>Lists the animated rigs, by index: the players', and then those of the kinds of object.</summary>
        public int Rigs(ref Rig[] rigs) => List(handle, ref rigs, hs_client_rigs);

        /// <summary>Lists a rig's clips, by the index that a Layer has.</summary>
        public int RigClips(int rig, ref Clip[] clips) => List(handle, ref clips,
            (ulong client, Clip[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_client_rig_clips(client, rig, items, size, capacity, out count));

        /// <summary>Lists a rig's joints that follow the pitch or the lean, each parent before its children.</summary>
        public int RigBends(int rig, ref Bend[] bends) => List(handle, ref bends,
            (ulong client, Bend[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_client_rig_bends(client, rig, items, size, capacity, out count));
    }
}
