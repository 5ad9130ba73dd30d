using System;
using Hindsight;

static class Shooting
{
    /// <summary>Has a new judge rule on shots at a running head, and checks each verdict.</summary>
    public static void JudgeShots(int count)
    {
        using var judge = new Judge();
        Record(judge, 0);
        for (int tick = 1; tick <= count; tick++)
        {
            Record(judge, tick);

            // The shooter drew the head halfway between the last two ticks, half a metre from where it is now.
            var shot = new Shot { Shooter = 2, Origin = new Vec3(tick - 0.5, 1.7, 0), HasView = true, View = new View(tick - 1, tick, 0.5) };
            var impacts = new Impact[1];
            Verdict verdict = judge.Shoot(shot, new[] { new Vec3(0, 0, -1) }, impacts);
            Soak.Want(verdict.Result == Result.Hit && impacts[0].Hitbox == "head", "a hit on the head");
            Soak.Want(Math.Abs(impacts[0].Distance - 9.9) < 1e-6, "a hit at 9.9 m");
            Soak.Count(Counter.JudgedShots);
        }
    }

    static void Record(Judge judge, int tick)
    {
        var runner = new Entity { Id = 1, Pos = new Vec3(tick, 0, -10), HitboxCount = 1 };
        var head = new Hitbox { Name = "head", Shape = Shape.Sphere, Center = new Vec3(0, 1.7, 0), Radius = 0.1 };
        judge.Record(tick, new[] { runner }, new[] { head });
    }
}
