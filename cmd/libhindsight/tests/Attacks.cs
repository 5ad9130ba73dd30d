// Each of the judge's calls for attacks, through the binding.
using System;
using Hindsight;

static class Attacks
{
    static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    static void Main()
    {
        var wood = new[] { new Material { Name = "wood", Cost = 0.5 } };
        var sheet = new[] { new Vec3(-50, -50, -5), new Vec3(50, -50, -5), new Vec3(0, 50, -5) };
        var entities = new[] { new Entity { Id = 1, Pos = new Vec3(0, 0, -7), HitboxCount = 1 } };
        var hitboxes = new[] { new Hitbox { Name = "body", Radius = 0.5 } };
        var shot = new Shot { Shooter = Shot.Nobody };
        var ahead = new Vec3(0, 0, -1);
        using (var map = new Map(sheet, new ushort[] { 0 }, wood))
        using (var judge = new Judge(map))
        {
            judge.SetMaterials(wood);
            judge.SetCoverGrace(0.1);
            judge.Record(1, entities, hitboxes);

            Passage[] passages = null;
            Impact[] impacts = null;
            judge.Attack(shot, new Weapon { Damage = 100, Penetration = 1 }, new[] { ahead });
            Want(judge.Passages(ref passages) == 1 && passages[0].Material == "wood", "the sheet to be passed");
            Want(judge.Impacts(ref impacts) == 1 && impacts[0].Damage == 99, "2 cm of wood to take a hundredth");

            BlastTarget[] targets = null;
            Verdict verdict = judge.Blast(new Shot { Shooter = Shot.Nobody, Origin = new Vec3(0, 0, -9) }, Judge.BuiltIn("grenade"));
            Want(verdict.Result == Result.Hit && judge.BlastTargets(ref targets) == 1 && targets[0].Push.Z > 0, "a push away");

            Projectile[] flying = null;
            judge.Launch(5, shot, Judge.BuiltIn("rocket"), ahead);
            Want(judge.Projectiles(ref flying) == 1 && !judge.Poll(out long id, out verdict), "a rocket in the air");
            judge.Record(20, entities, hitboxes);
            Want(judge.Poll(out id, out verdict) && id == 5 && verdict.Result == Result.Blocked, "the sheet to stop it");
        }
    }
}
