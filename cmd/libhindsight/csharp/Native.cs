// The functions of hindsight.h, and the chores of calling them.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Hindsight
{
    static class Size<T> where T : struct
    {
        public static readonly UIntPtr Of = (UIntPtr)Marshal.SizeOf<T>();
    }

    static class Native
    {
        const string Library = "hindsight";
        const CallingConvention C = CallingConvention.Cdecl;

        /// <summary>Throws at an error. Any other status is passed on.</summary>
        public static Status Check(Status status)
        {
            if (status >= 0) return status;
            var text = new byte[1024];
            hs_last_error(text, (UIntPtr)text.Length);
            throw new HindsightException(status, Text(text));
        }

        public static string Text(byte[] bytes) => Encoding.UTF8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));

        public static byte[] Bytes(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        /// <summary>Returns how many items to pass: all of them, if count is negative.</summary>
        public static UIntPtr Count(Array items, int count = -1)
        {
            int length = items?.Length ?? 0;
            if (count > length) throw new ArgumentException($"the count is {count}, and the array holds {length}");
            return (UIntPtr)(count < 0 ? length : count);
        }

        public delegate Status Lister<T>(ulong handle, T[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        /// <summary>Fills an array, replacing it if it is too short, and returns the count.</summary>
        public static int List<T>(ulong handle, ref T[] items, Lister<T> list) where T : struct
        {
            for (; ; )
            {
                UIntPtr count;
                Status status = list(handle, items, Size<T>.Of, Count(items), out count);
                if (status != Status.ShortBuffer || (ulong)count <= (ulong)Count(items))
                {
                    Check(status);
                    return (int)count;
                }
                items = new T[(int)count];
            }
        }

        /// <summary>A function that lists numbers, bytes or vectors, which come with no size.</summary>
        public delegate Status NumberLister<T>(ulong handle, T[] items, UIntPtr capacity, out UIntPtr count);

        public static int ListNumbers<T>(ulong handle, ref T[] items, NumberLister<T> list) where T : struct => List(handle, ref items,
            (ulong owner, T[] numbers, UIntPtr size, UIntPtr capacity, out UIntPtr count) => list(owner, numbers, capacity, out count));

        /// <summary>Returns the text that a function lists, or "" if the list is empty.</summary>
        public static string ListText(ulong handle, NumberLister<byte> list)
        {
            var text = new byte[1];
            ListNumbers(handle, ref text, list);
            return Text(text);
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_close(ulong handle);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_last_error([Out] byte[] text, UIntPtr capacity);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_map_load(byte[] path, double scale, out ulong map);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_map_new(Vec3[] corners, UIntPtr count, out ulong map);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_map_corners(ulong map, [Out] Vec3[] corners, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_collider_new(Vec3[] corners, UIntPtr count, out ulong collider);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_new(ulong map, int tickRate, double window, out ulong judge);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_record(ulong judge, long tick,
            Entity[] entities, UIntPtr entitySize, UIntPtr entityCount, Hitbox[] hitboxes, UIntPtr hitboxSize, UIntPtr hitboxCount);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_shot(ulong judge, ref Shot shot, UIntPtr shotSize, Vec3[] dirs, UIntPtr pellets,
            out Verdict verdict, UIntPtr verdictSize, [Out] Impact[] impacts, UIntPtr impactSize);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_weapon_built_in(byte[] name, out Weapon weapon, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_map_new_with_materials(Vec3[] corners, UIntPtr cornerCount, ushort[] materialOf,
            Material[] materials, UIntPtr materialSize, UIntPtr materialCount, out ulong map);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_set_cover_grace(ulong judge, double seconds);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_set_materials(ulong judge, Material[] materials, UIntPtr size, UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_attack(ulong judge, [In] ref Shot shot, UIntPtr shotSize, [In] ref Weapon weapon, UIntPtr weaponSize,
            Vec3[] dirs, UIntPtr dirCount, long[] unseen, UIntPtr unseenCount, out Verdict verdict, UIntPtr verdictSize);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_blast(ulong judge, [In] ref Shot shot, UIntPtr shotSize, [In] ref Weapon weapon, UIntPtr weaponSize,
            Vec3[] dirs, UIntPtr dirCount, long[] unseen, UIntPtr unseenCount, out Verdict verdict, UIntPtr verdictSize);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_launch(ulong judge, long id, [In] ref Shot shot, UIntPtr shotSize,
            [In] ref Weapon weapon, UIntPtr weaponSize, [In] ref Vec3 dir);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_poll(ulong judge, out long id, out Verdict verdict, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_projectiles(ulong judge, [Out] Projectile[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_impacts(ulong judge, [Out] Impact[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_passages(ulong judge, [Out] Passage[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_judge_blast_targets(ulong judge, [Out] BlastTarget[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_new(ulong map, [In] ref RefereeConfig config, UIntPtr configSize,
            Material[] materials, UIntPtr materialSize, UIntPtr materialCount, out ulong referee);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_set(ulong referee, [In] ref RefereeSettings settings, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_record(ulong referee, long tick,
            Entity[] entities, UIntPtr entitySize, UIntPtr entityCount, Hitbox[] hitboxes, UIntPtr hitboxSize, UIntPtr hitboxCount);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_observe(ulong referee, long player, [In] ref Claim claim, UIntPtr size, out Clamp clamp);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_attack(ulong referee, [In] ref Shot shot, UIntPtr shotSize, [In] ref Weapon weapon, UIntPtr weaponSize,
            Vec3[] dirs, UIntPtr dirCount, long[] unseen, UIntPtr unseenCount);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_blast(ulong referee, [In] ref Shot shot, UIntPtr shotSize, [In] ref Weapon weapon, UIntPtr weaponSize,
            Vec3[] dirs, UIntPtr dirCount, long[] unseen, UIntPtr unseenCount);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_cancel_projectiles(ulong referee);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_poll(ulong referee, out Verdict verdict, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_impacts(ulong referee, [Out] Impact[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_passages(ulong referee, [Out] Passage[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_blast_targets(ulong referee, [Out] BlastTarget[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_set_ping(ulong referee, long player, double seconds);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_holds(ulong referee, long player, out double input, out double output);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_forget(ulong referee, long player);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_recording(ulong referee, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_metrics(ulong referee, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_referee_metrics_address(ulong referee, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_connect(byte[] address, [In] ref ClientOptions options, UIntPtr size, out ulong client);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_update(ulong client);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_update_at(ulong client, double seconds);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_wake(ulong client, out double seconds);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_ticket(ulong client, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_set_link(ulong client, [In] ref Link link, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_load_link(ulong client, byte[] name);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_view(ulong client, out View view);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_look(ulong client, double yaw, double pitch);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_press(ulong client, Keys keys);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_release(ulong client, Keys keys);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_fire(ulong client, out Fired fired, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_self(ulong client, out Self self, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_picture(ulong client, [Out] Entity[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_hitboxes(ulong client, long id, [Out] Hitbox[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_map(ulong client, out ulong map);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_weapons(ulong client, [Out] Weapon[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_players(ulong client, [Out] Player[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_poll(ulong client, out Event e, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_impacts(ulong client, [Out] Impact[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_others(ulong client, [Out] Impact[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_projectiles(ulong client, [Out] Projectile[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_final_scores(ulong client, [Out] Player[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_signal(ulong client, ref Audience to, UIntPtr size, byte[] data, UIntPtr length);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_signal_data(ulong client, [Out] byte[] data, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_reconnect_reason(ulong client, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_announcement(ulong client, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_stats(ulong client, out Stats stats, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_setting(ulong client, byte[] name, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_follow(ulong client, long player);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_following(ulong client, out long player);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_match(ulong client, out MatchState match, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_team_scores(ulong client, [Out] int[] scores, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_final_team_scores(ulong client, [Out] int[] scores, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_end_reason(ulong client, [Out] byte[] text, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_objects(ulong client, [Out] ObjectState[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_kinds(ulong client, [Out] ObjectKind[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_kind_hitboxes(ulong client, int kind, [Out] Hitbox[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_kind_corners(ulong client, int kind, [Out] Vec3[] corners, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_kind_clip_corners(ulong client, int kind, [Out] Vec3[] corners, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_movers(ulong client, [Out] Mover[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_kind_of(ulong client, long id, out int kind);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_field_specs(ulong client, [Out] FieldSpec[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_field(ulong client, long id, byte[] name, out int value);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_team_field(ulong client, int team, byte[] name, out int value);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_match_field(ulong client, byte[] name, out int value);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_rigs(ulong client, [Out] Rig[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_rig_clips(ulong client, int rig, [Out] Clip[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_rig_bends(ulong client, int rig, [Out] Bend[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_move(ulong client, [In] ref Vec3 feet, double crouch);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_play(ulong client, byte[] clip);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_send_lockstep_input(ulong client, byte[] data, UIntPtr length);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_poll_lockstep(ulong client, out LockstepFrame frame, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_lockstep_inputs(ulong client, [Out] LockstepInput[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_report_hash(ulong client, [In] ref LockstepFrame after, UIntPtr size, ulong hash);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_killcam(ulong client, out Killcam killcam, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_killcam_camera(ulong client, double seconds, out KillcamCamera camera, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_killcam_picture(ulong client, double seconds, [Out] Entity[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_killcam_objects(ulong client, double seconds, [Out] ObjectState[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status hs_client_killcam_hitboxes(ulong client, double seconds, long id, [Out] Hitbox[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count);
    }
}
