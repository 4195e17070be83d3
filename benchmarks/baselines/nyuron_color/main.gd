extends Node2D
## Nyuron Color as a person would write it in GDScript, for the same scene.

signal back_to_menu

enum Phase { INTRO, STARTING, SHOWING, TURN, SOLVED, PRAISE, OVER }

const Crab = preload("crab.gd")
const EndPanel = preload("end_panel.gd")
const Settings = preload("settings.gd")
const COLORS: Array[String] = ["red", "blue", "green", "yellow"]
const KEYS := {
	KEY_1: "blue", KEY_2: "green", KEY_3: "yellow", KEY_4: "red",
	KEY_Q: "blue", KEY_W: "green", KEY_A: "yellow", KEY_S: "red",
}
const MESSAGES := {
	Phase.SHOWING: "Observa...", Phase.TURN: "Tu turno", Phase.SOLVED: "Tu turno", Phase.PRAISE: "Bien hecho!",
}

var crabs: Dictionary[String, Crab] = {}
var sequence: Array[String] = []
var player_input: Array[String] = []
var phase := Phase.INTRO
var is_paused := false
var score := 0
var shown := 0
var wait := 0.0

@onready var panel: EndPanel = $CanvasLayer/GameOverPanel
@onready var buttons: Control = $CanvasLayer/GameOverPanel/Buttons
@onready var progress: ProgressBar = $CanvasLayer/Progress


func _ready() -> void:
	for crab: Crab in $Crabs.get_children():
		crab.crab_pressed.connect(_on_crab_pressed)
		crabs[crab.color_name] = crab
	$intro_panel/Button.pressed.connect(_enter.bind(Phase.STARTING, 0.3))
	$intro_panel/MenuButton.pressed.connect(_on_back_pressed, CONNECT_DEFERRED)
	$CanvasLayer/backButton.pressed.connect(func() -> void: set_paused(not is_paused))
	buttons.get_node("ResumeButton").pressed.connect(set_paused.bind(false))
	buttons.get_node("RetryButton").pressed.connect(get_tree().reload_current_scene, CONNECT_DEFERRED)
	buttons.get_node("BackButton").pressed.connect(_on_back_pressed, CONNECT_DEFERRED)
	$CrabButtons.chosen.connect(_on_crab_pressed)
	$BackKey.pressed.connect(set_paused.bind(true))
	$Host.focus_lost.connect(func() -> void: set_paused(phase != Phase.INTRO))
	_refresh()
	$intro_panel/Button.grab_focus()


func _process(delta: float) -> void:
	if is_paused or phase in [Phase.INTRO, Phase.TURN, Phase.OVER]:
		return
	wait -= delta
	if wait > 0.0:
		return
	match phase:
		Phase.STARTING, Phase.PRAISE:
			sequence.append(COLORS.pick_random())
			_play_sequence(0.0)
		Phase.SOLVED:
			score = sequence.size()
			Settings.play($Sounds/Success)
			_enter(Phase.PRAISE, 1.0)
		Phase.SHOWING when shown < sequence.size():
			crabs[sequence[shown]].flash()
			shown += 1
			_enter(Phase.SHOWING, wait + (0.9 if Settings.relaxed else 0.6))
		_:
			_enter(Phase.TURN, 0.0)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		set_paused(not is_paused)
	elif event is InputEventKey and event.pressed and not event.echo and event.physical_keycode in KEYS:
		$KeyHints.show()
		_on_crab_pressed(KEYS[event.physical_keycode])


func set_paused(paused: bool) -> void:
	if phase == Phase.OVER or paused == is_paused:
		return
	is_paused = paused
	for crab: Crab in crabs.values():
		crab.input_pickable = not paused
	if not paused and phase == Phase.SHOWING:
		_play_sequence(0.4)
	_refresh()


func _enter(next: Phase, seconds: float) -> void:
	phase = next
	wait = seconds
	_refresh()


func _play_sequence(delay: float) -> void:
	shown = 0
	player_input.clear()
	_enter(Phase.SHOWING, delay)


func _on_crab_pressed(color: String) -> void:
	if is_paused or phase != Phase.TURN:
		return
	crabs[color].flash()
	player_input.append(color)
	if color != sequence[player_input.size() - 1]:
		_game_over()
	else:
		_enter(Phase.SOLVED if player_input == sequence else Phase.TURN, 0.5)


func _game_over() -> void:
	score = sequence.size()
	var is_record: bool = not Settings.relaxed and ScoreManager.save_high_score("nyuron_color", score)
	ScoreManager.add_coins(score * 20)
	var history := ConfigFile.new()
	history.load("user://nyuron_history.cfg")
	var results: Array = history.get_value("nyuron_color", "standard", [])
	history.set_value("nyuron_color", "standard", results.slice(-49) + [score - 1])
	history.save("user://nyuron_history.cfg")
	$Comfort.buzz()
	_enter(Phase.OVER, 0.0)
	panel.show_result(score, ScoreManager.get_high_score("nyuron_color"), is_record)
	Settings.play($Sounds/Record if is_record else $Sounds/Fail)


func _on_back_pressed() -> void:
	back_to_menu.emit()
	get_tree().change_scene_to_file("res://scenes/main_menu.tscn")


func _refresh() -> void:
	var started := phase != Phase.INTRO and phase != Phase.OVER
	var playing := started and not is_paused
	$intro_panel.visible = phase == Phase.INTRO and not is_paused
	$CanvasLayer/backButton.visible = started or is_paused
	$CanvasLayer/ScoreLabel.visible = started
	$CanvasLayer/ScoreLabel.text = tr("Puntaje: {n}").format({n = score})
	$CanvasLayer/InfoLabel.visible = playing
	$CanvasLayer/InfoLabel.text = MESSAGES.get(phase, "")
	progress.visible = playing
	progress.max_value = maxi(sequence.size(), 1)
	progress.value = shown if phase == Phase.SHOWING else player_input.size()
	$Cue.visible = playing and phase != Phase.STARTING
	$Cue/Watch.visible = phase == Phase.SHOWING
	$Cue/Touch.visible = phase == Phase.TURN
	$Cue/Praise.visible = phase == Phase.SOLVED or phase == Phase.PRAISE
	$CrabButtons.visible = playing
	panel.visible = phase == Phase.OVER or is_paused
	panel.refresh(phase == Phase.OVER, score)
