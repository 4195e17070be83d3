"""Moves `size` sprites with numpy, and hands them to a MultiMesh as one buffer."""

import numpy as np

from godot import MultiMesh, Node, PackedFloat32Array, exposed

FRAMES = 10
DELTA = 1 / 64


@exposed
class NumpySprites(Node):
    def prepare(self, size: int) -> None:
        self.mesh = MultiMesh()
        self.mesh.transform_format = MultiMesh.TRANSFORM_2D
        self.mesh.instance_count = size
        indices = np.arange(size)
        self.speed_x = (indices % 17).astype(np.float32)
        self.speed_y = (indices % 5).astype(np.float32)
        self.transforms = np.tile(np.array([1, 0, 0, 0, 0, 1, 0, 0], np.float32), (size, 1))

    def run(self, size: int) -> PackedFloat32Array:
        for _ in range(FRAMES):
            self.transforms[:, 3] += self.speed_x * DELTA
            self.transforms[:, 7] += self.speed_y * DELTA
            self.mesh.buffer = PackedFloat32Array(self.transforms)
        return self.mesh.buffer
