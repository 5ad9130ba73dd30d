using System;
using static Hindsight.Native;

namespace Hindsight
{
    public sealed class Client : Resource
    {
        /// <summary>Starts to connect to HOST:PORT, and returns at once.</summary>
        public Client(string address, ClientOptions options = default(ClientOptions))
        {
            Check(hs_client_connect(Bytes(address), ref options, Size<ClientOptions>.Of, out handle));
        }

        /// <summary>Call this each frame. It is false while the player is not in a match, and throws once the client has ended.</summary>
        public bool Update() => Check(hs_client_update(handle)) == Status.Ok;

        /// <summary>Like Update, at a time on the caller's own steady clock, such as the sum of an engine's fixed steps.</summary>
        public bool UpdateAt(double seconds) => Check(hs_client_update_at(handle, seconds)) == Status.Ok;

        /// <summary>The seconds until the client next has something to send, or 0 if that is due.</summary>
        public double Wake
        {
            get { double seconds; Check(hs_client_wake(handle, out seconds)); return seconds; }
        }

        /// <summary>The secret by which the server knows this player. A later client that has it in its options goes on as them.</summary>
        public string Ticket => ListText(handle, hs_client_ticket);

        /// <summary>Replaces the simulated network, which is for testing.</summary>
        public void SetLink(Link link) => Check(hs_client_set_link(handle, ref link, Size<Link>.Of));

        /// <summary>Like SetLink, with lan, wifi or 3g, or else the path of a trace of round trips.</summary>
        public void LoadLink(string name) => Check(hs_client_load_link(handle, Bytes(name)));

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

        /// <summary>Gives the latest killcam, if one has come on this map and this connection. It needs the option Killcam.</summary>
        public bool GetKillcam(out Killcam killcam) => Check(hs_client_killcam(handle, out killcam, Size<Killcam>.Of)) == Status.Ok;

        /// <summary>Returns the killer's camera at a time in the killcam, or zeros if there is none.</summary>
        public KillcamCamera KillcamCamera(double seconds)
        {
            Check(hs_client_killcam_camera(handle, seconds, out KillcamCamera camera, Size<KillcamCamera>.Of));
            return camera;
        }

        /// <summary>Like Picture, for the killer at a time in the killcam.</summary>
        public int KillcamPicture(double seconds, ref Entity[] entities) => List(handle, ref entities,
            (ulong client, Entity[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_client_killcam_picture(client, seconds, items, size, capacity, out count));

        /// <summary>Like Objects, for the killer at a time in the killcam.</summary>
        public int KillcamObjects(double seconds, ref ObjectState[] objects) => List(handle, ref objects,
            (ulong client, ObjectState[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_client_killcam_objects(client, seconds, items, size, capacity, out count));

        /// <summary>Like Hitboxes, for the killer at a time in the killcam.</summary>
        public int KillcamHitboxes(double seconds, long id, ref Hitbox[] hitboxes) => List(handle, ref hitboxes,
            (ulong client, Hitbox[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_client_killcam_hitboxes(client, seconds, id, items, size, capacity, out count));

        /// <summary>The match's name, game type and clock, and its rules of movement.</summary>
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

        /// <summary>The snapshots and the fraction that the picture is blended from.</summary>
        public View View
        {
            get { View view; Check(hs_client_view(handle, out view)); return view; }
        }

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

        /// <summary>The text of the last announcement that was polled.</summary>
        public string Announcement => ListText(handle, hs_client_announcement);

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

        /// <summary>In client-moved play, says where the player's feet are, and their crouch from 0 to 1. Returns Ok or NotPlaying.</summary>
        public Status Move(Vec3 feet, double crouch = 0) => Check(hs_client_move(handle, ref feet, crouch));

        /// <summary>In client-moved play, plays a clip of the player's rig or, with "", stops it. Returns Ok, NotPlaying or Busy.</summary>
        public Status Play(string clip) => Check(hs_client_play(handle, Bytes(clip)));

        /// <summary>Gives up to 256 bytes to the next frame of a lockstep room. Returns Ok, NotPlaying or Busy.</summary>
        public Status SendLockstepInput(byte[] data) => Check(hs_client_send_lockstep_input(handle, data, Count(data)));

        /// <summary>Takes the next frame of a lockstep room, if there is one.</summary>
        public bool PollLockstep(out LockstepFrame frame) =>
            Check(hs_client_poll_lockstep(handle, out frame, Size<LockstepFrame>.Of)) == Status.Ok;

        /// <summary>Lists the inputs of the frame that was polled last.</summary>
        public int LockstepInputs(ref LockstepInput[] inputs) => List(handle, ref inputs, hs_client_lockstep_inputs);

        /// <summary>Gives the server the digest of the game's state after a frame. Returns Ok or NotPlaying.</summary>
        public Status ReportHash(LockstepFrame after, ulong hash) =>
            Check(hs_client_report_hash(handle, ref after, Size<LockstepFrame>.Of, hash));
    }
}
