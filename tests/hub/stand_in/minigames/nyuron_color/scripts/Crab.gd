extends Area2D
