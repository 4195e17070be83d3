"""The `nyuron` command and the generators of the art and sound."""
