// Through the binding, a player on a real server moves by the game's own controller, or plays in lockstep.
// Usage: Syncing.exe client-moved|lockstep HOST:PORT, with the servers of moved.c and of lockstep.c.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using Hindsight;

static class Syncing
{
    static readonly Stopwatch clock = Stopwatch.StartNew();
    static readonly List<Event> events = new List<Event>();
    static Client client;

    static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    static void Until(string what, Func<bool> done)
    {
        for (TimeSpan start = clock.Elapsed; !done(); Thread.Sleep(TimeSpan.FromSeconds(client.Wake + 0.001)))
        {
            Want((clock.Elapsed - start).TotalSeconds < 60, what);
            client.UpdateAt(clock.Elapsed.TotalSeconds);
            while (client.Poll(out Event e)) events.Add(e);
        }
    }

    static bool Had(EventKind kind) => events.Any(e => e.Kind == kind);

    static void PlayClientMoved(string address)
    {
        var options = new ClientOptions { Sync = Sync.ClientMoved };
        using (client = new Client(address, options))
        {
            client.LoadLink("lan");
            client.SetLink(new Link { Rtt = 0.05 });
            Until("a spawn", () => Had(EventKind.Spawned));
            Until("the link's delay, and a view", () => client.Stats.LatestPing > 0.045 && client.View.To > 0);
            Want(client.Match.RunSpeed > 0, "the rules of movement");
            Vec3 start = client.Self.Pos;
            Until("a pull", () => Had(EventKind.PulledBack) || client.Move(new Vec3(start.X, start.Y, start.Z + 12)) != Status.Ok);
            Want(Math.Abs(events.First(e => e.Kind == EventKind.PulledBack).Pos.Z - start.Z) < 0.01, "to be back at the start");
            Clip[] clips = null;
            client.RigClips(client.Self.Rig, ref clips);
            Want(client.Play(clips[0].Name) == Status.Ok, "a clip to play");

            long id = client.Self.Id;
            options.Ticket = client.Ticket;
            using (client = new Client(address, options))
            {
                Until("to be back", () => client.Self.Id != 0);
                Want(client.Self.Id == id && client.Ticket == options.Ticket, "the same player");
            }
        }
    }

    // Reports a hash of its own for each frame, and tells whether any had the data.
    static bool RunFrames(Client game, byte[] data, ulong hash)
    {
        bool found = false;
        LockstepInput[] inputs = null;
        while (game.PollLockstep(out LockstepFrame frame))
        {
            int count = game.LockstepInputs(ref inputs);
            found |= count > 0 && inputs.Take(count).Any(i => i.Data.Take(i.Length).SequenceEqual(data));
            game.ReportHash(frame, hash);
        }
        return found;
    }

    static void PlayInLockstep(string address)
    {
        var options = new ClientOptions { Sync = Sync.Lockstep };
        byte[] data = { 0, 255, 7 };
        using (client = new Client(address, options))
        using (var other = new Client(address, options))
        {
            Until("input to be sent", () => other.Update() && client.SendLockstepInput(data) == Status.Ok);
            Until("the other game to get it", () => other.Update() && RunFrames(other, data, 1));
            Until("a desync", () =>
            {
                other.Update();
                RunFrames(other, data, 1);
                RunFrames(client, data, 2);
                return Had(EventKind.Desync);
            });
            Want(events.First(e => e.Kind == EventKind.Desync).Player == 0, "no majority");
        }
    }

    static void Main(string[] args)
    {
        if (args[0] == "lockstep") PlayInLockstep(args[1]);
        else PlayClientMoved(args[1]);
    }
}
