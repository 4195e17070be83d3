class_name BonusItem
extends Node2D
