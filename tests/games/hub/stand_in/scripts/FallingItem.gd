class_name FallingItem
extends Node2D
