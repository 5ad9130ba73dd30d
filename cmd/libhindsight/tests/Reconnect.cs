// Players with connect tokens are paused, signal, lose their connections, and see the settings and the map change.
// Usage: Reconnect.exe HOST:PORT, with a short timeout, and with "hindsight" on the path and able to
// sign tokens for that server and to command it.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using Hindsight;

static class Reconnect
{
    sealed class TestClient
    {
        public Client Client;
        public readonly List<Event> Events = new List<Event>();

        public bool Had(EventKind kind) => Events.Any(e => e.Kind == kind);
        public Event Last(EventKind kind) => Events.Last(e => e.Kind == kind);
    }

    static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    /// <summary>Updates only the clients that it is given. The others fall silent.</summary>
    static void Until(string what, Func<bool> done, params TestClient[] clients)
    {
        for (DateTime start = DateTime.UtcNow; !done(); Thread.Sleep(5))
        {
            Want((DateTime.UtcNow - start).TotalSeconds < 30, what);
            foreach (TestClient client in clients)
            {
                client.Client.Update();
                while (client.Client.Poll(out Event e)) client.Events.Add(e);
            }
        }
    }

    static Process Run(string arguments) =>
        Process.Start(new ProcessStartInfo("hindsight", arguments) { UseShellExecute = false, RedirectStandardOutput = true });

    static TestClient Connect(string address, string name, double reconnect = 0)
    {
        string token = Run($"token --player {name} --expires 10m").StandardOutput.ReadToEnd().Trim();
        return new TestClient { Client = new Client(address, new ClientOptions { Token = token, Reconnect = reconnect }) };
    }

    static void Main(string[] args)
    {
        TestClient ada = Connect(args[0], "ada"), bob = Connect("tcp://" + args[0], "bob"), cy = Connect(args[0], "cy", reconnect: -1);
        Until("all to spawn", () => new[] { ada, bob, cy }.All(g => g.Had(EventKind.Spawned)), ada, bob, cy);
        long adaId = ada.Client.Self.Id;
        Want(bob.Events.Any(e => e.Kind == EventKind.Joined && e.Name == "bob"), "the name in the token");

        Run("admin pause").WaitForExit();
        Until("the pause", () => ada.Had(EventKind.Announcement) && ada.Client.Self.Paused < 0, ada, bob, cy);
        Want(ada.Client.Announcement == "The match is paused.", "its announcement");
        Run("admin resume").WaitForExit();
        Until("play to resume", () => ada.Client.Self.Paused == 0, ada, bob, cy);

        byte[] sent = { 1, 0, 255 }, got = null;
        Want(ada.Client.Signal(sent, new Audience { Player = bob.Client.Self.Id }) == Status.Ok, "a signal to leave");
        Until("the signal", () => bob.Had(EventKind.Signal), ada, bob, cy);
        Want(bob.Last(EventKind.Signal).Player == adaId && bob.Client.SignalData(ref got) == 3 && got.SequenceEqual(sent), "its sender and data");
        ada.Client.Signal(null);
        Until("an empty signal to all", () => cy.Had(EventKind.Signal), ada, bob, cy);
        Want(cy.Events.Count(e => e.Kind == EventKind.Signal) == 1 && cy.Client.SignalData(ref got) == 0, "Cy to get only that");
        Want(Enumerable.Range(0, 100).Any(_ => ada.Client.Signal(new byte[256], new Audience { Team = true }) == Status.Busy), "a flood to be held back");

        Player[] players = null;
        Until("two players to time out", () => bob.Client.Players(ref players) == 3 && players.Count(p => p.Alive) == 1, bob);
        Until("Ada to be back", () => ada.Had(EventKind.Reconnected) && ada.Client.Update(), ada, bob);
        Want(ada.Had(EventKind.Reconnecting) && ada.Client.ReconnectReason.Contains("heard nothing"), "the reason");
        Want(ada.Last(EventKind.Reconnected).Resumed && ada.Client.Self.Id == adaId, "her session to resume");
        try
        {
            Until("Cy to end", () => false, ada, bob, cy);
        }
        catch (HindsightException e)
        {
            Want(e.Status == Status.Disconnected && !cy.Had(EventKind.Reconnecting), "Cy not to reconnect");
        }

        Want(ada.Client.Setting("window") == "500ms" && ada.Client.Setting("windoe") == null, "the settings after a reconnection");
        Run("admin set cover_grace 120ms");
        Until("a changed setting", () => ada.Client.Setting("cover_grace") == "120ms", ada, bob);

        Run("admin map arena");
        Until("the next map", () => ada.Had(EventKind.MapChanged) && ada.Client.Update(), ada, bob);
        Vec3[] corners = null;
        using (Map map = ada.Client.OpenMap()) Want(map.Corners(ref corners) > 12, "the arena");
    }
}
