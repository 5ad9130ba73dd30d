// Package rigfile makes an animated [world.Rig] from a skinned glTF character.
//
// [Load] reads the model. A [Config] says which hitboxes hang from its joints, and which of its clips are played when.
// [Model.Fit] guesses one, and [Model.Rig] bakes it. [Model.Measure] says how well the hitboxes match the mesh.
//
// A glTF character faces +Z, so it is turned half a turn about Y. See docs/studio/characters.md.
package rigfile
