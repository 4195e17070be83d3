class_name Nyuron
extends Node2D
