using System;
using System.Threading;
using Hindsight;

static class Duellist
{
    /// <summary>Joins a server, and shoots at the other player until the soak ends.</summary>
    public static void Play(string address, string name)
    {
        using var client = new Client(address, new ClientOptions { Name = name });
        Entity[] others = null;
        while (Soak.Running)
        {
            if (client.Update() && client.Picture(ref others) > 0) FireAt(client, others[0].Pos);
            while (client.Poll(out Event e))
            {
                if (e.Kind == EventKind.Verdict && e.Result == Result.Hit) Soak.Count(Counter.MatchHits);

                // Both players are told of the end, and only the winner counts it.
                if (e.Kind == EventKind.MatchEnded && Won(client)) Soak.Count(Counter.MatchesEnded);
            }
            Thread.Sleep(8);
        }
    }

    static void FireAt(Client client, Vec3 feet)
    {
        Vec3 eye = client.Self.Eye;
        double x = feet.X - eye.X;
        double y = feet.Y + 1.2 - eye.Y;
        double z = feet.Z - eye.Z;
        client.Look(Math.Atan2(-x, -z), Math.Atan2(y, Math.Sqrt(x * x + z * z)));
        client.Fire(out _);
    }

    static bool Won(Client client)
    {
        Player[] scores = null;
        return client.FinalScores(ref scores) > 0 && scores[0].Id == client.Self.Id;
    }
}
