// Through the binding, a referee clamps cheats, works out holds, and writes a recording.
// Usage: Refereeing.exe FOLDER, which must not exist.
using System;
using System.IO;
using Hindsight;

static class Refereeing
{
    const long Target = 1, Shooter = 2, Lag = 6;
    static readonly Vec3 Eye = new Vec3(0, 1, 0);
    static readonly Weapon Ray = new Weapon { Name = "ray", Damage = 10 };
    static long tick;

    static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    static Vec3 TargetAt(long drawn) => new Vec3(0.1 * drawn, 0, -10);

    static void Run(Referee referee, int ticks)
    {
        Hitbox[] body = { new Hitbox { Name = "body", Center = new Vec3(0, 1, 0), Radius = 0.25 } };
        for (int i = 0; i < ticks; i++)
        {
            tick++;
            referee.Record(tick, new[]
            {
                new Entity { Id = Target, Name = "target", Pos = TargetAt(tick), HitboxCount = 1 },
                new Entity { Id = Shooter, Name = "Åda", HasEye = true, Eye = Eye },
            }, body);
            var claim = new Claim { ClientTick = tick, View = new View(tick - Lag, tick - Lag, 0) };
            Want(tick <= Lag || referee.Observe(Shooter, claim) == Clamp.None, "an honest claim to pass");
        }
    }

    static Shot ShotAt(long drawn) => new Shot { Shooter = Shooter, Origin = Eye, ClientTick = tick, HasView = true, View = new View(drawn, drawn, 0) };

    static Verdict Fire(Referee referee, Shot shot, Vec3 dir)
    {
        referee.Attack(shot, Ray, new[] { dir });
        Want(referee.Poll(out Verdict verdict), "a verdict");
        return verdict;
    }

    static void ClampCheats(Referee referee)
    {
        Impact[] impacts = null;
        Verdict v = Fire(referee, ShotAt(tick - Lag), TargetAt(tick - Lag));
        Want(v.Result == Result.Hit && v.Clamp == Clamp.None && v.Id == 1 && v.Shooter == Shooter, "an honest hit");
        Want(referee.Impacts(ref impacts) == 1 && impacts[0].Hitbox == "body" && impacts[0].Damage == 10, "its impact");

        v = Fire(referee, ShotAt(tick - 20), TargetAt(tick - 20));
        Want(v.Result == Result.Miss && v.Clamp == Clamp.Backward, "a backtracker to miss");

        Shot forged = ShotAt(tick - Lag);
        forged.Origin = new Vec3(TargetAt(tick - Lag).X, 1, -9);
        v = Fire(referee, forged, new Vec3(0, 0, -1));
        Want(v.Result == Result.Miss && v.Clamp == Clamp.Origin && v.Origin.Z == 0, "a forged origin to miss");
        Want(referee.Metrics.Contains("{reason=\"backward\"} 1\n") && referee.Metrics.Contains("{reason=\"origin\"} 1\n"), "both to be counted");
    }

    static void BurstAndFly(Referee referee)
    {
        BlastTarget[] reached = null;
        Passage[] passages = null;
        referee.Blast(new Shot { Shooter = Shooter, Origin = TargetAt(tick) }, Judge.BuiltIn("rocket"));
        Want(referee.Poll(out Verdict v) && referee.BlastTargets(ref reached) == 1 && reached[0].Target == Target, "a blast");
        referee.Attack(ShotAt(tick - Lag), Judge.BuiltIn("rail"), new[] { TargetAt(tick - Lag) });
        Want(referee.Poll(out v) && referee.Passages(ref passages) == 1 && passages[0].Target == Target, "a body to be pierced");
        referee.Attack(ShotAt(tick - Lag), Judge.BuiltIn("rocket"), new[] { new Vec3(0, 1, 0) });
        Want(!referee.Poll(out v), "a rocket to fly on");
        referee.CancelProjectiles();
        Want(referee.Poll(out v) && v.Cancelled, "it to be cancelled");
    }

    static void HoldEveryoneToT(Referee referee)
    {
        referee.Set(new RefereeSettings { Mode = Mode.FixedT });
        foreach (long ms in new[] { 10, 50, 90 })
        {
            referee.SetPing(ms, ms / 1000.0);
            referee.Holds(ms, out double input, out double output);
            Want(Math.Abs(ms / 1000.0 + input + output - 0.1) < 0.001, "a round trip of T");
            referee.Forget(ms);
            referee.Holds(ms, out input, out output);
            Want(input == 0 && output == 0, "no holds for a player who has left");
        }
    }

    static void LoseARecording(string folder)
    {
        var referee = new Referee(config: new RefereeConfig { Record = folder, WaitForDisk = true });
        Directory.Delete(folder);
        File.WriteAllText(folder, "");
        referee.Record(0, null, null);
        try
        {
            referee.Close();
            Want(false, "an exception");
        }
        catch (HindsightException e)
        {
            Want(e.Status == Status.RecordingLost, "a lost recording");
        }
    }

    static void Main(string[] args)
    {
        var config = new RefereeConfig { Record = args[0] + "/Åda's", WaitForDisk = true, Metrics = "127.0.0.1:0" };
        using (var referee = new Referee(config: config))
        {
            Run(referee, 60);
            ClampCheats(referee);
            BurstAndFly(referee);
            HoldEveryoneToT(referee);
            Want(referee.MetricsAddress.StartsWith("127.0.0.1:"), "the address of the metrics");
            string path = referee.Recording;
            referee.Close();
            Want(path.Contains("/Åda's/") && new FileInfo(path).Length > 0, "a recording");
        }
        LoseARecording(args[0] + "/lost");
    }
}
