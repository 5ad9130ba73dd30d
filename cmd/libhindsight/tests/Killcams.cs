// One player kills another, who plays the killcam through the binding.
// Usage: Killcams.exe HOST:PORT, with the example level and no one else there.
using System;
using System.Threading;
using Hindsight;

static class Killcams
{
    static void Want(bool ok, string what)
    {
        if (!ok) throw new Exception("wanted " + what);
    }

    static void Shoot(Client killer)
    {
        Entity[] others = null;
        if (killer.Picture(ref others) == 0) return;
        Vec3 eye = killer.Self.Eye;
        double x = others[0].Pos.X - eye.X, y = others[0].Pos.Y + 1.2 - eye.Y, z = others[0].Pos.Z - eye.Z;
        killer.Look(Math.Atan2(-x, -z), Math.Atan2(y, Math.Sqrt(x * x + z * z)));
        killer.Fire(out Fired _);
    }

    static void Main(string[] args)
    {
        using (var killer = new Client(args[0], new ClientOptions { Name = "Åda" }))
        using (var victim = new Client(args[0], new ClientOptions { Killcam = true }))
        {
            Want(!victim.GetKillcam(out Killcam cam), "no killcam at first");
            Event kill = default(Event);
            bool ready = false;
            for (DateTime start = DateTime.UtcNow; !ready; Thread.Sleep(5))
            {
                Want((DateTime.UtcNow - start).TotalSeconds < 60, "a killcam");
                victim.Update();
                if (killer.Update()) Shoot(killer);
                while (victim.Poll(out Event e))
                {
                    if (e.Kind == EventKind.Kill) kill = e;
                    ready |= e.Kind == EventKind.KillcamReady;
                }
            }
            Want(victim.GetKillcam(out cam) && cam.KillerName == "Åda" && cam.Killer == kill.Attacker, "Åda's killcam");
            Want(Math.Abs(victim.KillcamCamera(cam.ShotTime).Eye.Y - kill.Origin.Y) < 0.01, "the camera at the shot's origin");

            Entity[] drawn = null;
            Hitbox[] hitboxes = null;
            ObjectState[] objects = null;
            Want(victim.KillcamPicture(cam.ShotTime, ref drawn) == 1 && drawn[0].Id == kill.Player, "the victim in the picture");
            Want(victim.KillcamHitboxes(cam.ShotTime, kill.Player, ref hitboxes) == drawn[0].HitboxCount, "the victim's hitboxes");
            Want(victim.KillcamObjects(0, ref objects) == 0, "no objects");
        }
    }
}
