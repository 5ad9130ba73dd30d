// Judges shots and plays a match on several threads, under constant garbage collection.
// Usage: Soak HOST:PORT SECONDS, with examples/level.obj on the server and no one else there.
//
// It runs for that long, and then until everything that it counts has happened, so a busy
// machine makes it slower and does not make it fail.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;

enum Counter { Collections, Faults, JudgedShots, NewThreads, MatchHits, MatchesEnded }

static class Soak
{
    static readonly TimeSpan patience = TimeSpan.FromMinutes(3);
    static readonly long[] counts = new long[Enum.GetValues<Counter>().Length];
    static readonly List<Thread> threads = new List<Thread>();
    static volatile bool running = true;

    public static bool Running => running;

    public static void Count(Counter counter) => Interlocked.Increment(ref counts[(int)counter]);

    public static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    static void Main(string[] args)
    {
        TimeSpan duration = TimeSpan.FromSeconds(int.Parse(args[1]));

        // These threads never call the library, and are already at work when it is loaded.
        Repeat(Managed.Collect);
        Repeat(Managed.Allocate);
        Repeat(Managed.Fault);
        Thread.Sleep(200);

        Repeat(JudgeShots);
        Repeat(JudgeShots);
        Repeat(JudgeOnANewThread);
        Repeat(() => Duellist.Play(args[0], "ada"));
        Repeat(() => Duellist.Play(args[0], "bob"));

        var clock = Stopwatch.StartNew();
        while (clock.Elapsed < duration || counts.Contains(0))
        {
            Want(clock.Elapsed < duration + patience, "some of each: " + Report());
            Thread.Sleep(100);
        }
        running = false;
        foreach (Thread thread in threads) Want(thread.Join(patience), "every thread to end");
        Console.WriteLine($".NET {Environment.Version}, {clock.Elapsed.TotalSeconds:F0} s: {Report()}");
    }

    static void Repeat(Action work)
    {
        var thread = new Thread(() =>
        {
            while (running) work();
        });
        thread.Start();
        threads.Add(thread);
    }

    static void JudgeShots()
    {
        Shooting.JudgeShots(200);
        Managed.Fault();
    }

    static void JudgeOnANewThread()
    {
        var thread = new Thread(() => Shooting.JudgeShots(1));
        thread.Start();
        thread.Join();
        Count(Counter.NewThreads);
    }

    static string Report() => string.Join(", ", Enum.GetValues<Counter>().Select(counter => $"{counter} {counts[(int)counter]}"));
}
