package mapfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// animatedClass is the class of every mover in a glTF file.
const animatedClass = "animated_node"

// addMovers makes a mover of each node that an animation moves, and marks the instances that are part of one.
// Whatever cannot become a mover stays in the level, where it rests.
func (r *gltfReader) addMovers(instances []instance) {
	byNode := r.readTracks()
	if len(byNode) == 0 {
		return
	}
	count := 0
	for _, j := range r.joints(instances, byNode) {
		if len(j.triangles) == 0 {
			continue
		}
		count++
		if count > world.MaxMovers {
			r.warnings.add("kept animated nodes at rest "+firstMovers, j.instance.place)
			continue
		}
		m, err := r.mover(j)
		if err != nil {
			r.warnings.add("kept animated nodes at rest that cannot be movers", j.instance.place+" ("+err.Error()+")")
			continue
		}
		r.movers = append(r.movers, m)
		for _, in := range j.members {
			in.moves = true
		}
	}
}

// A startPose is where an instance is when the animations start.
type startPose struct {
	// joint is the nearest joint at or above the instance, or nil.
	joint *joint
	// toJoint takes points to the space of that joint, or of the world if there is none.
	toJoint, toWorld gltf.Affine
	// marksSpawn is set at and below a node that is named as a spawn point.
	marksSpawn bool
}

// joints returns the nodes that animations move, each with the solid meshes that it carries.
func (r *gltfReader) joints(instances []instance, byNode map[gltf.Integer]*tracks) (joints []*joint) {
	poses := make([]startPose, len(instances))
	for i := range instances {
		in := &instances[i]
		pose := startPose{toJoint: gltf.Identity, toWorld: gltf.Identity}
		if in.parent >= 0 {
			pose = poses[in.parent]
		}
		node, _ := r.Doc.Nodes.Get(in.node) // flatten has read it without an error
		ts := cmp.Or(byNode[in.node], &tracks{})
		start := ts.posed(node, func(track) time.Duration { return 0 })
		local, _ := start.Local()
		pose.toWorld = pose.toWorld.After(local)
		pose.marksSpawn = pose.marksSpawn || in.role == spawnPoint
		if ts.moves() {
			j := &joint{instance: in, node: node, tracks: ts, parent: pose.joint, depth: 1, toParent: pose.toJoint}
			if j.parent != nil {
				j.depth += j.parent.depth
			}
			joints = append(joints, j)
			pose.joint = j
			pose.toJoint = gltf.Identity
		} else {
			pose.toJoint = pose.toJoint.After(local)
		}
		poses[i] = pose
		switch {
		case !in.hasMesh || in.excluded != nil:
		case pose.joint != nil:
			r.carry(in, &pose)
		case ts[0].Channel != nil || ts[1].Channel != nil:
			r.warnings.add("kept nodes at rest whose animations do not move them", in.place)
		}
	}
	return joints
}

// carry adds an instance's mesh to its joint, unless it marks a spawn point or is malformed.
func (r *gltfReader) carry(in *instance, pose *startPose) {
	own := draft{scale: r.scale}
	for _, p := range in.mesh.primitives {
		if p.addTo(&own, &pose.toWorld) != nil {
			return
		}
	}
	if pose.marksSpawn && !tooLargeToMarkSpawn(boundsOf(own.triangles...)) {
		return
	}
	if insideOut(own.triangles) {
		flip(own.triangles)
	}
	pose.joint.members = append(pose.joint.members, in)
	pose.joint.triangles = append(pose.joint.triangles, own.triangles...)
}

// insideOut reports whether a mesh is closed, and faces inwards.
func insideOut(mesh []world.Triangle) bool {
	volume := 0.0
	for _, t := range mesh {
		volume += normalOf(t).Dot(t.A.Sub(mesh[0].A))
	}
	if volume > -1e-9 {
		return false
	}
	// In a closed mesh each edge is run as often one way as the other.
	runs := map[[2]world.Vec3]int{}
	for _, t := range mesh {
		for _, edge := range [...][2]world.Vec3{{t.A, t.B}, {t.B, t.C}, {t.C, t.A}} {
			runs[edge]++
		}
	}
	for edge, count := range runs {
		if runs[[2]world.Vec3{edge[1], edge[0]}] != count {
			return false
		}
	}
	return true
}

// mover returns the mover that follows a joint.
func (r *gltfReader) mover(j *joint) (m world.Mover, err error) {
	const deepest = 64
	if j.depth > deepest {
		return m, fmt.Errorf("it is inside more than %d animated nodes", deepest-1)
	}
	m = world.Mover{Class: animatedClass, Name: shortName(j.instance.name), Cycle: world.CycleLoop}
	m.Path, err = r.jointPath(j)
	if err != nil {
		return m, err
	}
	if !travels(m.Path) {
		return m, errNoTravel
	}
	m.Collider, err = colliderAbout(m.Path[0].Pos, j.triangles, nil)
	if err != nil {
		return m, err
	}
	return m, m.Check()
}

// jointPath returns one cycle of a joint's motion. The path follows the node's origin if the joint turns, and
// otherwise the middle of its meshes.
func (r *gltfReader) jointPath(j *joint) ([]world.Keyframe, error) {
	cycle, exact := j.cycle()
	if !exact {
		r.warnings.add("changed the speeds of nested animations, so that they repeat together", j.instance.place)
	}
	times, ok := j.keyTimes(cycle, (maxPoses-r.poses)/j.depth)
	if !ok {
		return nil, errTooManyPoses
	}
	r.poses += len(times)
	slices.Sort(times)
	times = slices.Compact(times)
	start := j.frameAt(cycle, 0)
	bounds := boundsOf(j.triangles...)
	centre := middleOf(bounds)
	for t := range j.changing {
		if t.Property == gltf.Rotation {
			centre = start.Origin.Scale(r.scale)
		}
	}
	stretched := false
	c := curve{reach: reachFrom(centre, bounds), poses: &r.poses, cost: j.depth}
	c.at = func(t time.Duration) (world.Vec3, world.Quat) {
		frame := j.frameAt(cycle, t)
		rot, rigid := frame.TurnFrom(&start)
		stretched = stretched || !rigid
		return toMicrometres(centre.Add(frame.Origin.Sub(start.Origin).Scale(r.scale))), rot
	}
	path, err := c.keyframes(times)
	if stretched {
		r.warnings.add("kept the shapes of movers that turn inside a node with an uneven scale", j.instance.place)
	}
	return path, err
}

func toMicrometres(p world.Vec3) world.Vec3 {
	round := func(x float64) float64 { return math.Round(x*1e6) / 1e6 }
	return world.Vec3{X: round(p.X), Y: round(p.Y), Z: round(p.Z)}
}
