// Through the binding, a humanoid on a real server watches a robot run and shoots at its legs.
// Usage: Animation.exe HOST:PORT, with the server in tests/characters on examples/level.obj and no one else there.
using System;
using System.Linq;
using System.Threading;
using Hindsight;

static class Animation
{
    static Client shooter, runner;
    static Rig[] rigs;
    static Clip[] robotClips;
    static Vec3 goal = new Vec3(4, 1.6, 8);

    // The runner as the shooter draws them.
    static Entity[] picture;
    static Hitbox[] hitboxes;

    static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    static void Until(string what, Func<bool> done)
    {
        for (DateTime start = DateTime.UtcNow; !done(); Frame())
            Want((DateTime.UtcNow - start).TotalSeconds < 30, what);
    }

    // Frame also points the runner along a line that the shooter can see, and turns them round at each end.
    static void Frame()
    {
        Thread.Sleep(5);
        shooter.Update();
        runner.Update();
        if (runner.Self.Pos.X / goal.X > 0.75 && runner.Self.Pos.Z > 6) goal.X = -goal.X;
        LookAt(runner, goal);
        if (shooter.Picture(ref picture) == 1) shooter.Hitboxes(picture[0].Id, ref hitboxes);
    }

    static void LookAt(Client client, Vec3 at)
    {
        Vec3 eye = client.Self.Eye;
        double x = at.X - eye.X, z = at.Z - eye.Z;
        client.Look(Math.Atan2(-x, -z), Math.Atan2(at.Y - eye.Y, Math.Sqrt(x * x + z * z)));
    }

    static Vec3 Middle(string hitbox)
    {
        Hitbox h = hitboxes.Single(each => each.Name == hitbox);
        return h.Shape == Shape.Capsule ? new Vec3((h.A.X + h.B.X) / 2, (h.A.Y + h.B.Y) / 2, (h.A.Z + h.B.Z) / 2) : h.Center;
    }

    static void ReadRigs()
    {
        Want(shooter.Rigs(ref rigs) == 3, "three rigs");
        Want(rigs[shooter.Self.Rig].Name == "humanoid" && runner.Self.Rig == picture[0].Rig, "each player's own rig");
        Rig robot = rigs[picture[0].Rig];
        Want(robot.Name == "robot" && robot.Scale == 0.01 && robot.Fade == 0.25, "the robot's scale and fade");
        Want(shooter.RigClips(picture[0].Rig, ref robotClips) == robot.ClipCount, "the robot's clips");

        Bend[] bends = null;
        Want(shooter.RigBends(picture[0].Rig, ref bends) == robot.BendCount, "the robot's bends");
        Want(string.Join(" ", bends.Select(b => b.Name)) == "stomach chest head arms", "each parent before its children");
        Want(bends[1].Pitch == 0 && bends[1].Lean == 0.4 && bends[2].Pitch > 0, "the shares of the chest and the head");
        try
        {
            shooter.RigBends(-1, ref bends);
            Want(false, "an exception for a bad index");
        }
        catch (HindsightException e)
        {
            Want(e.Status == Status.Invalid && e.Message.Contains("the match has 3"), "a reason for a bad index");
        }
    }

    // In the piston's clip, the hitbox's height in metres is 1 more than the time.
    static void ReadThePiston()
    {
        ObjectState[] objects = null;
        Until("the piston's clip", () => shooter.Objects(ref objects) == 2 && objects.Any(o => o.Animation.Current.Weight == 1));
        ObjectState piston = objects.Single(o => o.Rig >= 0);
        ObjectKind[] kinds = null;
        shooter.Kinds(ref kinds);
        Want(rigs[piston.Rig].Name == "piston" && kinds[piston.Kind].Rig == piston.Rig, "the piston's rig");

        Clip[] clips = null;
        shooter.RigClips(piston.Rig, ref clips);
        Clip clip = clips[piston.Animation.Current.Clip];
        Want(clip.Name == "rise_" + new string('\u00e9', 61) + "!", "the whole of the longest name");
        Want(clip.Duration == 2 && clip.Loops && clip.Travel.Z == -3, "the clip's duration and travel");
        Hitbox[] ball = null;
        shooter.Hitboxes(piston.Id, ref ball);
        Want(Math.Abs(ball[0].Center.Y - piston.Pos.Y - (1 + piston.Animation.Current.Time)) < 1e-6, "the hitbox where its time puts it");
    }

    // Returns how far the left foot is ahead of the right in a run, or 0 in any other pose. In the built-in run,
    // each foot swings 0.36 m either way, as the cosine of the clip's phase.
    static double CheckedStride()
    {
        Layer current = picture[0].Animation.Current, previous = picture[0].Animation.Previous;
        Want(Math.Abs(current.Weight + previous.Weight - 1) < 1e-12, "weights that add up to 1");
        Want(new[] { current, previous }.All(l => l.Time >= 0 && l.Time <= robotClips[l.Clip].Duration), "times within the clips");
        Clip clip = robotClips[current.Clip];
        if (clip.Name != "run_forward" || current.Weight < 1) return 0;

        Vec3 left = Middle("robot_left_foot"), right = Middle("robot_right_foot");
        double stride = -Math.Sin(picture[0].Yaw) * (left.X - right.X) - Math.Cos(picture[0].Yaw) * (left.Z - right.Z);
        Want(Math.Abs(stride - 0.72 * Math.Cos(2 * Math.PI * current.Time / clip.Duration)) < 0.01, "the feet where the layer's time puts them");
        return stride;
    }

    // Judges a shot against the runner's hitboxes as they are drawn.
    static Impact Trace(Fired fired)
    {
        using (Map map = shooter.OpenMap())
        using (var judge = new Judge(map))
        {
            var impacts = new Impact[1];
            judge.Record(0, new[] { new Entity { Id = picture[0].Id, HitboxCount = hitboxes.Length } }, hitboxes);
            judge.Shoot(new Shot { Shooter = Shot.Nobody, Origin = fired.Origin }, new[] { fired.Dirs[0] }, impacts);
            return impacts[0];
        }
    }

    static bool HitsAShin()
    {
        LookAt(shooter, Middle("robot_left_shin"));
        if (shooter.Fire(out Fired fired) != Status.Ok) return false;
        Impact seen = Trace(fired);
        var verdict = new Event();
        Until("a verdict", () => shooter.Poll(out verdict) && verdict.Kind == EventKind.Verdict);
        if (verdict.Clamp != Clamp.None || verdict.Result == Result.Denied) return false; // as when the machine stalls
        Want(verdict.Result == seen.Result && verdict.Name == seen.Hitbox.ToString(), "the server to strike what was drawn");
        return verdict.Name == "robot_left_shin";
    }

    static void Main(string[] args)
    {
        using (shooter = new Client(args[0], new ClientOptions { Name = "shooter", Team = 1 }))
        using (runner = new Client(args[0], new ClientOptions { Name = "runner", Team = 2 }))
        {
            Until("both players to land", () => hitboxes != null && shooter.Self.Grounded && runner.Self.Grounded);
            ReadRigs();
            ReadThePiston();
            runner.Press(Keys.Forward);
            Until("a step with the left foot", () => CheckedStride() > 0.6);
            Until("a step with the right foot", () => CheckedStride() < -0.6);
            for (int i = 0; i < 5; i++) Until("a hit on the shin", HitsAShin);
        }
    }
}
