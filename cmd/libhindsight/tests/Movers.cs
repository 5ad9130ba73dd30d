// Through the binding, a judge rewinds a door, and a player on a real server rides the lift, leans and shoots the door.
// Usage: Movers.exe HOST:PORT, with the arena's movers, the rules that tests/run sets, and no one else there.
using System;
using System.Linq;
using System.Threading;
using Hindsight;

static class Movers
{
    static Client ada;
    static Mover door, lift;

    static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    static void Until(string what, Func<bool> done)
    {
        for (DateTime start = DateTime.UtcNow; !done(); ada.Update())
        {
            Want((DateTime.UtcNow - start).TotalSeconds < 30, what);
            Thread.Sleep(5);
        }
    }

    static ObjectState Drawn(Mover mover)
    {
        ObjectState[] objects = null;
        ada.Objects(ref objects);
        return objects.Single(o => o.Id == mover.Id);
    }

    // Looks at a point, and returns how far away it is along the ground.
    static double LookAt(Vec3 at)
    {
        Vec3 eye = ada.Self.Eye;
        double x = at.X - eye.X, z = at.Z - eye.Z;
        double distance = Math.Sqrt(x * x + z * z);
        ada.Look(Math.Atan2(-x, -z), Math.Atan2(at.Y - eye.Y, distance));
        return distance;
    }

    // Joins until the player spawns where nothing is between them and the lift.
    static void Join(string address)
    {
        for (; ; ada.Dispose())
        {
            ada = new Client(address, new ClientOptions { Name = "ada" });
            Until("a spawn", () => ada.Self.Grounded);
            if (Math.Abs(ada.Self.Pos.X) < 10 && ada.Self.Pos.Z > 0) return;
        }
    }

    // Returns the door's triangles.
    static Vec3[] ListMovers()
    {
        Mover[] movers = null;
        Want(ada.Movers(ref movers) == 2, "two movers");
        door = movers.Single(m => m.Name == "door");
        lift = movers.Single(m => m.ClassName == "func_plat");

        ObjectKind[] kinds = null;
        ada.Kinds(ref kinds);
        Want(kinds[door.Kind].Solid && kinds[door.Kind].Name == "func_door", "the door's kind");
        Want(Drawn(lift).Kind == lift.Kind && Drawn(lift).Rot.W == 1, "the lift among the objects");

        Vec3[] corners = null;
        Want(ada.KindClipCorners(door.Kind, ref corners) == 0, "no clips");
        Want(ada.KindCorners(door.Kind, ref corners) == 36 && corners.All(c => Math.Abs(c.Y) == 1.25), "the door's triangles");
        return corners;
    }

    static void RideTheLift()
    {
        ulong afterSpawn = ada.Stats.Corrections;
        ada.Press(Keys.Forward | Keys.Sprint);
        Until("to near the lift", () => LookAt(Drawn(lift).Pos) < 3);
        ada.Release(Keys.Sprint);
        Until("to reach the lift", () => LookAt(Drawn(lift).Pos) < 0.6);
        ada.Release(Keys.Forward);
        Until("the lift to rise", () => ada.Self.Pos.Y > 2);
        Want(ada.Self.Platform == lift.Id && ada.Stats.Corrections == afterSpawn, "a ride with no correction");
    }

    static void LeanAndShoot()
    {
        Want(ada.Match.LeanDistance == 0.5 && ada.Match.PlayerCollision == PlayerCollision.All, "the rules");
        ada.Press(Keys.LeanRight);
        Until("a lean", () => ada.Self.Lean == 0.5);
        LookAt(Drawn(door).Pos);
        Until("a shot", () => ada.Fire(out Fired _) == Status.Ok);
        Until("a verdict", () => ada.Poll(out Event e) && e.Kind == EventKind.Verdict);
        Impact[] impacts = null;
        ada.Impacts(ref impacts);
        Want(impacts[0].Result == Result.Blocked && impacts[0].Target == door.Id && impacts[0].Hitbox == "func_door", "the door to block");
    }

    // The door is across the line of fire in tick 0. By tick 6 it has turned side on, beside that line.
    static void JudgeTheDoor(Vec3[] corners)
    {
        using (var collider = new SolidCollider(corners))
        using (var judge = new Judge())
        {
            var entities = new[] { new Entity { Id = 7, Pos = new Vec3(0.5, 0, -5), Solid = true, Collider = collider } };
            judge.Record(0, entities, null);
            entities[0].Rot = new Quat(0, 1, 0, 1);
            judge.Record(6, entities, null);

            var ahead = new[] { new Vec3(0, 0, -1) };
            var impacts = new Impact[1];
            var shot = new Shot { Shooter = Shot.Nobody };
            Want(judge.Shoot(shot, ahead, impacts).Result == Result.Miss, "the door to be open now");
            shot.Latency = 0.1;
            Want(judge.Shoot(shot, ahead, impacts).Result == Result.Blocked && impacts[0].Target == 7, "it to be shut in the view");
        }
    }

    static void Main(string[] args)
    {
        Join(args[0]);
        Vec3[] corners = ListMovers();
        RideTheLift();
        LeanAndShoot();
        ada.Dispose();
        JudgeTheDoor(corners);
    }
}
