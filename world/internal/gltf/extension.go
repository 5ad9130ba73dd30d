package gltf

// NodeExtensions are the extensions of a node that bear on collision.
type NodeExtensions struct {
	Instancing *struct{} `json:"EXT_mesh_gpu_instancing"`
	Visibility struct {
		Visible *bool `json:"visible"`
	} `json:"KHR_node_visibility"`
	Detail struct {
		// Lower lists the nodes that replace this one at a distance.
		Lower []Integer `json:"ids"`
	} `json:"MSFT_lod"`
	KHRPhysics physicsBody `json:"KHR_physics_rigid_bodies"`
	OMIPhysics physicsBody `json:"OMI_physics_body"`
}

// A physicsBody is what the two physics extensions have in common.
type physicsBody struct {
	Collider *struct{} `json:"collider"`
	Trigger  *struct{} `json:"trigger"`
}

// Collider reports whether the node is marked as solid.
func (e *NodeExtensions) Collider() bool {
	return e.KHRPhysics.Collider != nil || e.OMIPhysics.Collider != nil
}
