// Package mapfile loads a [world.Map] from a level file.
//
// # Formats
//
// glTF 2.0 (.glb, .gltf) gives the triangles of its default scene. Buffers may
// be embedded, or be files in the level's own folder or below it; nothing
// outside that folder is read. Sparse accessors and KHR_mesh_quantization are
// supported. A file that requires another extension to place its geometry, such
// as Draco or meshopt compression, is refused.
//
// Wavefront OBJ (.obj) gives its faces, which may be concave.
//
// Both are taken as metres with Y up, unless [Options] has a scale. Of materials
// only the names are read, so every surface is solid, unless the naming rules of
// Godot or Unreal, or an extension of glTF, say that its mesh is absent or not
// solid. Those meshes, lines and skinned meshes are left out with a warning.
//
// Quake 3 BSP (.bsp, IBSP 46) and Quake .map (standard, Valve 220, Quake 2, and
// Quake 3 with brushDef and patchDef2) give brushes, curved patches, clips, spawn
// points, kill volumes, jump pads and teleporters. A point (x, y, z) becomes
// (x, z, -y) / 32, and the map's movement has steps of 0.57 m, jumps of 1.4 m and
// a gravity of 25 m/s². Whatever is left out is named in warnings.
// docs/studio/maps.md lists the textures and entities.
//
// Text may be UTF-8, with or without a byte-order mark, or UTF-16 with one.
//
// # Materials
//
// Each triangle has the name of its glTF or OBJ material, or of its brush's texture in lower case
// and without "textures/". [world.Material] says what each costs a bullet.
//
// # Spawn points
//
// In a mesh file, a node, object or group marks a spawn point if its name
// contains "spawn", in any case, or "info_player_". The point is dropped to the
// floor. It faces along the node's -Z or, in OBJ, towards open space. Its own
// mesh is not solid. These do not mark spawn points:
//
//   - a mesh more than 3 m across, which is part of the level
//   - a name that says it is something else, such as spawn_door or AmmoSpawn
//   - a node with spawn points below it, or with a plural name such as SpawnPoints,
//     whose children are the spawn points
//
// A level with no usable spawn point gets up to 64, spread over the
// largest region in which a player with [world.DefaultMovement] can walk from
// anywhere to anywhere without jumping, and a warning says where they are. Roofs,
// the insides of solids, and the open ground or wall tops around a walled arena
// are passed over. Only winding tells a sealed room from a solid block, so the
// faces of such a room must point inwards. The same file always gives the same points.
//
// # Markers
//
// Each Quake entity, and each glTF node with a name or a class in its extras, becomes
// a [world.Marker] for game logic. [Options.GameType] decides which entities exist.
// A marker that is past a limit is left out with a warning. docs/studio/maps.md says where
// each field comes from.
//
// # Movers
//
// With [Options.Movers], each of a Quake level's doors, buttons, lifts, trains and platforms
// becomes a [world.Mover], by the keys and defaults of its own game, and the triggers that
// lead to it become its regions. Each glTF node that an animation moves becomes one that
// loops. A mover's triangles are not among the level's own, so spawn points and markers never
// stand on one. A Quake mover that has no path, is part of a loop of triggers or is past a
// limit is left out with a warning, and such a glTF node stays where it rests.
// docs/studio/maps.md lists the entities and their keys.
//
// # Limits
//
// Time and memory grow about linearly with the size of a level. Beyond the limits of a
// [world.Level], which include 4 million triangles counting every instance:
//
//   - a file, together with its buffers, may have 1 GiB
//   - glTF may have 1 million nodes, 8 million JSON values and 12 million sparse
//     elements
//   - OBJ may have 12 million vertices and 65,536 corners to a face; cutting up
//     concave faces may take 200 million steps, enough for some 200 faces of a
//     thousand corners
//   - a Quake level may have 250,000 entities, and 1 million brushes and patches
//     with 8 million planes and control points among them
//   - a brush may have 1,024 planes, and a patch 255 control points to a side
//   - finding the faces of brushes, and whether players start inside one, may take
//     400 million steps; a box takes about 150, and a brush of 1,024 planes 6 million
//   - finding the bounds of markers' brushes may take 20 million more steps, after
//     which such markers are left out
//   - the ranges in a BSP may cover each lump four times over
//   - 4,096 triggers and relays are followed to movers
//   - 4 million keys of glTF animations are read, counted for each channel, and animated
//     nodes may be nested 64 deep
//   - following all curved and animated paths may take 4 million poses; a keyframe takes
//     about five, times the depth to which its animated node is nested
//
// Floor is searched on a grid of 0.5 m. The grid is coarser, and may miss narrow
// passages, above about 50,000 m² of surface or a million triangles, or where
// very many long, thin triangles overlap.
package mapfile
