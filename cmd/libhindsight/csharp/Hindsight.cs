// The Hindsight judge, referee and client for C#. hindsight.h has the rules for each call.
//
// An error throws a HindsightException. A method that takes an array by ref fills it,
// replaces it if it is null or too short, and returns how many items it now holds.
using System;
using static Hindsight.Native;

namespace Hindsight
{
    public sealed class HindsightException : Exception
    {
        public Status Status { get; }

        internal HindsightException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>Something in the library, which lives until it is disposed.</summary>
    public abstract class Resource : IDisposable
    {
        internal ulong handle;

        // A handle is never reused, so closing it twice does no harm.
        public void Dispose() => hs_close(handle);
    }

    public sealed class Map : Resource
    {
        internal Map() { }

        /// <summary>Makes a map from three corners for each triangle.</summary>
        public Map(Vec3[] corners) { Check(hs_map_new(corners, Count(corners), out handle)); }

        /// <summary>Makes a map with an index into the materials for each triangle.</summary>
        public Map(Vec3[] corners, ushort[] materialOf, Material[] materials)
        {
            Count(materialOf, (int)Count(corners) / 3); // throws if there are too few
            Check(hs_map_new_with_materials(corners, Count(corners), materialOf, materials, Size<Material>.Of, Count(materials), out handle));
        }

        /// <summary>Loads a file. Scale is the metres in one unit, or 0 for the format's own.</summary>
        public static Map Load(string path, double scale = 0)
        {
            var map = new Map();
            Check(hs_map_load(Bytes(path), scale, out map.handle));
            return map;
        }

        public int Corners(ref Vec3[] corners) => List(handle, ref corners,
            (ulong map, Vec3[] items, UIntPtr size, UIntPtr capacity, out UIntPtr count) => hs_map_corners(map, items, capacity, out count));
    }

    /// <summary>The shape of a door, a lift or the like, for Entity.Collider. The name Collider would clash with Unity's.</summary>
    public sealed class SolidCollider : Resource
    {
        /// <summary>Makes a collider from three corners for each triangle, in the entity's own space.</summary>
        public SolidCollider(Vec3[] corners) { Check(hs_collider_new(corners, Count(corners), out handle)); }
    }
}
