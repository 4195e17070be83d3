extends Node

const FRAMES = 10
const DELTA = 1.0 / 64

var mesh := MultiMesh.new()
var velocities := PackedVector2Array()
var transforms := PackedFloat32Array()


func prepare(size: int) -> void:
	mesh.transform_format = MultiMesh.TRANSFORM_2D
	mesh.instance_count = size
	for index in size:
		velocities.append(Vector2(index % 17, index % 5))
		transforms.append_array([1, 0, 0, 0, 0, 1, 0, 0])


func run(size: int) -> PackedFloat32Array:
	for frame in FRAMES:
		for index in size:
			var step := velocities[index] * DELTA
			transforms[index * 8 + 3] += step.x
			transforms[index * 8 + 7] += step.y
		mesh.buffer = transforms
	return mesh.buffer
