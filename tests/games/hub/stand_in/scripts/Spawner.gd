class_name Spawner
extends Node2D
