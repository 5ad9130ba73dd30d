// Work that makes .NET use signals on Linux. None of it calls the library.
using System;
using System.Runtime.CompilerServices;
using System.Threading;

static class Managed
{
    /// <summary>Collects garbage. To do so, .NET sends SIGRTMIN to each thread that is running managed code.</summary>
    public static void Collect()
    {
        GC.Collect();
        Soak.Count(Counter.Collections);
        Thread.Sleep(1);
    }

    /// <summary>Makes garbage, and checks that what is still in use survives.</summary>
    public static void Allocate()
    {
        var arrays = new int[1000][];
        for (int i = 0; i < arrays.Length; i++) arrays[i] = new[] { i };
        for (int i = 0; i < arrays.Length; i++) Soak.Want(arrays[i][0] == i, "an array to keep its contents");
    }

    /// <summary>Catches the exceptions that .NET makes from SIGSEGV and SIGFPE.</summary>
    public static void Fault()
    {
        Catch<NullReferenceException>(() => Length(null));
        Catch<DivideByZeroException>(() => Divide(1, 0));
        Thread.Sleep(1);
    }

    static void Catch<T>(Action fault) where T : Exception
    {
        try
        {
            fault();
        }
        catch (T)
        {
            Soak.Count(Counter.Faults);
            return;
        }
        Soak.Want(false, "a " + typeof(T).Name);
    }

    // Length and Divide are not inlined, so that the processor finds each fault and the compiler does not.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Length(string text) => text.Length;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Divide(int dividend, int divisor) => dividend / divisor;
}
