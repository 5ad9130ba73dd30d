// Players on real servers read objects and fields through the binding.
// Usage: Objects.exe hill|ctf|elimination HOST:PORT, with that game type on the arena and no one else there.
using System;
using System.Linq;
using System.Text;
using System.Threading;
using Hindsight;

static class Objects
{
    static Client ada, teammate, enemy;

    static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    static void Until(string what, Func<bool> done)
    {
        for (DateTime start = DateTime.UtcNow; !done(); Thread.Sleep(5))
        {
            Want((DateTime.UtcNow - start).TotalSeconds < 30, what);
            foreach (Client client in new[] { ada, teammate, enemy }) client.Update();
        }
    }

    static ObjectState[] OfKind(string name)
    {
        ObjectKind[] kinds = null;
        ObjectState[] objects = null;
        ada.Kinds(ref kinds);
        int count = ada.Objects(ref objects);
        return Enumerable.Range(0, count).Select(i => objects[i]).Where(o => kinds[o.Kind].Name == name).ToArray();
    }

    static void Hill()
    {
        long id = ada.Self.Id;
        Until("the hill", () => OfKind("hill").Length == 1);
        ada.Signal(Encoding.UTF8.GetBytes("armour"), new Audience { Server = true });
        Until("the team to see the armour", () => ada.Field(id, "armour") == 100 && teammate.Field(id, "armour") == 100);
        double clock = ada.Match.Clock;
        Until("the enemy's snapshots to catch up", () => enemy.Match.Clock < clock);
        Want(enemy.Field(id, "armour") == 0, "the enemy not to see the armour");
        Want(ada.Field(id, "money") == 200 && teammate.Field(id, "money") == 0, "only Ada to see her money");
    }

    static void CaptureTheFlag()
    {
        Until("the pickups", () => OfKind("health").Length == 4);
        Want(OfKind("health").All(o => ada.Field(o.Id, "amount") > 0), "an amount for each");
        Want(OfKind("flag").Select(o => o.Team).SequenceEqual(new[] { 1, 2 }), "a flag for each team");
        FieldSpec[] specs = null;
        ada.FieldSpecs(ref specs);
        Want(specs.Any(s => s.Name == "armour" && s.Owner == FieldOwner.Player && s.SentTo == SentTo.Team), "the field armour");
    }

    static void Elimination()
    {
        Until("the first round's freeze", () => ada.MatchField("round") == 1 && ada.Self.Frozen);
        Want(ada.TeamField(2, "side") == 2, "the enemy's side");
        Want(ada.Fire(out Fired _) == Status.Frozen, "no shot while frozen");
    }

    static void Main(string[] args)
    {
        using (ada = new Client(args[1], new ClientOptions { Name = "ada", Team = 1 }))
        using (teammate = new Client(args[1], new ClientOptions { Name = "teammate", Team = 1 }))
        using (enemy = new Client(args[1], new ClientOptions { Name = "enemy", Team = 2 }))
        {
            Until("all to spawn", () => ada.Self.Health > 0 && teammate.Self.Health > 0 && enemy.Self.Health > 0);
            Want(ada.Match.GameType == args[0], "the game type");
            if (args[0] == "hill") Hill();
            else if (args[0] == "ctf") CaptureTheFlag();
            else Elimination();
        }
    }
}
