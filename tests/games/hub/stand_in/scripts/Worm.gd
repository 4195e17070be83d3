class_name Worm
extends Node2D
