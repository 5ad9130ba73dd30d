// The structs and enumerations of hindsight.h, which documents every field.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Hindsight
{
    public enum Status
    {
        Ok, NoEvent, NotPlaying, Dead, Cooldown, Empty, Busy, NoSetting, Frozen, NoKillcam,
        BadHandle = -1, NullPointer = -2, ShortBuffer = -3, Invalid = -4,
        Unreachable = -5, Refused = -6, Disconnected = -7, Internal = -8, RecordingLost = -9,
    }

    public enum Shape { Sphere, Capsule, Box, Mesh }
    public enum Result { Miss, Blocked, Denied, Hit }
    public enum Denial { None, TargetGone, ShooterDead, Expired, Cooldown, Empty, Cover, Frozen }
    public enum Clamp { None, Window, History, Future, Origin, Unsent, Skipped, Backward, Drift, OverT, Forecast }
    public enum Mode { Rewind, Off, FixedT }
    public enum Sync { Snapshots, ClientMoved, Lockstep }
    public enum Drawing { Interpolate, Snap, Line, Quadratic, Cubic }
    public enum Sampling { Hybrid, Fixed, Message }
    public enum Confirmation { Predict, Wait, Adaptive }
    public enum PlayerCollision { Off, Enemies, All }
    public enum FieldOwner { Player, Team, Match, Object }
    public enum SentTo { Everyone, Team, Owner }

    public enum EventKind
    {
        Verdict = 1, Hurt, Kill, Spawned, Teleported, Joined, Left, MatchEnded, MapChanged, Reconnecting, Reconnected,
        Signal, Tracer, Landed, PulledBack, Pushed, Desync, Announcement, KillcamReady,
    }

    [Flags]
    public enum Keys : uint
    {
        Forward = 1, Back = 2, Left = 4, Right = 8, Jump = 16, Crouch = 32, Reload = 64, Use = 128,
        FirstWeapon = 256, FirstGameKey = 65536, Sights = 16777216,
        Sprint = 33554432, LeanLeft = 67108864, LeanRight = 134217728,
    }

    /// <summary>A bool of four bytes, so that arrays of structs cross without a copy.</summary>
    public struct Flag
    {
        int set;

        public static implicit operator Flag(bool value) => new Flag { set = value ? 1 : 0 };
        public static implicit operator bool(Flag flag) => flag.set != 0;
        public override string ToString() => (set != 0).ToString();
    }

    /// <summary>Up to 71 bytes of UTF-8, held in place. It converts to and from string.</summary>
    public struct Name
    {
        internal const int Size = 72;
        ulong w0, w1, w2, w3, w4, w5, w6, w7, w8;

        public static implicit operator Name(string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text ?? "");
            if (bytes.Length >= Size) throw new ArgumentException($"\"{text}\" has more than {Size - 1} bytes");
            Array.Resize(ref bytes, Size);
            Func<int, ulong> word = i => BitConverter.ToUInt64(bytes, 8 * i);
            return new Name { w0 = word(0), w1 = word(1), w2 = word(2), w3 = word(3), w4 = word(4), w5 = word(5), w6 = word(6), w7 = word(7), w8 = word(8) };
        }

        public static implicit operator string(Name name) => name.ToString();

        public override string ToString()
        {
            var bytes = new byte[Size];
            CopyTo(bytes, 0);
            return Native.Text(bytes);
        }

        internal void CopyTo(byte[] bytes, int offset) =>
            Buffer.BlockCopy(new[] { w0, w1, w2, w3, w4, w5, w6, w7, w8 }, 0, bytes, offset, Size);
    }

    /// <summary>The name of a clip or a joint: up to 143 bytes of UTF-8, held in place. It converts to string.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct LongName
    {
        Name firstHalf, secondHalf;

        public static implicit operator string(LongName name) => name.ToString();

        public override string ToString()
        {
            var bytes = new byte[2 * Name.Size];
            firstHalf.CopyTo(bytes, 0);
            secondHalf.CopyTo(bytes, Name.Size);
            return Native.Text(bytes);
        }
    }

    /// <summary>How an Entity names its collider. A SolidCollider converts to it, and null to none.</summary>
    public struct ColliderHandle
    {
        ulong handle;

        public static implicit operator ColliderHandle(SolidCollider collider) => new ColliderHandle { handle = collider?.handle ?? 0 };
        public override string ToString() => handle.ToString();
    }

    public struct Vec3
    {
        public double X, Y, Z;

        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    public struct Quat
    {
        public double X, Y, Z, W;

        public Quat(double x, double y, double z, double w) { X = x; Y = y; Z = z; W = w; }
    }

    public struct View
    {
        public long From, To;
        public double Frac;

        public View(long from, long to, double frac) { From = from; To = to; Frac = frac; }
    }

    public struct Hitbox
    {
        public Name Name;
        public Shape Shape;
        public int Reserved;
        public Vec3 Center, A, B;
        public double Radius;
        public Vec3 Half;
        public Quat Rot;
        public double Multiplier;
    }

    public struct Layer
    {
        public int Clip, Reserved;
        public double Time, Weight;
    }

    public struct Layers
    {
        public Layer Current, Previous;
    }

    public struct Entity
    {
        public long Id;
        public uint Life, Warp;
        public Vec3 Pos;
        public double Yaw, Pitch, Crouch;
        public int Team;
        public Flag Solid;
        public int HitboxCount, Reserved;
        public double Lean;
        public ColliderHandle Collider;
        public Quat Rot;
        public int Rig, Reserved2;
        public Layers Animation;
        public Name Name;
        public Vec3 Eye;
        public Flag HasEye;
        public int Reserved3;
    }

    public struct Impact
    {
        public Result Result;
        public Denial Denial;
        public long Target;
        public Name Hitbox;
        public Vec3 Point;
        public double Distance;
        public int Damage;
        public Flag HasNearest;
        public long NearestTarget;
        public Name NearestHitbox;
        public double NearestBy;
        public Flag Backstab;
        public int Reserved;
    }

    public struct Passage
    {
        public int Pellet;
        public Result Result;
        public Denial Denial;
        public int Damage;
        public long Target;
        public Name Hitbox;
        public Vec3 Point;
        public double Distance, Thickness;
        public Name Material;
        public double DamageLeft;
        public Flag Backstab;
        public int Reserved;
    }

    public struct BlastTarget
    {
        public Result Result;
        public Denial Denial;
        public int Damage;
        public Flag IsShooter;
        public long Target;
        public Name Hitbox;
        public Vec3 Point;
        public double Distance;
        public Name ShieldedBy;
        public Vec3 Push;
    }

    public struct Material
    {
        public Name Name;
        public double Cost;
    }

    public struct Projectile
    {
        public long Id, Shooter;
        public int Weapon, Reserved;
        public Vec3 Pos, Vel;
    }

    public struct Shot
    {
        public const long Nobody = long.MinValue;

        public long Shooter;
        public Vec3 Origin;
        public View View;
        public double Latency;
        public Flag HasView;
        public int Team;
        public long Platform;
        public double ClientTick;
        public long Ack;
        public uint Recoveries, Number;
        public Vec3 Eye;
        public Flag HasEye, Trusted;
    }

    public struct Verdict
    {
        public Result Result;
        public Denial Denial;
        public Clamp Clamp;
        public int Reserved;
        public View Granted;
        public double Rewind, Flight;
        public int Bounces, Reserved2;
        public Vec3 BlastCenter;
        public double BlastRadius;
        public long Id, Shooter;
        public uint Number;
        public Flag Cancelled;
        public Vec3 Origin, End;
    }

    public struct RefereeConfig
    {
        // This is UnmanagedType.LPUTF8Str, which .NET Standard 2.0 has no name for.
        const UnmanagedType Utf8 = (UnmanagedType)48;

        public int TickRate;
        public Flag WaitForDisk;
        public double OriginSlack, ViewSlack, Interpolation;
        public Name Match;
        public long RecordCap;
        [MarshalAs(Utf8)]
        public string Record;
        [MarshalAs(Utf8)]
        public string Metrics;
    }

    public struct RefereeSettings
    {
        public Mode Mode;
        public Flag HasWindow, HasCoverGrace;
        public int Reserved;
        public double T, Window, CoverGrace;
    }

    public struct Claim
    {
        public double ClientTick;
        public View View;
        public long Ack;
        public uint Recoveries;
        public int Reserved;
    }

    public struct ClientOptions
    {
        public Name Name, ServerKey;
        public double Interpolation, Timeout;
        public Name Match;
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 408)]
        public string Token;
        public double Reconnect;
        public int Team;
        public Flag Spectate;
        public Name Ticket;
        public Sync Sync;
        public Drawing Drawing;
        public Sampling Sampling;
        public Confirmation Confirmation;
        public double Fallback;
        public ulong LinkSeed;
        public Name Password;
        public Flag Killcam;
        public int Reserved;
    }

    public struct Link
    {
        public double Rtt, Jitter, Loss, Duplicate, Reorder, Kbit;
    }

    public struct LockstepFrame
    {
        public long Number;
        public ulong Seed;
        public double Duration;
    }

    public struct LockstepInput
    {
        public long Player;
        public int Length, Reserved;
        /// <summary>Only the first Length bytes are the input.</summary>
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 256)]
        public byte[] Data;
    }

    public struct Audience
    {
        public long Player;
        public double Within;
        public Flag Team;
        public int Reserved;
        public Flag Server;
        public int Reserved2;
    }

    public struct Fired
    {
        public uint Number;
        public int Pellets;
        public Vec3 Origin;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 32)]
        public Vec3[] Dirs;
        public View View;
        public int Weapon;
        public Flag Predicted;
    }

    public struct Self
    {
        public long Id;
        public Vec3 Eye;
        public double Yaw, Pitch;
        public Vec3 Pos, Vel;
        public double Crouch;
        public int Health, Team, Weapon, Ammo;
        public Flag Reloading, Grounded, Frozen;
        public int Haste;
        public uint Missing, Limited;
        public int Reserve, Reserved;
        public double Sights, Spread, KickRight, KickUp;
        public double Lean;
        public long Platform;
        public int Rig, Reserved2;
        public uint Life, Warp;
        public double SpawnYaw, Cooldown;
        public double Paused;
    }

    public struct Weapon
    {
        public Name Name;
        public int Pellets, Magazine;
        public double Range, Spread, Speed, Gravity, Cooldown, ReloadTime;
        public double Damage, Falloff, FalloffStart, FalloffEnd, Radius, Backstab;
        public int Pierce, Bounces;
        public double PierceLoss, Penetration, Bounciness, Fuse;
        public double BlastRadius, BlastDamage, BlastFalloff, SelfDamage, Knockback;
        public double MovingSpread, AirSpread, SightsTime, SightsSpread, SightsSlowdown;
    }

    public struct Player
    {
        public long Id;
        public Name Name;
        public int Team;
        public Flag Alive;
        public int Kills, Deaths, Weapon, Shots;
        public Flag Hidden;
        public int Score;
        public Vec3 Vel;
        public Flag Grounded;
        public int Reserved;
    }

    public struct MatchState
    {
        public Name Name, GameType;
        public double Clock;
        public double SprintSpeed, LeanDistance, LeanTime;
        public PlayerCollision PlayerCollision;
        public int Reserved;
        public double Radius, Height, CrouchHeight, EyeDrop;
        public double RunSpeed, CrouchSpeed, Acceleration, AirAcceleration, Gravity;
        public double JumpHeight, StepHeight, MaxSlope, CrouchTime;
    }

    public struct Event
    {
        public EventKind Kind;
        public int Damage;
        public uint Shot;
        public Result Result;
        public Denial Denial;
        public Clamp Clamp;
        public double Rewind;
        public long Player, Attacker;
        public Name Name;
        public double Yaw;
        public Flag Resumed;
        public int Reserved;
        public Name Weapon;
        public Vec3 Dir;
        public int WinningTeam, Reserved2;
        public Vec3 Pos;
        public long Projectile;
        public Vec3 Vel;
        public long Frame;
        public double Age;
        public Vec3 Origin;
    }

    public struct Killcam
    {
        public long Killer;
        public Name KillerName, Weapon;
        public double Ping, Rewind;
        public Clamp Clamp;
        public Flag Exact;
        public double Flight;
        public Vec3 Impact, VictimPos;
        public double HiddenOnServer, HiddenOnScreen;
        public double Duration, ShotTime;
    }

    public struct KillcamCamera
    {
        public Vec3 Eye;
        public double Yaw, Pitch;
    }

    public struct Stats
    {
        public double Ping, Hold, Interpolation, Queue, Window;
        public Mode Mode;
        public int TickRate;
        public ulong BytesSent, BytesReceived, PacketsReceived, PacketsLost, Corrections;
        public double LatestPing;
        public Flag OnStream;
        public int LockstepBehind;
    }

    public struct ObjectState
    {
        public long Id;
        public int Kind;
        public uint Warp;
        public Vec3 Pos;
        public Quat Rot;
        public double Yaw, Pitch, Crouch;
        public Vec3 Vel;
        public int Team, Health, HitboxCount, Rig;
        public Layers Animation;
    }

    public struct ObjectKind
    {
        public Name Name;
        public Flag Solid, Shootable, Touchable, Usable, AlwaysSent;
        public int Health, HitboxCount, Rig;
    }

    public struct Mover
    {
        public long Id;
        public int Kind, Reserved;
        public Name ClassName, Name;
    }

    public struct FieldSpec
    {
        public Name Name;
        public FieldOwner Owner;
        public int Kind, Bits;
        public SentTo SentTo;
    }

    public struct Rig
    {
        public Name Name;
        public double Scale, Fade;
        public int ClipCount, BendCount;
    }

    public struct Clip
    {
        public LongName Name;
        public double Duration;
        public Vec3 Travel;
        public Flag Loops;
        public int Reserved;
    }

    public struct Bend
    {
        public LongName Name;
        public double Pitch, Lean;
    }
}
